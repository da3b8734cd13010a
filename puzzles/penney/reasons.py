"""Finds why one run beats another.

A's odds against B are (B*B - B*A) to (A*A - A*B), in the notation of odds.py. That is the product
of two factors: B*B / A*A, for being quicker alone, and (1 - B*A / B*B) / (1 - A*B / A*A), for
cutting the other off.
"""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from puzzles.penney.odds import correlation


class Cause(Enum):
    EVEN = auto()
    INSIDE = auto()
    CUTS_OFF = auto()
    QUICKER = auto()


@dataclass(frozen=True)
class Reason:
    cause: Cause
    winner: str
    loser: str
    shared: str = ""
    """This is the longest ending of the winner that begins the loser."""


def reason(one: str, other: str, heads: Fraction) -> Reason:
    """Returns the larger factor in the favourite's edge, in a race between just these two."""
    if one in other or other in one:
        return Reason(Cause.INSIDE, *sorted([one, other], key=len))
    ours, theirs = correlation(one, one, heads), correlation(other, other, heads)
    quicker = theirs / ours
    cuts_off = (1 - correlation(other, one, heads) / theirs) / (
        1 - correlation(one, other, heads) / ours
    )
    if quicker * cuts_off == 1:
        return Reason(Cause.EVEN, one, other)
    if quicker * cuts_off < 1:
        return reason(other, one, heads)
    if cuts_off >= quicker:
        endings = (one[start:] for start in range(len(one)))
        return Reason(Cause.CUTS_OFF, one, other, next(filter(other.startswith, endings)))
    return Reason(Cause.QUICKER, one, other)
