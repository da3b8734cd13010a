"""Times Bluff's solver against OpenSpiel's, and plays its bots against one another."""

import math
import time
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, count

from benchmarks.report import Table, duration
from benchmarks.timing import best_times
from puzzles import bluff
from puzzles.bluff.game import Bluff, BluffSettings, Kind
from puzzles.chance import Draws
from puzzles.duel.bots import Level

GAP, TARGET, VALUE, CLOSE = 0.01, 50, Fraction(-7, 258), 1e-5
GAMES = {2: 500, 4: 150, 6: 150}
LEVELS: tuple[Level, ...] = ("perfect", "casual", "random")


def table() -> Table:
    found = Table("Liar's dice, one die each", "Oddhat", "OpenSpiel's CFR+", "Ratio", "Target")
    [ours], theirs = best_times(lambda: bluff.solve(6, 1, True, GAP)), _open_spiel()
    times = duration(ours), duration(theirs), f"{theirs / ours:.0f}x", f"{TARGET}x"
    found.add(f"To a gap of {GAP}", *times, met=theirs / ours >= TARGET)
    value = bluff.solve(6, 1, True, CLOSE).value
    expected = f"{VALUE} = {float(VALUE):.5f}"
    found.add("The value", f"{value:.5f}", "", "", expected, met=abs(value - VALUE) <= 2 * CLOSE)
    bots = _bots()
    found.lines += ["", *bots.lines]
    found.missed += bots.missed
    return found


def _open_spiel() -> float:
    """Returns the seconds of its iterations alone: building it and measuring its gap are free."""
    import pyspiel  # noqa: PLC0415 (only this benchmark needs it installed)

    game = pyspiel.load_game("liars_dice")
    solver, seconds = pyspiel.CFRPlusSolver(game), 0.0
    for step in count(1):
        start = time.perf_counter()
        solver.evaluate_and_update_policy()
        seconds += time.perf_counter() - start
        if step % 2 == 0 and pyspiel.exploitability(game, solver.average_policy()) <= GAP:
            break
    return seconds


def _bots() -> Table:
    found = Table(
        "Calls that one bot wins, against a table of another", *(f"{n} seats" for n in GAMES)
    )
    kinds: tuple[Kind, ...] = ("hats", "dice")
    for kind in kinds:
        for one, rest in combinations(LEVELS, 2):
            shares = [_share(kind, seats, one, rest) for seats in GAMES]
            cells = (f"{share:.0%} ± {100 * error:.1f}" for share, error in shares)
            is_clear = all(share - 3 * error > 1 / 2 for share, error in shares)
            found.add(f"{kind.title()}: `{one}` against `{rest}`", *cells, met=is_clear)
    return found


def _share(kind: Kind, seats: int, one: Level, rest: Level) -> tuple[float, float]:
    """Returns the share won of the calls that seat 1 was part of, and its standard error."""
    game, won, calls = Bluff(), 0, 0
    for number in range(GAMES[seats]):
        seed = f"{kind} {seats} {number}"
        state, draws = game.start(BluffSettings(kind), [True] * seats, seed), Draws(seed, "bots")
        while turn := game.turn(state):
            [seat] = turn.waiting
            view = replace(
                game.view(state, seat), settings=BluffSettings(kind, None, rest if seat else one)
            )
            state = game.after(state, seat, game.bot_move(view, draws), seed)
        ends = [each.winner_and_loser(state.shape) for each in state.past]
        won, calls = won + sum(end[0] == 0 for end in ends), calls + sum(0 in end for end in ends)
    return won / calls, math.sqrt(won * (calls - won) / calls**3)
