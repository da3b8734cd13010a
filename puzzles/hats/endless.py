"""An endless line: some noise, and then a cycle that repeats for ever.

Two lines are alike if they differ in finitely many seats. The team agrees on one representative of
each class of alike lines: here, the cycle extended back to seat 1. Everyone can tell the class from
the hats ahead, and answers as its representative would. Seats in this module count from 1.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from puzzles.errors import PuzzleError
from puzzles.hats.colours import EXAMPLE, LONGEST_TEXT, GivenHats, hats_from

LONGEST_NOISE = 20
LONGEST_CYCLE = 4
WINDOW = 2 * LONGEST_CYCLE
"""So many hats in a row fit only one cycle."""


@dataclass(frozen=True)
class EndlessLine:
    noise: tuple[int, ...]
    cycle: tuple[int, ...]

    def hat(self, seat: int) -> int:
        return self.noise[seat - 1] if seat <= len(self.noise) else self.representative(seat)

    def representative(self, seat: int) -> int:
        return self.cycle[(seat - 1 - len(self.noise)) % len(self.cycle)]

    def wrong_seats(self) -> list[int]:
        noisy = range(1, len(self.noise) + 1)
        return [seat for seat in noisy if self.hat(seat) != self.representative(seat)]


def wrong_seats(prefix: GivenHats, cycle: GivenHats) -> list[int]:
    """The seats that answer wrongly, in a line of `prefix` and then `cycle` for ever."""
    repeating = hats_from(cycle, LONGEST_TEXT)
    if not repeating:
        raise PuzzleError(f"The cycle needs at least one hat. {EXAMPLE}")
    return EndlessLine(hats_from(prefix, LONGEST_TEXT), repeating).wrong_seats()


def period(window: Sequence[int]) -> int:
    return next(n for n in range(1, LONGEST_CYCLE + 1) if window[n:] == window[:-n])


def seat_to_copy(seat: int, first: int, window: Sequence[int]) -> int:
    """The first seat, of a window that begins at `first`, that is whole cycles from this one."""
    return first + (seat - first) % period(window)
