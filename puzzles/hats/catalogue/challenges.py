"""Writes the weekly challenge: a puzzle that is quick to say and to grade, and too hard to prove.

The benchmark `challenges` checks that on half a year of them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from puzzles.chance import Draws
from puzzles.hats.model.colours import COLOURS
from puzzles.language import N_


@dataclass(frozen=True)
class Kind:
    title: str
    story: str
    sizes: Sequence[tuple[int, int, str]]
    """Each has a number of seats, a number of colours, and a goal. In each, a seat can tell so many
    situations apart that a plain table of them is far too long for the Short board."""
    sight: Callable[[int], list[str]] = lambda seats: []


def _nobody_wrong(right: int) -> str:
    return f"pass: yes\nwin: right >= {right} and wrong == 0"


def _at_least(right: int) -> str:
    return f"win: right >= {right}"


def _ahead_by(margin: int) -> str:
    return f"pass: yes\nwin: right >= wrong + {margin}"


def _seeing(seats: int, sees: Callable[[int, int], bool]) -> list[str]:
    everyone = range(1, seats + 1)
    return [
        f"{seat} sees {', '.join(str(n) for n in everyone if n != seat and sees(seat, n))}"
        for seat in everyone
    ]


def _two_on_each_side(seats: int) -> list[str]:
    return _seeing(seats, lambda one, other: (one - other + 2) % seats <= 4)


def _two_banks(seats: int) -> list[str]:
    return _seeing(seats, lambda one, other: (one <= seats // 2) != (other <= seats // 2))


def _all_but_opposite(seats: int) -> list[str]:
    return _seeing(seats, lambda one, other: abs(one - other) != seats // 2)


KINDS = (
    Kind(
        N_("The paint shop"),
        N_(
            "The game show has bought more paint. Now a guess is usually wrong, and one wrong "
            "guess still loses the prize."
        ),
        [(6, 3, _nobody_wrong(1)), (7, 3, _nobody_wrong(1)), (5, 4, _nobody_wrong(1))],
    ),
    Kind(
        N_("The second opinion"),
        N_(
            "The keeper no longer believes a lone voice. It takes more than one right guess to "
            "open the door."
        ),
        [
            (8, 2, _nobody_wrong(2)),
            (9, 2, _nobody_wrong(2)),
            (9, 2, _nobody_wrong(3)),
            (6, 3, _nobody_wrong(2)),
        ],
    ),
    Kind(
        N_("The old oak"),
        N_(
            "Friends stand round a huge oak. Its trunk hides everyone but the two nearest on "
            "each side of you."
        ),
        [
            (7, 3, _at_least(3)),
            (7, 3, _at_least(4)),
            (7, 3, _nobody_wrong(1)),
        ],
        _two_on_each_side,
    ),
    Kind(
        N_("The two banks"),
        N_(
            "A river runs between two halves of a team. You can see everyone on the far bank, "
            "but reeds hide your own side."
        ),
        [(7, 3, _at_least(3)), (7, 3, _at_least(4)), (6, 4, _at_least(2))],
        _two_banks,
    ),
    Kind(
        N_("The maypole"),
        N_(
            "Dancers circle a maypole. Each can see all the others, except the one straight across."
        ),
        [
            (6, 3, _nobody_wrong(1)),
            (8, 2, _nobody_wrong(2)),
            (10, 2, _nobody_wrong(1)),
            (6, 3, _at_least(3)),
        ],
        _all_but_opposite,
    ),
    Kind(
        N_("The jury"),
        N_(
            "A jury votes on its own hats. A wrong vote is forgiven, but only if the right ones "
            "clearly outnumber it."
        ),
        [(6, 3, _ahead_by(1)), (6, 3, _ahead_by(2)), (5, 4, _ahead_by(1))],
    ),
    Kind(
        N_("The tightrope"),
        N_(
            "The acrobats keep their balance only if just the right number guess right. Too many "
            "is as bad as too few."
        ),
        [(7, 3, "win: right == 2"), (7, 3, "win: right == 3"), (7, 3, "win: right == 4")],
        _two_on_each_side,
    ),
    Kind(
        N_("The hat towers"),
        N_(
            "Each player wears a tower of hats, and names a level of their own. They are right "
            "if the hat there is black."
        ),
        [
            (3, 4, "win: right == n"),
            (4, 3, "win: right == n"),
            (4, 3, _at_least(3)),
            (3, 4, _at_least(2)),
        ],
    ),
)
_TOWERS = KINDS[-1]


def challenge(seed: str) -> str:
    draws = Draws(seed, "challenge")
    kind = draws.choice(KINDS)
    seats, colours, goal = draws.choice(kind.sizes)
    # Even odds may allow a perfect plan, or one from a book.
    odds = draws.shuffled(
        [5, 6 + draws.below(2), *(5 + draws.below(3) for __ in range(colours - 2))]
    )
    hats = "odds: " + ", ".join(map("{} {}".format, odds, COLOURS))
    hats = f"stacks: {colours}" if kind is _TOWERS else hats
    lines = [f"title: {kind.title}", f"story: {kind.story}", f"seats: {seats}", hats]
    return "\n".join([*lines, *kind.sight(seats), goal])
