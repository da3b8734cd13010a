"""Exact odds of a race between runs, from Conway's correlation numbers."""

from fractions import Fraction


def _correlation(ending: str, beginning: str) -> int:
    """The sum of 2**k over every k for which one run's last k tosses begin the other."""
    return sum(2**k for k in range(1, len(beginning) + 1) if ending.endswith(beginning[:k]))


def chance_first(run: str, against: str) -> Fraction:
    """The chance that a fair coin shows `run` before `against`."""
    ours = _correlation(against, against) - _correlation(against, run)
    theirs = _correlation(run, run) - _correlation(run, against)
    return Fraction(ours, ours + theirs)
