"""A puzzle's formulas in words where they are of a common kind, and else as they were typed."""

import re
from fractions import Fraction

from bot.games.hats.colours import values, worded
from bot.screens import user_text, words
from puzzles.hats.model.outline import Outline
from puzzles.hats.model.rules import Formula, Rules
from puzzles.language import N_, _, ngettext, pgettext

LONGEST_SHOWN = 100
MOST_PRIZES = 5

_NAME, _NUMBER = r"(?![kn]\b)[^\W\d_]+", "[0-9]{1,6}"
_COUNT, _HAT = rf"count\(hats,({_NAME}|{_NUMBER})\)", r"hat\[([0-9]{1,3})\]"
_SIGN = "(>=|<=|==|!=|>|<)"
_RELATIONS = {
    "==": N_("{value} is {other}"),
    "!=": N_("{value} is not {other}"),
    ">": N_("{value} is more than {other}"),
    "<": N_("{value} is less than {other}"),
    ">=": N_("{value} is at least {other}"),
    "<=": N_("{value} is at most {other}"),
}
_KINDS = {
    r"(.+)%2(?:==0|!=1)": N_("{value} is even"),
    r"(.+)%2(?:==1|!=0)": N_("{value} is odd"),
    r"prime\((.+)\)": N_("{value} is a prime number"),
    r"not prime\((.+)\)": N_("{value} is not a prime number"),
}
_PAIRS = {
    "==": N_("seats {seat} and {other} have the same hat"),
    "!=": N_("seats {seat} and {other} have different hats"),
}
_TERMS = {
    r"sum\(hats\)": N_("the total of all the hats"),
    r"max\(hats\)": N_("the highest hat"),
    r"min\(hats\)": N_("the lowest hat"),
    rf"{_HAT}\+{_HAT}": N_("the total of the hats of seats {seats}"),
    rf"{_HAT}\*{_HAT}": N_("the product of the hats of seats {seats}"),
    rf"abs\({_HAT}-{_HAT}\)": N_("the difference between the hats of seats {seats}"),
}
_UNALIKE = "max(hats)!=min(hats)"
_BY_NAME = re.compile(
    rf"count\(hats, ?{_NAME}\)|{_HAT} ?(?:==?|!=|is not|is) ?(?:{_HAT}|{_NAME}\b(?![(\[]))"
)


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
    bare = _bare(text)
    if bare == _UNALIKE:
        return _("the hats are not all alike")
    if found := re.fullmatch(f"{_COUNT}(>=|<=|==|>|<)({_NUMBER})", bare):
        return _counted(worded(found[1]), *_inclusive(found[2], found[3]))
    if found := re.fullmatch(f"{_HAT}(==|!=){_HAT}", bare):
        return _(_PAIRS[found[2]], seat=found[1], other=found[3])
    for pattern, wording in _KINDS.items():
        found = re.fullmatch(pattern, bare)
        # In `hat[1] + hat[2] % 2`, the remainder is of one hat only.
        if found and not re.search(r"\+.*%", bare) and (value := _subject(found[1], speaker)):
            return _(wording, value=value)
    if found := re.fullmatch(f"(.+?){_SIGN}(.+)", bare):
        value, other = _subject(found[1], speaker), _subject(found[3], speaker)
        if re.fullmatch(f"{_NAME}|{_NUMBER}", found[3]):
            other = worded(found[3])
        if value and other:
            return _(_RELATIONS[found[2]], value=value, other=other)
    return _("{formula} is true", formula=_typed(text))


def _bare(text: str) -> str:
    """Drops each space, unless it parts two words, and spells equality in one way."""
    signed = re.sub(r"\bis\b|(?<![<>=!])=(?!=)", "==", re.sub(r"\bis not\b", "!=", text))
    return re.sub(r"(?<!\w) | (?!\w)", "", signed)


def _subject(bare: str, speaker: int | None) -> str | None:
    """Some languages inflect a hat as the subject of a clause."""
    if (seat := seat_of(bare)) is None:
        return _term(bare)
    if seat == speaker:
        return pgettext("subject", "my hat")
    return pgettext("subject", "seat {seat}'s hat", seat=seat + 1)


def _term(bare: str) -> str | None:
    if found := re.fullmatch(_COUNT, bare):
        if found[1].isdigit():
            return _("the number of hats that show {number}", number=found[1])
        return _("the number of {colour} hats", colour=worded(found[1]))
    for pattern, wording in _TERMS.items():
        if found := re.fullmatch(pattern, bare):
            return _(wording, seats=words.listed(found.groups()))
    return None


def _inclusive(sign: str, digits: str) -> tuple[str, int]:
    return sign.ljust(2, "="), int(digits) + (sign == ">") - (sign == "<")


def _counted(colour: str, sign: str, count: int) -> str:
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


def told(text: str, speaker: int | None = None) -> str:
    """Names a value, such as what a seat is told."""
    if (seat := seat_of(text)) is not None:
        return _("my own hat") if seat == speaker else _("seat {seat}'s hat", seat=seat + 1)
    if _bare(text) == "sum(hats)%2":
        return _("whether the total of all the hats is odd (1) or even (0)")
    return _term(_bare(text)) or _typed(text)


def numbering(outline: Outline, rules: Rules) -> list[str]:
    """Gives the colours' numbers, if any formula reckons with them."""
    texts = [each.text for each in (*outline.givens, *(what for __, what in outline.told))]
    texts += [said.about for said in outline.statements if said.has_formula]
    is_needed = not outline.numbered and any(
        re.search(r"\bhats?\b", _BY_NAME.sub("", text))
        for text in texts
        if seat_of(text) is None and _bare(text) != _UNALIKE
    )
    return [_("Hats count as numbers: {values}.", values=values(rules))] if is_needed else []


def _win(won: set[tuple[int, int]], rules: Rules) -> str | None:
    fewest, most_wrong = min(right for right, __ in won), max(wrong for __, wrong in won)
    counts = rules.counts
    if won == {(right, wrong) for right, wrong in counts if right > wrong}:
        return _("The team wins if more guesses are right than wrong.")
    margin = min(right - wrong for right, wrong in won)
    if rules.may_pass and margin > 1 and won == {(r, w) for r, w in counts if r - w >= margin}:
        return _(
            "The team wins if it has at least {margin} more right guesses than wrong ones.",
            margin=margin,
        )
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
