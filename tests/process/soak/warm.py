"""Imported by the fork server, so that no life pays again for what the bot builds on first use."""

import errno
import gc
from multiprocessing import reduction

import tests.process.soak.launch  # noqa: F401
from bot.features.challenge.service import weeks
from bot.features.puzzles import rules, shelf
from bot.features.riddles.rules import race
from bot.tables.serialization import adapter
from bot.tables.table import Table
from puzzles import strategy
from puzzles.hats.catalogue import ladder, riddles
from tests.process.soak.evidence import EVENTS, GAMES

# The usual twelve take most of a life to make.
race.LEVELS = (1, 1, 1, 2)
# A week's challenge would take several lives to solve.
weeks.SECONDS_TO_SOLVE = weeks.SECONDS_WHILE_AWAITED = 0.2

for kind in (Table, *EVENTS.values(), rules.Draft):
    adapter(kind)
for game in GAMES.values():
    adapter(game.settings_type)
    adapter(game.state_type)
shelf.classics()
riddles.make("warm", 1)
strategy.grade(ladder.find_rung("pair").problem.plan, "pair")
rules.solved(rules.FIRST_RULES, rules.SECONDS_TO_SOLVE)
gc.freeze()


def _receive_unless_killed(socket, size, receive=reduction.recvfds):
    """A bot may be killed while it asks for a child. The fork server survives only this error."""
    try:
        return receive(socket, size)
    except EOFError:
        raise ConnectionAbortedError(errno.ECONNABORTED, "The bot was killed") from None


reduction.recvfds = _receive_unless_killed
