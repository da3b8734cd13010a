"""Measures how soon Bluff's ratings find the order of skill, for matches of several lengths."""

import random
import statistics
from functools import cache

import numpy as np

from benchmarks.league import LEAGUES, Ratings
from benchmarks.report import Table
from bot.features.tournament.service import WORTH
from puzzles.bluff import bots
from puzzles.bluff.bids import CALL, Bid, Hand, Move
from puzzles.bluff.game import RANKED_ROUNDS, BluffSettings, BluffState, RankedBluff
from puzzles.bluff.rounds import Round

LENGTHS = (8, RANKED_ROUNDS, 32)
MOST_MATCHES, TARGET = 200, 40
SLIPS = np.linspace(0, 0.6, 20)
"""Each player, best first, makes this share of their moves at random, and the rest perfectly."""
GAME, SETTINGS = RankedBluff(), BluffSettings()
SHAPE = SETTINGS.shape(2)


def table() -> Table:
    found = Table("Rounds in a match", "Rated with luck taken out", "Rated on wins", "Target")
    for length in LENGTHS:
        leagues = [_league(length, random.Random(number)) for number in range(3 * LEAGUES)]
        medians = [statistics.median(way) for way in zip(*leagues, strict=True)]
        cells = [f"{n:g}" if n <= MOST_MATCHES else f"over {MOST_MATCHES}" for n in medians]
        is_used = length == RANKED_ROUNDS
        found.add(
            str(length), *cells, str(TARGET) * is_used, met=not is_used or medians[0] <= TARGET
        )
    return found


def _league(length: int, rng: random.Random) -> list[float]:
    players, ways = [*range(len(SLIPS))], [Ratings(len(SLIPS)), Ratings(len(SLIPS))]
    for matches in range(1, MOST_MATCHES + 1):
        rng.shuffle(players)
        for pair in zip(players[::2], players[1::2], strict=True):
            past = tuple(_round(number % 2, pair, rng) for number in range(length))
            end = BluffState(SETTINGS, length, past[-1].hands, past=past)
            ways[0].note(pair, GAME.scores(end))
            ways[1].note(pair, [WORTH[outcome] for outcome in GAME.outcomes(end)])
        for way in ways:
            way.look_after(matches)
        if max(way.matches for way in ways) <= matches:
            break
    return [way.matches for way in ways]


def _round(opener: int, pair: tuple[int, int], rng: random.Random) -> Round:
    hands = tuple(tuple(sorted(rng.choices(range(SHAPE.colours), k=SHAPE.each))) for __ in pair)
    bids: tuple[Bid, ...] = ()
    while True:
        seat = (opener + len(bids)) % 2
        moves, chances = _perfect(hands[1 - seat], bids)
        if rng.random() < SLIPS[pair[seat]]:
            moves = [*SHAPE.likely_raises(bids), CALL] if bids else [*SHAPE.likely_raises(bids)]
            chances = [1.0] * len(moves)
        [move] = rng.choices(moves, chances)
        if move == CALL:
            return Round(hands, opener, bids)
        bids += (move,)


@cache
def _perfect(seen: Hand, bids: tuple[Bid, ...]) -> tuple[list[Move], list[float]]:
    mix = bots.strongest(SHAPE, [None, seen], 0, bids)
    return [*mix], [*map(float, mix.values())]
