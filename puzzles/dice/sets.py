"""Defines a die, the limits on dice, and the famous sets."""

import operator
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

from puzzles.errors import PuzzleError
from puzzles.language import N_, _

MOST_DICE = 10
MOST_FACES = 20
HIGHEST_FACE = 100
MOST_ROLLS = 100

EXAMPLE = N_("For example: `2 2 4 4 9 9 / 1 1 6 6 8 8`, or a set such as `efron`.")


@dataclass(frozen=True)
class Die:
    name: str
    faces: tuple[int, ...]

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(self.faces), len(self.faces))


def checked_faces(faces: Iterable[int]) -> tuple[int, ...]:
    try:
        numbers = tuple(map(operator.index, islice(faces, MOST_FACES + 1)))
    except TypeError:
        raise PuzzleError(_("A die is a list of whole numbers, such as [2, 4, 9].")) from None
    if not 1 <= len(numbers) <= MOST_FACES:
        raise PuzzleError(
            _(
                "A die has 1 to {most_faces} faces. {example}",
                most_faces=MOST_FACES,
                example=_(EXAMPLE),
            )
        )
    if max(map(abs, numbers)) > HIGHEST_FACE:
        raise PuzzleError(
            _(
                "A face must be from -{highest_face} to {highest_face}. {example}",
                highest_face=HIGHEST_FACE,
                example=_(EXAMPLE),
            )
        )
    return numbers


def _dice(**faces: str) -> tuple[Die, ...]:
    return tuple(Die(name, tuple(map(int, die.split()))) for name, die in faces.items())


SETS = {
    "trio": _dice(A="1 1 4 4 4 4", B="3 3 3 3 3 3", C="2 2 2 2 5 5"),
    "efron": _dice(A="0 0 4 4 4 4", B="3 3 3 3 3 3", C="2 2 2 2 6 6", D="1 1 1 5 5 5"),
    "grime": _dice(
        red="4 4 4 4 4 9",
        blue="2 2 2 7 7 7",
        olive="0 5 5 5 5 5",
        yellow="3 3 3 3 8 8",
        magenta="1 1 6 6 6 6",
    ),
    "miwin": _dice(III="1 2 5 6 7 9", IV="1 3 4 5 8 9", V="2 3 4 6 7 8"),
    "oskar": _dice(
        A="2 2 14 14 17 17",
        B="7 7 10 10 16 16",
        C="5 5 13 13 15 15",
        D="3 3 9 9 21 21",
        E="1 1 12 12 20 20",
        F="6 6 8 8 19 19",
        G="4 4 11 11 18 18",
    ),
    "magic": _dice(A="2 2 4 4 9 9", B="1 1 6 6 8 8", C="3 3 5 5 7 7"),
}
