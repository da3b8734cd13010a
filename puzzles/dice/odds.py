"""Works out exact odds between dice, each rolled several times and added up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, islice
from math import gcd

from puzzles.dice.sets import MOST_DICE, MOST_ROLLS, checked_faces
from puzzles.duel.board import Odds
from puzzles.errors import PuzzleError, require_between
from puzzles.language import _


def duel_odds(a: Iterable[int], b: Iterable[int], rolls: int = 1) -> Odds:
    """Returns the chances that die a's total is higher than, equal to and lower than die b's."""
    return Totals.of(a, rolls).against(Totals.of(b, rolls))


def odds_table(dice: Iterable[Iterable[int]], rolls: int = 1) -> list[list[Odds]]:
    """Returns a table whose cell [i][j] is `duel_odds(dice[i], dice[j], rolls)`."""
    given = list(islice(dice, MOST_DICE + 1)) if isinstance(dice, Iterable) else []
    if not 1 <= len(given) <= MOST_DICE:
        raise PuzzleError(_("Give a list of 1 to {most_dice} dice.", most_dice=MOST_DICE))
    totals = [Totals.of(faces, rolls) for faces in given]
    table: list[list[Odds]] = []
    for i, ours in enumerate(totals):
        mirrored = [row[i].reversed() for row in table]
        table.append(mirrored + [ours.against(theirs) for theirs in totals[i:]])
    return table


@dataclass(frozen=True)
class Totals:
    """Holds the totals that a die can roll, with the number of ways to roll each."""

    values: range
    ways: list[int]
    ways_below: list[int]

    @classmethod
    def of(cls, faces: Iterable[int], rolls: int) -> "Totals":
        require_between(_("The number of rolls"), rolls, 1, MOST_ROLLS)
        rolls, counts = int(rolls), Counter(checked_faces(faces))
        lowest = min(counts)
        step = gcd(*(face - lowest for face in counts)) or 1
        ways = _power({(face - lowest) // step: count for face, count in counts.items()}, rolls)
        values = range(lowest * rolls, lowest * rolls + step * len(ways), step)
        return cls(values, ways, [0, *accumulate(ways)])

    def against(self, other: "Totals") -> Odds:
        wins = ties = 0
        first, step, count = other.values.start, other.values.step, len(other.ways)
        for total, ways in zip(self.values, self.ways, strict=True):
            place, gap = divmod(total - first, step)
            if place >= count:
                wins += ways * other.ways_below[count]
            elif place >= 0 and gap:
                wins += ways * other.ways_below[place + 1]
            elif place >= 0:
                wins += ways * other.ways_below[place]
                ties += ways * other.ways[place]
        every = self.ways_below[-1] * other.ways_below[-1]
        return Odds(
            Fraction(wins, every), Fraction(ties, every), Fraction(every - wins - ties, every)
        )


def _power(polynomial: dict[int, int], n: int) -> list[int]:
    """Returns the coefficients of Q = P**n. P holds them by exponent, and has a constant term.

    Comparing coefficients in P Q' = n P' Q gives each one as a short sum of those before it.
    """
    constant, terms = polynomial[0], sorted(polynomial.items())[1:]
    power = [constant**n]
    for k in range(1, n * max(polynomial) + 1):
        total = 0
        for exponent, coefficient in terms:
            if exponent > k:
                break
            total += (exponent * (n + 1) - k) * coefficient * power[k - exponent]
        power.append(total // (k * constant))
    return power
