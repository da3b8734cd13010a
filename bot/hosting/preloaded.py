"""Importing this loads what most jobs need. The fork server does so once, for all its children."""

import gc

from bot.features.table.screens import frame
from bot.games.bluff import board as bluff
from bot.games.dice import analysis, design
from bot.games.dice import board as dice
from bot.games.duel import ranked
from bot.games.hats import board as hats
from bot.games.island import board as island
from bot.games.penney import cards
from bot.hosting.warming import draw_a_grade
from bot.panels.questions.screens import questions
from bot.tables import play
from puzzles import language

__all__ = [
    "analysis",
    "bluff",
    "cards",
    "design",
    "dice",
    "frame",
    "hats",
    "island",
    "play",
    "questions",
    "ranked",
]

language.load_all()
draw_a_grade()
# A collection writes to every object that it looks at, which would give each child its own copy.
gc.freeze()
