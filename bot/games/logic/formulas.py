"""The formulas of the riddles' settings, in their own words. Any other is put as for a team."""

import re
from collections.abc import Callable, Mapping, Sequence

from babel.dates import get_month_names

from bot.games.hats import formula_words
from bot.screens import words
from puzzles import language
from puzzles.hats.model.colours import COLOURS, in_words
from puzzles.language import N_, _

LONGEST_IN_WORDS = 80

_OF_NUMBERS = {
    r"max\(hats\)-min\(hats\)==(?P<n>\d+)": N_("The highest number is {n} more than the lowest."),
    r"sum\(hats\)in\[(?P<totals>\d+(?:,\d+)*)\]": N_("The numbers add up to {totals}."),
}
_OF_TWO_NUMBERS = {
    r"max\(hats\)-min\(hats\)==(?P<n>\d+)": N_("The two numbers are exactly {n} apart."),
    r"hat\[1\]\+hat\[2\]<=(?P<n>\d+)": N_("They add up to {n} or less."),
    r"hat\[1\]\+hat\[2\]>=(?P<n>\d+)": N_("They add up to {n} or more."),
}
_OF_THREE_NUMBERS = {r"2\*max\(hats\)==sum\(hats\)": N_("One number is the other two added up.")}
_OF_A_PAIR = {
    r"hat\[1\]<hat\[2\]": N_("They are different."),
    r"hat\[1\]<=hat\[2\]": N_("They may be the same."),
    r"hat\[2\]-hat\[1\]<=(?P<n>\d+)": N_("They are at most {n} apart."),
}
_A, _B = (rf"count\(hats,(?P<{name}>{'|'.join(COLOURS)})\)" for name in ("colour", "other"))
_OF_HATS = {
    f"{_A}>=1": N_("At least one hat is {colour}."),
    f"{_A}<=1": N_("At most one hat is {colour}."),
}
_NOT_A_COLOUR = r"hat\[(?P<name>\d)\]!=(?P<colour>[a-z]+)"
_UNALIKE = r"hat\[(?P<name>\d)\]!=hat\[(?P<second>\d)\]"
_OF_A_BAG = {
    f"{_A}>=1": N_("At least one of them wears {colour}."),
    f"{_A}>={_B}": N_("At least as many wear {colour} as wear {other}."),
    _NOT_A_COLOUR: N_("{name}'s hat is not {colour}."),
    _UNALIKE: N_("{name} and {second} wear different colours."),
}
_OF_EYES = {
    f"{_A}>=1": N_("At least one of them has {colour} eyes."),
    f"{_A}<=1": N_("At most one of them has {colour} eyes."),
    f"{_A}>={_B}": N_("At least as many have {colour} eyes as {other} eyes."),
    f"{_A}>{_B}": N_("More have {colour} eyes than {other} eyes."),
    rf"{_A}!=(?P<n>\d+)": N_("The number of them with {colour} eyes is not {n}."),
    _NOT_A_COLOUR: N_("{name} doesn't have {colour} eyes."),
    _UNALIKE: N_("{name} and {second} have eyes of different colours."),
}

_FACTS_OF_NUMBERS = {
    r"min\(hats\)>(?P<n>\d+)": N_("the lowest number is over {n}"),
    r"max\(hats\)>(?P<n>\d+)": N_("the highest number is over {n}"),
    r"min\(hats\)%2==0": N_("the lowest number is even"),
    r"max\(hats\)%2==0": N_("the highest number is even"),
}
_FACTS = {
    "bag": {
        f"{_A}>=1": N_("someone wears {colour}"),
        f"{_A}>=2": N_("at least two wear {colour}"),
    },
    "island": {
        f"{_A}>=1": N_("someone has {colour} eyes"),
        f"{_A}>=2": N_("at least two have {colour} eyes"),
    },
    "foreheads": _FACTS_OF_NUMBERS,
    "sums": _FACTS_OF_NUMBERS,
    "date": {
        r"hat\[1\]>(?P<n>\d+)": N_("the day's number is over {n}"),
        r"hat\[2\]>(?P<month>\d+)": N_("the month is later than {month}"),
        r"hat\[1\]%2==0": N_("the day's number is even"),
    },
    "card": {
        r"hat\[2\]%2==0": N_("the card is a heart or a diamond"),
        r"hat\[2\]%2==1": N_("the card is a spade or a club"),
        r"hat\[1\]>10": N_("the card is a J, a Q or a K"),
        r"hat\[1\]in2\.\.(?P<n>\d+)": N_("the card is a number from 2 to {n}"),
    },
}


def month(number: int | str) -> str:
    return str(get_month_names("wide", "stand-alone", language.current().code)[int(number)])


def fact(formula: str, setting: str | None, speaker: int | None) -> str:
    """Words what a statement speaks of, as a clause that can follow "that" or "whether"."""
    return _worded(formula, _FACTS.get(setting or "", {})) or formula_words.fact(formula, speaker)


def given(formula: str, setting: str | None, names: Sequence[str]) -> str:
    by_seats = {2: _OF_TWO_NUMBERS, 3: _OF_THREE_NUMBERS}.get(len(names), {})
    wordings = {"bag": _OF_A_BAG, "island": _OF_EYES, "sums": _OF_A_PAIR}
    by_setting = wordings.get(setting or "", _OF_HATS)
    found = _worded(formula, _OF_NUMBERS | by_seats | by_setting, names)
    return found or formula_words.given(formula)


def _worded(formula: str, wordings: Mapping[str, str], names: Sequence[str] = ()) -> str | None:
    shown: dict[str, Callable[[str], str]] = {
        "n": str,
        "month": month,
        "totals": lambda totals: words.listed(totals.split(","), "or", most=20),
        **dict.fromkeys(("colour", "other"), in_words),
        **dict.fromkeys(("name", "second"), lambda seat: names[int(seat) - 1]),
    }
    for pattern, sentence in wordings.items():
        if len(formula) <= LONGEST_IN_WORDS and (found := re.fullmatch(pattern, _tight(formula))):
            return _(sentence, **{key: shown[key](text) for key, text in found.groupdict().items()})
    return None


def told(formula: str, name: str, setting: str | None) -> str:
    match _kind(formula, setting):
        case "+":
            return _("{name} is told their sum.", name=name)
        case "*":
            return _("{name} is told their product (one times the other).", name=name)
        case "-":
            return _("{name} is told their difference.", name=name)
    return _("{name} is told {what}.", name=name, what=formula_words.told(formula))


def value(formula: str, number: int, setting: str | None) -> str:
    """Words a value, such as "a sum of 7"."""
    match _kind(formula, setting):
        case "+":
            return _("a sum of {number}", number=number)
        case "*":
            return _("a product of {number}", number=number)
        case "-":
            return _("a difference of {number}", number=number)
    return str(number)


def _kind(formula: str, setting: str | None) -> str | None:
    kinds = {"hat[1]+hat[2]": "+", "hat[1]*hat[2]": "*", "hat[2]-hat[1]": "-"}
    return kinds.get(_tight(formula)) if setting == "sums" else None


def _tight(formula: str) -> str:
    return formula.replace(" ", "")
