"""Imported by the fork server, so that no life pays again for what the bot loads on first use."""

import gc

import tests.process.soak.launch  # noqa: F401
from bot.features.puzzles import rules, shelf
from puzzles.strategy import grading, ladder

shelf.classics()
grading.grade(ladder.find_rung("pair").problem.model, "pair")
rules.solved(rules.FIRST_RULES, rules.SECONDS_TO_SOLVE)
gc.freeze()
