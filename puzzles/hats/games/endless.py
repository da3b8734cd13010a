"""An endless line: some noise, and then a cycle that repeats for ever.

Lines that differ in finitely many seats are one family. The team agrees on one line to stand for
each family. Everyone can tell the family from the hats ahead, and answers as that line would.
Seats in this module count from 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.errors import PuzzleError
from puzzles.hats.model.colours import EXAMPLE, LONGEST_TEXT, GivenHats, hats_from
from puzzles.language import _

LONGEST_NOISE = 20
LONGEST_CYCLE = 4
WINDOW = 2 * LONGEST_CYCLE
"""So many hats in a row fit only one cycle."""

STAND_INS = {"A": (), "B": (0,) * 4, "C": (1,) * 8}
"""A line that stands for a family begins with one of these, and goes on with its cycle."""


@dataclass(frozen=True)
class EndlessLine:
    noise: tuple[int, ...]
    cycle: tuple[int, ...]

    def hat(self, seat: int) -> int:
        return self.noise[seat - 1] if seat <= len(self.noise) else self.representative(seat)

    def representative(self, seat: int) -> int:
        return self.cycle[(seat - 1 - len(self.noise)) % len(self.cycle)]

    def stand_in(self, choice: str, seat: int) -> int:
        """Returns a seat's hat in the line that the team chose for this family."""
        first = STAND_INS[choice]
        return first[seat - 1] if seat <= len(first) else self.representative(seat)

    def wrong_seats(self, choice: str = "A") -> list[int]:
        early = range(1, max(len(self.noise), len(STAND_INS[choice])) + 1)
        return [seat for seat in early if self.hat(seat) != self.stand_in(choice, seat)]


def wrong_seats(prefix: GivenHats, cycle: GivenHats) -> list[int]:
    """Returns the seats that answer wrongly, in a line of `prefix` and then `cycle` for ever."""
    repeating = hats_from(cycle, LONGEST_TEXT)
    if not repeating:
        raise PuzzleError(_("The cycle needs at least one hat. {example}", example=_(EXAMPLE)))
    return EndlessLine(hats_from(prefix, LONGEST_TEXT), repeating).wrong_seats()


def period(window: Sequence[int]) -> int:
    return next(n for n in range(1, LONGEST_CYCLE + 1) if window[n:] == window[:-n])


def seat_to_copy(seat: int, first: int, window: Sequence[int]) -> int:
    """Returns the first seat, in a window from `first`, that is whole cycles from this one."""
    return first + (seat - first) % period(window)
