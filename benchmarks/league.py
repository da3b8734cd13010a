"""Measures how soon ratings find the order of skill, in leagues of simulated players."""

import random
import statistics
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import Any

import numpy as np

from benchmarks.report import Table
from bot.features.tournament.service import WORTH
from bot.league import glicko
from bot.league.glicko import Rating
from puzzles.dice.game import RankedDice
from puzzles.duel.best import best_picks
from puzzles.duel.ranked import SHOW, RankedDuel, RankedSettings
from puzzles.penney.game import RankedPenney

LEAGUES = 5
MOST_MATCHES = 100
TARGET = 40
DEALS = 150
MISJUDGEMENTS = np.geomspace(0.01, 0.3, 20)
"""Each player, best first, misjudges a pick's chance with this standard deviation."""


def table() -> Table:
    found = Table("Simulated league", "Rated on picks", "Rated on wins", "Target")
    for name, *medians in _medians():
        cells = [f"{n:g}" if n <= MOST_MATCHES else f"over {MOST_MATCHES}" for n in medians]
        found.add(name, *cells, str(TARGET), met=medians[0] <= TARGET)
    return found


def _medians() -> Iterator[tuple[str, float, float]]:
    """Counts the matches that each game takes when rated on picks, and when rated on wins."""
    for name, game in (("Coins", RankedPenney()), ("Dice", RankedDice())):
        starts = [game.start(RankedSettings(), [False, False], f"deal {n}") for n in range(DEALS)]
        leagues = [_league(game, starts, random.Random(number)) for number in range(LEAGUES)]
        on_picks, on_wins = (statistics.median(found) for found in zip(*leagues, strict=True))
        yield name, on_picks, on_wins


class Ratings:
    """Holds a league's ratings. Its players are numbered from the best."""

    def __init__(self, players: int) -> None:
        self._ratings, self.matches = [Rating()] * players, np.inf
        """After so many matches each, the ratings were first in about the order of skill."""

    def note(self, pair: tuple[int, int], scores: Sequence[Fraction | None]) -> None:
        before = [self._ratings[player] for player in pair]
        for seat, (player, score) in enumerate(zip(pair, scores, strict=True)):
            assert score is not None
            self._ratings[player] = glicko.updated(before[seat], [(before[1 - seat], float(score))])

    def look_after(self, matches: int) -> None:
        order = np.argsort([-rating.rating for rating in self._ratings])
        if np.corrcoef(order, np.arange(len(order)))[0, 1] >= 0.9:
            self.matches = min(self.matches, matches)


def _league(game: RankedDuel[Any, Any], starts: list[Any], rng: random.Random) -> list[float]:
    players = list(range(len(MISJUDGEMENTS)))
    on_picks, on_wins = Ratings(len(players)), Ratings(len(players))
    for matches in range(1, MOST_MATCHES + 1):
        rng.shuffle(players)
        for pair in zip(players[::2], players[1::2], strict=True):
            end = _match(game, rng.choice(starts), pair, rng)
            on_picks.note(pair, game.scores(end))
            on_wins.note(pair, [WORTH[outcome] for outcome in game.outcomes(end)])
        on_picks.look_after(matches)
        on_wins.look_after(matches)
    return [on_picks.matches, on_wins.matches]


def _match(
    game: RankedDuel[Any, Any], state: Any, pair: tuple[int, int], rng: random.Random
) -> Any:
    seed = str(rng.random())
    while turn := game.turn(state):
        [seat] = turn.waiting
        move, leg = SHOW, game.view(state, seat).leg
        if leg:
            worth, error = _worth(leg.board, leg.picked), MISJUDGEMENTS[pair[seat]]
            move = max(worth, key=lambda pick: worth[pick] + rng.gauss(0, error))
        state = game.apply(state, seat, move, seed)
    return state


@cache
def _worth(board: Any, before: tuple[str, ...]) -> dict[str, float]:
    if before:
        return {pick: float(board.expected([*before, pick])[1]) for pick in board.free(before)}
    return {pick: float(1 - best_picks(board, [pick], 2).share) for pick in board.options}
