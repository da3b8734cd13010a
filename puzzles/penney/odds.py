"""Works out the exact odds of a race between runs, from Conway's correlation numbers.

Write A*B for the sum of 1 / P(tosses) over every ending of A that begins B. Then A*A is how long A
takes to appear alone, and in a race that lasts E tosses on average, the chances w of winning obey

    sum over A of w(A) x A*B = E,  for every run B.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from operator import mul

from puzzles.errors import PuzzleError
from puzzles.language import _
from puzzles.linear import solve
from puzzles.penney.coin import FAIR, Coin, given_coin
from puzzles.penney.reading import MOST_RUNS, Runs, read_runs

LONGEST_FOR_BEST = 12


def win_chances(patterns: Runs, heads: Coin = FAIR) -> list[Fraction]:
    """Returns each run's chance of appearing first."""
    return chances(read_runs(patterns), given_coin(heads))


def expected_tosses(patterns: Runs, heads: Coin = FAIR) -> Fraction:
    """Returns the mean length of a race, which for one run is its waiting time."""
    strengths, scale = _strengths(read_runs(patterns), given_coin(heads))
    return Fraction(scale, sum(strengths))


def best_replies(pattern: Runs, heads: Coin = FAIR) -> tuple[list[str], Fraction]:
    """Returns every run that does best in a race with these, and its chance.

    A reply is as long as the longest of them.
    """
    return best_of(reply_chances(read_rivals(pattern), given_coin(heads)))


def best_of(by_reply: dict[str, Fraction]) -> tuple[list[str], Fraction]:
    best = max(by_reply.values())
    return [reply for reply, chance in by_reply.items() if chance == best], best


def read_rivals(patterns: Runs) -> list[str]:
    rivals = read_runs(patterns)
    if len(rivals) >= MOST_RUNS or max(map(len, rivals)) > LONGEST_FOR_BEST:
        raise PuzzleError(
            _(
                "Give 1 to {most} runs of at most {longest} tosses. For example: `HTH`.",
                most=MOST_RUNS - 1,
                longest=LONGEST_FOR_BEST,
            )
        )
    if not _replies(rivals):
        raise PuzzleError(_("Those runs leave no other of their length to reply with."))
    return rivals


def _replies(rivals: Sequence[str]) -> list[str]:
    return [run for run in all_runs(max(map(len, rivals))) if not run.endswith(tuple(rivals))]


def all_runs(length: int) -> list[str]:
    return ["".join(run) for run in product("HT", repeat=length)]


def reply_chances(rivals: Sequence[str], heads: Fraction) -> dict[str, Fraction]:
    """The rivals' own equations are solved once, which leaves one equation for each reply."""
    coin, live = heads.as_integer_ratio(), _live(rivals)
    rows = [[_scaled_correlation(a, b, *coin) for a in live] for b in live]
    solved = [solve([[*row, int(row is own)] for row in rows]) for own in rows]
    inverse, scale = [*zip(*(column for column, __ in solved), strict=True)], solved[0][1]
    alone = [_dot(row, [_ways(b, *coin) for b in live]) for row in inverse]

    def chance(reply: str) -> Fraction:
        if any(rival in reply for rival in live):
            return Fraction(0)
        into_reply = [_scaled_correlation(a, reply, *coin) for a in live]
        from_reply = [_scaled_correlation(reply, b, *coin) for b in live]
        taken = [_dot(row, from_reply) for row in inverse]
        top = scale * _ways(reply, *coin) - _dot(into_reply, alone)
        bottom = scale * _scaled_correlation(reply, reply, *coin) - _dot(into_reply, taken)
        return Fraction(scale * top, top * (scale - sum(taken)) + bottom * sum(alone))

    return {reply: chance(reply) for reply in _replies(rivals)}


def _dot(left: Sequence[int], right: Sequence[int]) -> int:
    return sum(map(mul, left, right))


def _live(runs: Sequence[str]) -> list[str]:
    """A run with another inside it can never come first."""
    return [run for run in runs if sum(other in run for other in runs) == 1]


def chances(runs: Sequence[str], heads: Fraction) -> list[Fraction]:
    """Returns the `win_chances` of runs and a coin that have been checked."""
    strengths, __ = _strengths(runs, heads)
    total = sum(strengths)
    return [Fraction(strength, total) for strength in strengths]


def correlation(ending: str, beginning: str, heads: Fraction) -> Fraction:
    coin = heads.as_integer_ratio()
    return Fraction(_scaled_correlation(ending, beginning, *coin), _ways(beginning, *coin))


def _ways(tosses: str, heads: int, sides: int) -> int:
    """Counts the ways in which a die with so many sides, some of them heads, shows these tosses."""
    count = tosses.count("H")
    ways: int = heads**count * (sides - heads) ** (len(tosses) - count)
    return ways


def _scaled_correlation(ending: str, beginning: str, heads: int, sides: int) -> int:
    """Returns ending*beginning times the ways to toss `beginning`, which is a whole number."""
    total = 0
    while ending:
        if beginning.startswith(ending):
            k = len(ending)
            total += 1 << k if sides == 2 else sides**k * _ways(beginning[k:], heads, sides)
        ending = ending[1:]
    return total


def _strengths(runs: Sequence[str], heads: Fraction) -> tuple[list[int], int]:
    """Returns w / E for each run, as numerators over one denominator."""
    coin = heads.as_integer_ratio()
    if len(runs) == 2 and len(runs[0]) == len(runs[1]):
        return _two_strengths(runs[0], runs[1], *coin)
    live = _live(runs)
    rows = [[*(_scaled_correlation(a, b, *coin) for a in live), _ways(b, *coin)] for b in live]
    numerators, denominator = solve(rows)
    by_run = dict(zip(live, numerators, strict=True))
    return [by_run.get(run, 0) for run in runs], denominator


def _two_strengths(a: str, b: str, heads: int, sides: int) -> tuple[list[int], int]:
    """Conway's formula solves the equations in advance for two runs, the commonest case."""
    aa, ab = _scaled_correlation(a, a, heads, sides), _scaled_correlation(a, b, heads, sides)
    ba, bb = _scaled_correlation(b, a, heads, sides), _scaled_correlation(b, b, heads, sides)
    ways_a, ways_b = _ways(a, heads, sides), _ways(b, heads, sides)
    return [bb * ways_a - ba * ways_b, aa * ways_b - ab * ways_a], aa * bb - ab * ba
