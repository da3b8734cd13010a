"""A puzzle's formulas in words where they are of a common kind, and else as they were typed."""

import re
from fractions import Fraction

from bot.games.hats.colours import worded
from bot.screens import user_text, words
from puzzles.hats.model.rules import Formula, Rules
from puzzles.language import N_, _, ngettext

LONGEST_SHOWN = 100
MOST_PRIZES = 5

_COUNT = r"count\(hats,((?![kn]\))[^\W\d_]+)\)"
_AGAINST, _HAT = "(>=|<=|==|!=|>|<)([0-9]{1,6})", r"hat\[([0-9]{1,3})\]"
_WORD = r"([0-9]{1,4}|(?![kn]$)[^\W\d_]+)"
_MINE = N_("my hat is {hat}"), N_("my hat is not {hat}")
_THEIRS = N_("seat {seat}'s hat is {hat}"), N_("seat {seat}'s hat is not {hat}")
_PAIRS = {
    "==": N_("seats {seat} and {other} have the same hat"),
    "!=": N_("seats {seat} and {other} have different hats"),
    "<": N_("seat {seat}'s hat is lower than seat {other}'s"),
    ">": N_("seat {seat}'s hat is higher than seat {other}'s"),
}
_TOTALS = {
    "==": N_("the hats add up to {total}"),
    "!=": N_("the hats don't add up to {total}"),
    ">=": N_("the hats add up to {total} or more"),
    "<=": N_("the hats add up to {total} or less"),
}


def goal(rules: Rules, formula: Formula) -> str:
    """A goal is worded by what its formula scores, however that was written."""
    scores = {count: rules.score.points(*count) for count in rules.counts}
    if formula.is_win:
        return _win({count for count, score in scores.items() if score}, rules) or _(
            "The team wins if {formula}, counting its right and wrong guesses.",
            formula=_typed(formula.text),
        )
    gain = scores[rules.seats, 0] // rules.seats
    cost = Fraction(-scores[0, rules.seats], rules.seats)
    is_by_guess = all(s == gain * right - cost * wrong for (right, wrong), s in scores.items())
    if is_by_guess and gain > 0 and cost >= 0:
        return ngettext(
            "A right guess earns {n} point, and a wrong one costs {cost}. Get the best average.",
            "A right guess earns {n} points, and a wrong one costs {cost}. Get the best average.",
            gain,
            cost=cost,
        )
    if all(score == (0 if wrong else right) for (right, wrong), score in scores.items()):
        return _("Each right guess earns a point, but one wrong guess loses them all.")
    fine = -scores[0, rules.seats]
    is_fined = all(score == -fine for (__, wrong), score in scores.items() if wrong)
    if (
        is_fined
        and isinstance(fine, int)
        and fine > 0
        and scores.get((0, 0)) == 0
        and rules.seats <= MOST_PRIZES
    ):
        rights = range(1, rules.seats + 1)
        return ngettext(
            "If anyone is wrong, the team loses {n} point. If not, {rights} right guesses earn "
            "{prizes} points. Get the best average.",
            "If anyone is wrong, the team loses {n} points. If not, {rights} right guesses earn "
            "{prizes} points. Get the best average.",
            fine,
            rights=words.listed([*map(str, rights)], "or"),
            prizes=words.listed([str(scores[right, 0]) for right in rights], "or"),
        )
    return _(
        "The team scores {formula}, counting its right and wrong guesses. Get the best average.",
        formula=_typed(formula.text),
    )


def given(text: str) -> str:
    return _("Everyone knows that {fact}.", fact=fact(text))


def fact(text: str, speaker: int | None = None) -> str:
    """Words a test as a clause that can follow "that" or "whether"."""
    bare = text.replace(" ", "")
    if found := re.fullmatch(_COUNT + _AGAINST, bare):
        return _counted(worded(found[1]), *_inclusive(found[2], found[3]))
    if found := re.fullmatch(rf"sum\(hats\){_AGAINST}", bare):
        sign, total = _inclusive(found[1], found[2])
        return _(_TOTALS[sign], total=total)
    if found := re.fullmatch(rf"{_HAT} ?(==|!=|is not |is ) ?{_WORD}", text):
        wordings = _MINE if int(found[1]) - 1 == speaker else _THEIRS
        return _(wordings[found[2] in ("!=", "is not ")], seat=found[1], hat=worded(found[3]))
    if found := re.fullmatch(f"{_HAT}(==|!=|<|>){_HAT}", bare):
        return _(_PAIRS[found[2]], seat=found[1], other=found[3])
    return {
        "max(hats)!=min(hats)": _("the hats are not all alike"),
        "sum(hats)%2==0": _("the hats add up to an even number"),
        "prime(sum(hats))": _("the hats add up to a prime number"),
    }.get(bare) or _("{formula} is true", formula=_typed(text))


def _inclusive(sign: str, digits: str) -> tuple[str, int]:
    return sign.ljust(2, "="), int(digits) + (sign == ">") - (sign == "<")


def _counted(colour: str, sign: str, count: int) -> str:
    if sign == "!=":
        return _("the number of {colour} hats is not {count}", colour=colour, count=count)
    if sign == "==":
        return ngettext(
            "exactly {n} hat is {colour}", "exactly {n} hats are {colour}", count, colour=colour
        )
    if sign == ">=":
        return ngettext(
            "at least {n} hat is {colour}", "at least {n} hats are {colour}", count, colour=colour
        )
    return ngettext(
        "at most {n} hat is {colour}", "at most {n} hats are {colour}", count, colour=colour
    )


def seat_of(text: str) -> int | None:
    """Returns the seat, from 0, if a formula is just one seat's hat."""
    found = re.fullmatch(_HAT, text.replace(" ", ""))
    return int(found[1]) - 1 if found else None


def told(text: str) -> str:
    """Names a value, such as what a seat is told."""
    bare = text.replace(" ", "")
    if found := re.fullmatch(_COUNT, bare):
        return _("the number of {colour} hats", colour=worded(found[1]))
    if (seat := seat_of(text)) is not None:
        return _("seat {seat}'s hat", seat=seat + 1)
    return {
        "sum(hats)": _("the total of all the hats"),
        "max(hats)": _("the highest hat"),
        "min(hats)": _("the lowest hat"),
        "sum(hats)%2": _("whether the total of all the hats is odd (1) or even (0)"),
    }.get(bare) or _typed(text)


def _win(won: set[tuple[int, int]], rules: Rules) -> str | None:
    fewest, most_wrong = min(right for right, __ in won), max(wrong for __, wrong in won)
    counts = rules.counts
    if won == {(right, wrong) for right, wrong in counts if right > wrong}:
        return _("The team wins if more guesses are right than wrong.")
    if won == {(right, wrong) for right, wrong in counts if right == fewest}:
        return ngettext(
            "The team wins if exactly {n} of you is right.",
            "The team wins if exactly {n} of you are right.",
            fewest,
        )
    if won == {(0, rules.seats), (rules.seats, 0)}:
        return _("The team wins if everyone is right, or everyone is wrong.")
    if won == {(r, w) for r, w in counts if r >= fewest and w <= most_wrong}:
        return _(
            "The team wins with at least {right} right and at most {wrong} wrong.",
            right=fewest,
            wrong=most_wrong,
        )
    return None


def _typed(text: str) -> str:
    shown = text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"
    return user_text.marked("`" + shown.replace("`", "'") + "`")
