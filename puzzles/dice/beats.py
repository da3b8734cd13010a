"""Reads which dice should beat which, and checks that against the limits."""

import operator
import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, product
from string import ascii_uppercase

from puzzles.dice.reading import LONGEST_NAME, LONGEST_TEXT
from puzzles.errors import PuzzleError
from puzzles.language import N_, _
from puzzles.typed import (
    in_digits,
    quoted,
    tidy,
    unaccented,
    without_emphasis,
    without_list_marks,
)

Pair = tuple[int, int]

MOST_DESIGNED = 8
MOST_PAIRS = 1000

EXAMPLE = N_(
    "For example: `rock beats scissors, scissors beats paper, paper beats rock`, or `circle of 5`."
)

_CIRCLE = re.compile(
    r"(?:(?:an?|ein|un|um) )?(?:(?:circle|cycle|ring|loop|kreis|circulo|ciclo) "
    r"(?:(?:of|aus|von|de) )?)?([0-9]{1,9})(?: (?:dice|wurfeln?|dados))?(?: in a (?:circle|ring))?"
)
_BEATS = r"(?:which |that |who )?(?:\b(?:beats?|schlagt|(?:vence|gana)(?: al?(?= \w))?)\b|-*>|→)"
_LOSES = r"\b(?:loses to|is beaten by)\b|<"
_AND = r"&|\b(?:and|und)\b"
_LOSER_OR_WINNER = re.compile(rf"{_BEATS}.*, ?\w+ ?(?:{_AND}) ?\w+ ?{_BEATS}")
"""In `a beats b, c and d beats e`, c could be either."""
# With a space in a name, `a beats b c beats d` would be read as a chain.
_NAME = re.compile(rf"[a-z][a-z0-9]{{0,{LONGEST_NAME - 1}}}|[0-9]")


def checked_beats(beats: Iterable[Sequence[int]]) -> list[Pair]:
    try:
        given = [(operator.index(a), operator.index(b)) for a, b in islice(beats, MOST_PAIRS + 1)]
    except (TypeError, ValueError):
        given = []
    dice = {die for pair in given for die in pair}
    if not 0 < len(given) <= MOST_PAIRS or not dice <= {*range(MOST_DESIGNED)}:
        raise PuzzleError(
            _(
                "Give pairs of a winner and a loser, numbered from 0 to {last}, such as "
                "[(0, 1), (1, 2), (2, 0)].",
                last=MOST_DESIGNED - 1,
            )
        )
    return _possible(given, [*map(str, range(MOST_DESIGNED))])


def read_beats(typed: str) -> tuple[list[str], list[Pair]]:
    """Returns the dice's names, and who beats whom by their places in that list."""
    text = without_emphasis(without_list_marks(tidy(typed, LONGEST_TEXT, _(EXAMPLE))))
    text = re.sub(r"[^\S\n]+", " ", unaccented(text)).strip(" .!")
    if circle := _CIRCLE.fullmatch(in_digits(text)):
        size = int(circle[1])
        if not 3 <= size <= MOST_DESIGNED:
            raise PuzzleError(_("A circle has 3 to {most} dice.", most=MOST_DESIGNED))
        return [*ascii_uppercase[:size]], [(die, (die + 1) % size) for die in range(size)]
    named = [pair for clause in _clauses(text) for pair in _pairs_in(clause)]
    names = [*dict.fromkeys(name for pair in named for name in pair)]
    if not 0 < len(names) <= MOST_DESIGNED:
        raise PuzzleError(
            _("Name 2 to {most} dice. {example}", most=MOST_DESIGNED, example=_(EXAMPLE))
        )
    shown = [_as_shown(name) for name in names]
    return shown, _possible([(names.index(a), names.index(b)) for a, b in named], shown)


def _clauses(text: str) -> list[str]:
    """In `a beats b and c`, the last word is a second loser. In `… and c beats d` it is not."""
    if re.search(r"\b(?:vence|gana)\b", text):
        text = re.sub(r"(?<=\w\w) [ye] (?=\w\w)", ",", text)
    clauses: list[str] = []
    for sentence in re.split(r"[;\n./]", re.sub(r", (?=which |that |who )", " ", text)):
        pieces = [piece for piece in re.split(f",|{_AND}", sentence) if piece.strip()]
        if _LOSER_OR_WINNER.search(sentence):
            raise _unclear(sentence)
        has_verb = [bool(re.search(f"{_BEATS}|{_LOSES}", piece)) for piece in pieces]
        for place, piece in enumerate(pieces):
            if not place or (has_verb[place] and any(has_verb[:place])):
                clauses.append(piece)
            else:
                clauses[-1] += f",{piece}"
            if any(has_verb[:place]) and not has_verb[place - 1] and re.search(r"\bbeat\b", piece):
                raise _unclear(sentence)
    return clauses


def _unclear(text: str) -> PuzzleError:
    return PuzzleError(
        _(
            "I can't tell who beats whom in {text}. {example}",
            text=quoted(text),
            example=_(EXAMPLE),
        )
    )


def _pairs_in(clause: str) -> list[tuple[str, str]]:
    steps = re.split(_BEATS, clause)
    if len(steps) == 1:
        steps = re.split(_LOSES, clause)[::-1]
    groups = [[re.sub("^(?:the|die) ", "", n.strip()) for n in step.split(",")] for step in steps]
    if len(groups) == 1 or not all(map(all, groups)):
        raise _unclear(clause)
    for name in (name for group in groups for name in group):
        if not _NAME.fullmatch(name):
            raise PuzzleError(
                _(
                    "{text} can't be a die's name, which is one word of up to {longest} letters "
                    "from A to Z. {example}",
                    text=quoted(name),
                    longest=LONGEST_NAME,
                    example=_(EXAMPLE),
                )
            )
    return [pair for winners, losers in pairwise(groups) for pair in product(winners, losers)]


def _as_shown(name: str) -> str:
    return f"No{name}" if name.isdecimal() else name.capitalize()


def _possible(pairs: Sequence[Pair], names: Sequence[str]) -> list[Pair]:
    for a, b in pairs:
        if a == b:
            raise PuzzleError(_("{die} can't beat itself.", die=quoted(names[a])))
        if (b, a) in pairs:
            raise PuzzleError(
                _(
                    "{die} and {other} can't each beat the other. A circle needs three dice.",
                    die=quoted(names[a]),
                    other=quoted(names[b]),
                )
            )
    return [*dict.fromkeys(pairs)]
