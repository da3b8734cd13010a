"""Shows the guide to the plan language, a page at a time. Its examples are never translated."""

from bot.panels.plans import ids
from bot.panels.plans.ids import PlanVerb
from bot.screens import words
from bot.screens.parts import Button, Row, Screen, Style
from bot.screens.pictures import palette
from puzzles.language import _


def page(target: str, number: int) -> Screen:
    pages = [
        (_("Sentences"), _sentences),
        (_("Formulas"), _formulas),
        (_("Every word"), _every_word),
        (_("Rows"), _rows),
    ]
    name, paragraphs = pages[number]
    others = [
        Button(label, ids.plan(target, PlanVerb.GUIDE, other), Style.CHOICE)
        for other, (label, __) in enumerate(pages)
        if other != number
    ]
    heading = _("### 📜 Writing a plan: {page}", page=name)
    return Screen([heading, *paragraphs(), Row(others)], palette.VIOLET)


def _sentences() -> list[str]:
    return [
        _with_example(
            _(
                "A plan tells every seat what to say, in plain English. Each seat reads it from "
                "the top, and uses the first line that fits. If none fits, it passes."
            ),
            "If I see two white, say black.",
            "If I see no white, pass.",
            "Otherwise say white.",
        ),
        _(
            "`two white` is exactly two. You can also write `at least two white`, `at most one "
            "black`, `more white than black` or `an odd number of white`. Count what `I see`, "
            "`I hear`, or `I see and hear`. Join tests with `and`, or with `or`."
        ),
        _with_example(
            _("**Give seats their own lines.** `Odd seats` and `the seat ahead` work too."),
            "Seat 1 says seat 2's hat.",
            "Seat 2: say what seat 1 said.",
            "Everyone else passes.",
        ),
        _("-# I say your plan back with its grade, so you can check that I understood."),
    ]


def _rows() -> list[str]:
    return [
        _("Rows and formulas are shorter than sentences, and you can mix all three in a plan."),
        _with_example(
            _(
                "**Say what to do on seeing some hats.** List them in seat order, then an arrow, "
                "then the answer. `any` fits every colour."
            ),
            "white any -> black",
            "black black -> black",
            "otherwise pass",
        ),
        _with_example(
            _(
                "**Give a seat its own line.** Here seat 1 says the colour of seat 2's hat, and "
                "seat 2 repeats what seat 1 said."
            ),
            "seat 1: hat[2]",
            "seat 2: said[1]",
        ),
        _("-# A seat can use only the hats that it sees and the answers that it hears."),
    ]


def _formulas() -> list[str]:
    return [
        _with_example(
            _(
                "**Count, then choose.** `seen` is the hats that you see, `me` is your seat's "
                "number, and `let` gives something a name."
            ),
            "let w = count(seen, white)",
            "if w is 0 then black",
            "else if me is 1 then white",
            "else pass",
        ),
        _(
            "**Is the number of white hats odd?** `%` gives the remainder after dividing, so "
            "`w % 2` is 1 if it is odd, and 0 if it is even."
        ),
        _with_example(
            _(
                "**Hats are numbers too.** Each puzzle counts its own from 0, so with black and "
                "white, `black` is 0, `white` is 1, and `1 - hat[2]` swaps them. `k` is how many "
                "kinds there are, and `% k` turns any number into one of them."
            ),
            "(n + max(seen)) % k",
        ),
    ]


def _every_word() -> list[str]:
    return [
        _(
            "**Numbers.** `me` is your seat, `n` the number of seats and `k` the number of "
            "colours. `pass` is -1."
        ),
        _(
            "**Lists.** `seen` has the hats that you see, `heard` the earlier answers, `others` "
            "the seats that you see, and `colours` every colour. `seats(white)` has the seats "
            "that you see in white. `1..3` is 1, 2, 3, and `[4, 5, 6][2]` is 5. `told` is a "
            "seat's secret clue, if it has one."
        ),
        _(
            "**On a list,** use `sum`, `min`, `max` or `count`. `xor` adds in binary without "
            "carrying. `number` reads the list as digits in base `k`. `inversions` counts the "
            "pairs that are out of order."
        ),
        _("**Sums** use `+ - * / %`, and `**` for a power. `/` rounds down."),
        _("**On a number,** `abs` drops its minus sign, and `prime` tests whether it is prime."),
        _(
            "**Tests** use `is`, `is not`, `< <= > >=`, `in`, `not in`, `and`, `or` and `not`. A "
            "true test is worth 1."
        ),
        _("**A loop** goes like `sum(hat[i] for i in others where i > me)`. `#` starts a note."),
    ]


def _with_example(paragraph: str, *plan: str) -> str:
    return words.lines(paragraph, "```", *plan, "```")
