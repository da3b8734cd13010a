"""Finds the best picks when seats pick in turn, in the open."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import perm

from puzzles.duel.board import Options

MOST_POSITIONS = 720
"""A party's bot looks this far ahead, which is enough to solve three seats among ten options."""


@dataclass(frozen=True)
class Best:
    """Holds the options that tie for best, and the points that each can expect from a race."""

    picks: tuple[str, ...]
    share: Fraction


def best_picks(board: Options, before: Sequence[str], seats: int) -> Best:
    """Returns the next seat's best picks, if later seats pick well too, as far as it can see."""
    free = len(board.free(before))
    ahead = seats - len(before)
    while ahead > 1 and perm(free, ahead) > MOST_POSITIONS:
        ahead -= 1
    if not before and ahead <= 2:
        return safest_openings(board)
    ends = _best_ends(board, tuple(before), ahead)
    return Best(tuple(ends), next(iter(ends.values()))[len(before)])


@lru_cache(maxsize=256)
def safest_openings(board: Options) -> Best:
    """Returns the first picks that do best against their own best reply."""
    safest = Best((), Fraction(-1))
    replies = list(board.options)
    for pick in board.options:
        share = Fraction(1)
        for reply in replies:
            if reply != pick:
                share = min(share, board.expected((pick, reply))[0])
            if share < safest.share:
                # A reply that refutes one opening often refutes the next, so try it first.
                replies.sort(key=reply.__ne__)
                break
        else:
            safest = Best((*safest.picks, pick) if share == safest.share else (pick,), share)
    return safest


def _best_ends(
    board: Options, before: tuple[str, ...], ahead: int
) -> dict[str, Sequence[Fraction]]:
    """Returns the next seat's best picks, each with what every seat can then expect."""
    ends = {pick: _end(board, (*before, pick), ahead - 1) for pick in board.free(before)}
    highest = max(end[len(before)] for end in ends.values())
    return {pick: end for pick, end in ends.items() if end[len(before)] == highest}


def _end(board: Options, picks: tuple[str, ...], ahead: int) -> Sequence[Fraction]:
    if ahead == 0:
        by_pick = _expected(board, frozenset(picks))
        return [by_pick[pick] for pick in picks]
    # A seat with several best picks is taken to choose among them at random.
    ends = _best_ends(board, picks, ahead).values()
    return [sum(seat, Fraction()) / len(ends) for seat in zip(*ends, strict=True)]


@lru_cache(maxsize=MOST_POSITIONS)
def _expected(board: Options, picks: frozenset[str]) -> dict[str, Fraction]:
    """The order of the picks makes no difference, so each set of them is worked out once."""
    ordered = sorted(picks)
    return dict(zip(ordered, board.expected(ordered), strict=True))
