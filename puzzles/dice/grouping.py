"""Decides which marks in typed dice part faces, and which part dice.

The weakest mark parts faces, and a stronger one parts dice. Where that leaves a choice, each way is
tried. Dice of one size win over uneven ones, and whole dice win over loose faces.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import pairwise, product
from typing import NamedTuple

Faces = tuple[int, ...]
Reading = tuple[tuple[str | None, Faces], ...]
"""Each die's name, if it has one, and its faces."""


class Mark(IntEnum):
    """From the weakest. A tight mark has no space beside it."""

    TIGHT_COMMA = auto()
    SPACE = auto()
    WIDE_SPACE = auto()
    COMMA = auto()
    TIGHT_SLASH = auto()
    TIGHT_SEMICOLON = auto()
    TIGHT_BAR = auto()
    DASH = auto()
    SLASH = auto()
    SEMICOLON = auto()
    BAR = auto()
    STOP = auto()
    AND = auto()
    LINE = auto()

    @property
    def is_weak(self) -> bool:
        return self <= Mark.COMMA


@dataclass
class Stretch:
    """Faces with no name, bracket or `vs` among them, and the mark between each two."""

    name: str | None = None
    faces: list[int] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)


class _Way(NamedTuple):
    eager: bool
    """Whether a doubtful mark parts dice."""
    and_ends_list: bool
    """Whether `and` may bring in a die's last face, as in `2, 4 and 9`."""


def likeliest(stretches: Sequence[Stretch], *, is_fenced: bool) -> list[Reading]:
    """One reading, or those that a person must choose from.

    With `is_fenced`, names or brackets seem to show where each die starts.
    """
    ways = [_Way(*choices) for choices in product((False, True), (True, False))]
    found = list(dict.fromkeys(_read(stretches, way) for way in ways))
    several = [reading for reading in found if len(reading) > 1]
    if len(found) == 1 or not several:
        return found[:1]
    even = [r for r in several if len({len(faces) for _, faces in r}) == 1 and not _loose(r)]
    if even:
        is_doubtful = is_fenced or any(_is_outranked(stretch.marks) for stretch in stretches)
        return [several[0], even[0]] if is_doubtful and even[0] != several[0] else even
    whole = [reading for reading in several if _loose(reading) < 2]
    if len(whole) == 1 and not _loose(whole[0]):
        return whole
    marks = [mark for stretch in stretches for mark in stretch.marks]
    # Nothing can be one die of `1 / 2` or `1 2 3 and 4`, but `2/4/9` can.
    is_parted = all(mark > Mark.DASH or mark is Mark.SPACE for mark in marks)
    if len(several) == 1 and (is_parted or len(marks) == 1):
        return several
    return whole if len(whole) > 1 else found


def may_have_decimals(stretches: Sequence[Stretch]) -> bool:
    """Whether there are still whole dice if each tight comma is a decimal comma, as in `1,5`."""
    comma, merged = Mark.TIGHT_COMMA, []
    for stretch in stretches:
        if (comma, comma) in pairwise(stretch.marks):
            return False
        marks = [mark for mark in stretch.marks if mark is not comma]
        merged.append(Stretch(None, stretch.faces[: len(marks) + 1], marks))
    return any(comma in stretch.marks for stretch in stretches) and any(
        len(reading) > 1 and not _loose(reading) for reading in likeliest(merged, is_fenced=True)
    )


def _loose(reading: Reading) -> int:
    return sum(len(faces) == 1 for _, faces in reading)


def _read(stretches: Sequence[Stretch], way: _Way) -> Reading:
    dice: list[tuple[str | None, Faces]] = []
    for stretch in stretches:
        marks = _with_lists_ended(stretch.marks) if way.and_ends_list else stretch.marks
        first, *rest = _parted(tuple(stretch.faces), marks, eager=way.eager)
        dice += [(stretch.name, first), *((None, faces) for faces in rest)]
    return tuple(dice)


def _with_lists_ended(typed: Sequence[Mark]) -> list[Mark]:
    marks = list(typed)
    for place, mark in enumerate(typed):
        before = marks[place - 1] if place else Mark.LINE
        after = typed[place + 1] if place + 1 < len(typed) else Mark.LINE
        if mark is Mark.AND and (not after.is_weak or (before.is_weak and after != before)):
            marks[place] = before if before.is_weak else Mark.COMMA
    return marks


def _parted(faces: Faces, marks: Sequence[Mark], *, eager: bool) -> list[Faces]:
    if not marks:
        return [faces]
    first, strongest = marks[0], max(marks)
    if strongest.is_weak and not eager:
        return [faces]
    is_doubtful = first.is_weak or _is_outranked(marks)
    if eager == is_doubtful:
        pieces = _cut(faces, marks, {*marks} - {first})
        if all(inner for _, inner in pieces):
            return [piece for piece, _ in pieces]
    pieces = _cut(faces, marks, {strongest})
    return [die for piece in pieces for die in _parted(*piece, eager=eager)]


def _is_outranked(marks: Sequence[Mark]) -> bool:
    """A space parts the dice of `1/2 3/4`, but perhaps not those of `1 / 2 3 / 4`."""
    return Mark.SPACE in marks and marks[0] >= Mark.DASH


def _cut(faces: Faces, marks: Sequence[Mark], at: set[Mark]) -> list[tuple[Faces, Sequence[Mark]]]:
    ends = [place + 1 for place, mark in enumerate(marks) if mark in at]
    spans = zip([0, *ends], [*ends, len(faces)], strict=True)
    return [(faces[start:end], marks[start : end - 1]) for start, end in spans]
