"""Makes dice that beat one another as asked, by SAT on the order of their faces.

Breaking a tie costs neither die a win, so it is enough to find which of each two faces is higher.
"""

from collections.abc import Iterable, Iterator, Sequence
from graphlib import TopologicalSorter
from itertools import combinations, count, pairwise, product

from pysat.solvers import Cadical195

from puzzles.dice.beats import Pair, checked_beats
from puzzles.dice.sets import HIGHEST_FACE, MOST_FACES
from puzzles.errors import PuzzleError, require_between
from puzzles.language import _, ngettext

WORK = 600_000_000
"""This limits conflicts times clauses. Unlike a clock, it gives the same dice on every machine."""
MOST_CONFLICTS = 30_000


class Design(list[list[int]]):
    """A design is each die's faces."""

    is_proved = False
    """No dice with so many faces have a stronger weakest win."""


def design(beats: Iterable[Sequence[int]], faces: int | None = None) -> Design:
    """Returns dice of which each `(winner, loser)` goes that way in over half of all throws."""
    pairs = checked_beats(beats)
    if faces is None:
        return next(filter(None, (_strongest(pairs, fewest) for fewest in count(1))))
    require_between(_("The number of faces"), faces, 1, MOST_FACES)
    if found := _strongest(pairs, int(faces)):
        return found
    fewest = len(design(pairs)[0])
    if found.is_proved:
        raise PuzzleError(
            ngettext(
                "No dice with {n} face can do that. Try {fewest} faces.",
                "No dice with {n} faces can do that. Try {fewest} faces.",
                faces,
                fewest=fewest,
            )
        )
    raise PuzzleError(
        _(
            "I found no dice with {faces} faces that do that, though there may be some. Try "
            "{fewest} faces.",
            faces=faces,
            fewest=fewest,
        )
    )


def _strongest(beats: Sequence[Pair], faces: int) -> Design:
    """Asks for one more win each time, until there are no such dice or the work is used up."""
    best = _repeated(beats, faces)
    with Cadical195() as solver:
        order = _Order(solver, beats, faces)
        budget = min(MOST_CONFLICTS, WORK // max(1, solver.nof_clauses()))
        while (wins := _weakest(best, beats) if best else faces**2 // 2) < faces**2:
            order.require_wins(wins + 1)
            solver.conf_budget(max(1, budget - solver.accum_stats()["conflicts"]))
            if not (is_possible := solver.solve_limited()):
                best.is_proved = is_possible is not None
                return best
            best = order.dice({*solver.get_model()})
    best.is_proved = True
    return best


def _repeated(beats: Sequence[Pair], faces: int) -> Design:
    """Smaller dice with each face repeated are quick to find, and give the search a start."""
    smaller = (_strongest(beats, few) for few in range(3, 8) if faces % few == 0 and few < faces)
    found = (
        Design(sorted(die * (faces // len(die))) for die in dice) for dice in filter(None, smaller)
    )
    return max(found, key=lambda dice: _weakest(dice, beats), default=Design())


def _weakest(dice: Design, beats: Sequence[Pair]) -> int:
    return min(sum(ours > theirs for ours, theirs in product(dice[a], dice[b])) for a, b in beats)


class _Order:
    """Each die's faces are sorted, and `_above[a, b][i][j]` says that a's face i tops b's j."""

    def __init__(self, solver: Cadical195, beats: Sequence[Pair], faces: int) -> None:
        self._solver, self._beats, self._faces, self._new = solver, beats, faces, count(1)
        self._above: dict[Pair, list[list[int]]] = {}
        for a, b, c in _triangles(beats):
            ab, bc, ca = self._between(a, b), self._between(b, c), self._between(c, a)
            for i, j, k in product(range(faces), repeat=3):
                solver.add_clause([ab[i][j], bc[j][k], ca[k][i]])
                solver.add_clause([-ab[i][j], -bc[j][k], -ca[k][i]])
        self._losses = [self._tally(self._between(loser, winner)) for winner, loser in beats]

    def require_wins(self, wins: int) -> None:
        for at_least in self._losses:
            self._solver.add_clause([-at_least[self._faces**2 - wins]])

    def dice(self, true: set[int]) -> Design:
        """Gives each face the lowest number that keeps its wins and losses."""
        dice = 1 + max(map(max, self._beats))
        below: dict[Pair, list[Pair]] = {
            (die, i): [(die, i - 1)] * (i > 0) for die in range(dice) for i in range(self._faces)
        }
        for (a, b), i, j in product(self._beats, range(self._faces), range(self._faces)):
            higher, lower = ((a, i), (b, j))[:: 1 if self._above[a, b][i][j] in true else -1]
            below[higher].append(lower)
        numbers: dict[Pair, int] = {}
        for face in TopologicalSorter(below).static_order():
            numbers[face] = max((numbers[f] + (f[0] != face[0]) for f in below[face]), default=1)
        shift = max(0, max(numbers.values()) - HIGHEST_FACE)
        return Design([numbers[die, i] - shift for i in range(self._faces)] for die in range(dice))

    def _between(self, a: int, b: int) -> list[list[int]]:
        if (a, b) not in self._above:
            faces = range(self._faces)
            self._above[a, b] = above = [[next(self._new) for __ in faces] for __ in faces]
            self._above[b, a] = [[-row[j] for row in above] for j in faces]
            for row in (*above, *self._above[b, a]):
                for lower, higher in pairwise(row):
                    self._solver.add_clause([lower, -higher])
        return self._above[a, b]

    def _tally(self, rows: Sequence[list[int]]) -> list[int]:
        """Adds up counts in unary, where place n is true if the count is over n."""
        if len(rows) == 1:
            return rows[0]
        left, right = self._tally(rows[: len(rows) // 2]), self._tally(rows[len(rows) // 2 :])
        total = [next(self._new) for __ in range(min(len(left + right), self._faces**2 // 2 + 1))]
        for (i, one), (j, other) in product(enumerate([0, *left]), enumerate([0, *right])):
            if 0 < i + j <= len(total):
                self._solver.add_clause([*filter(None, [-one, -other]), total[i + j - 1]])
        return total


def _triangles(beats: Sequence[Pair]) -> Iterator[tuple[int, int, int]]:
    """Cuts every loop of dice into triangles. If each is in order, then so are all the faces."""
    pairs = {*map(frozenset, beats)}
    while pairs:
        die = min(sorted({*frozenset().union(*pairs)}), key=lambda d: sum(d in p for p in pairs))
        others = sorted(other for pair in pairs if die in pair for other in pair - {die})
        yield from ((die, a, b) for a, b in combinations(others, 2))
        pairs = {p for p in pairs if die not in p} | {*map(frozenset, combinations(others, 2))}
