"""Times the dice. The row first checks that all three libraries give the same exact answers."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

import dyce
import icepool

from benchmarks.timing import Row, best_times
from puzzles.dice import odds_table
from puzzles.dice.sets import SETS

GRIME = [die.faces for die in SETS["grime"]]
ROLLS = 100

Answers = list[tuple[Fraction, ...]]


def rows() -> Iterator[Row]:
    assert _ours() == _dyce() == _icepool()
    ours, *theirs = best_times(_ours, _dyce, _icepool)
    for name, seconds in zip(("dyce", "icepool"), theirs, strict=True):
        yield Row("Grime's five dice, 100 rolls summed", name, ours, seconds, 40)


def _ours() -> Answers:
    table = odds_table(GRIME, ROLLS)
    return [table[i][j] for i, j in combinations(range(len(GRIME)), 2)]


# Both libraries keep sums on the die, so every run makes its dice afresh. Each pair is one
# subtraction, from which the win, the tie and the loss are all read.
def _dyce() -> Answers:
    totals = [ROLLS @ dyce.H(Counter(faces)) for faces in GRIME]
    return [_by_sign(dict((a - b).items())) for a, b in combinations(totals, 2)]


def _icepool() -> Answers:
    totals = [ROLLS @ icepool.Die(faces) for faces in GRIME]
    return [_by_sign(dict((a - b).items())) for a, b in combinations(totals, 2)]


def _by_sign(ways: dict[int, int]) -> tuple[Fraction, ...]:
    every, tie = sum(ways.values()), ways.get(0, 0)
    win = sum(count for lead, count in ways.items() if lead > 0)
    return tuple(Fraction(count, every) for count in (win, tie, every - win - tie))
