"""The faults in a plan that are faults whichever seat reads the line."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from lark import Token

from puzzles.hats.formulas.compiling import ONE_NUMBER, whole_number
from puzzles.hats.formulas.syntax import (
    FUNCTIONS,
    NAMES,
    OF_A_NUMBER,
    Line,
    Node,
    branches,
    error_at,
    tokens,
)
from puzzles.hats.model.rules import Rules
from puzzles.language import _, ngettext

MOST_HATS_NAMED = 8


def advised(fault: str, advice: str) -> str:
    """The two are joined through the catalogue, so that the error keeps its English too."""
    return _("{fault} {advice}", fault=fault, advice=advice) if advice else fault


def did_you_mean(word: str, known: Iterable[str]) -> str:
    others = [other for other in known if other != word]
    # Every short word is a letter away from some other, so those get no guess.
    near = get_close_matches(word[:30], others, n=1, cutoff=0.7) if len(word) > 2 else []
    return _("Did you mean `{word}`?", word=near[0]) if near else ""


def no_such_hat(word: str, rules: Rules) -> str:
    hats = [f"`{rules.word(hat)}`" for hat in rules.hats[:MOST_HATS_NAMED]]
    return _(
        "no hat in this puzzle is `{colour}`. It has {hats}.",
        colour=word[:30],
        hats=", ".join([*hats, *"…" * (rules.colours > len(hats))]),
    )


def check(lines: Sequence[Line], rules: Rules) -> None:
    defined = {"told"} if rules.deck and rules.deck.told else set()
    for line in lines:
        seats = [whole_number(number) for number in line.seats]
        for seat, number in zip(seats, line.seats, strict=True):
            if not 1 <= seat <= rules.seats:
                raise error_at(number, _("the seats are 1 to {last}.", last=rules.seats))
        if line.pattern:
            _check_row(line, [rules.sees[seat - 1] for seat in seats] or rules.sees, rules)
        check_names(line.body, defined)
        if line.defines:
            defined.add(_new_name(line.defines))


def _check_row(line: Line, sights: Sequence[Sequence[int]], rules: Rules) -> None:
    hats = tokens(line.pattern) if line.pattern else []
    for hat in hats:
        if hat != "any" and (hat.type == "NAME" or whole_number(hat) not in rules.hats):
            raise error_at(hat, no_such_hat(hat, rules))
    if (lengths := sorted({len(seen) for seen in sights})) and len(hats) not in lengths:
        fault = ngettext(
            "this row lists {n} hat, but it must list every hat that a seat sees: {seen}.",
            "this row lists {n} hats, but it must list every hat that a seat sees: {seen}.",
            len(hats),
            seen=lengths[0] if len(lengths) == 1 else f"{lengths[0]}–{lengths[-1]}",
        )
        raise error_at(hats[0] if hats else line.body, fault)


def check_names(node: Node, defined: set[str]) -> None:
    if node.data in ("name", "call"):
        [word] = tokens(node)
        known = FUNCTIONS if node.data == "call" else (*NAMES, *sorted(defined))
        if word not in known:
            advice = did_you_mean(word, known)
            if not advice and node.data == "name":
                advice = _("A name of your own needs `let`, like `let x = 1`.")
            if word in OF_A_NUMBER:
                advice = _(ONE_NUMBER, word=word)
            elif word in FUNCTIONS:
                advice = _("It needs brackets, like `{word}(seen)`.", word=word)
            elif word in ("opposite", "other"):
                advice = _("Of two colours, the opposite of seat 2's hat is `1 - hat[2]`.")
            elif word in ("hat", "said"):
                advice = _("It takes square brackets, like `{word}[2]`.", word=word)
            raise error_at(word, advised(_("I don't know `{word}` here.", word=word[:30]), advice))
    inside = defined | {_new_name(tokens(node)[0])} if node.data == "loop" else defined
    for place, branch in enumerate(branches(node)):
        # A loop's variable means nothing in the list that it runs over.
        check_names(branch, defined if place == 1 else inside)


def _new_name(name: Token) -> str:
    if name in NAMES:
        raise error_at(name, _("`{name}` already has a meaning. Choose another name.", name=name))
    return name
