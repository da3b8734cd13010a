"""Exact odds between dice."""

from collections.abc import Sequence
from fractions import Fraction

from puzzles.duel.board import Odds


def duel_odds(a: Sequence[int], b: Sequence[int]) -> Odds:
    ways = len(a) * len(b)
    win = Fraction(sum(ours > theirs for ours in a for theirs in b), ways)
    tie = Fraction(sum(ours == theirs for ours in a for theirs in b), ways)
    return Odds(win, tie, 1 - win - tie)
