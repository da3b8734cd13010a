"""Why one run beats another.

A's odds against B are (B*B - B*A) to (A*A - A*B), in the notation of odds.py. So its edge is the
sum of two parts: B*B - A*A, because it is quicker alone, and A*B - B*A, because it cuts B off.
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
    """The longest ending of the winner that begins the loser."""


def reason(one: str, other: str, heads: Fraction) -> Reason:
    """The larger part of the favourite's edge, in a race between just these two."""
    if one in other or other in one:
        return Reason(Cause.INSIDE, *sorted([one, other], key=len))
    quicker = correlation(other, other, heads) - correlation(one, one, heads)
    cuts_off = correlation(one, other, heads) - correlation(other, one, heads)
    if quicker + cuts_off == 0:
        return Reason(Cause.EVEN, one, other)
    if quicker + cuts_off < 0:
        return reason(other, one, heads)
    if cuts_off >= quicker:
        endings = (one[start:] for start in range(len(one)))
        return Reason(Cause.CUTS_OFF, one, other, next(filter(other.startswith, endings)))
    return Reason(Cause.QUICKER, one, other)
