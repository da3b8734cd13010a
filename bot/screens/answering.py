"""Draws a public answer in a worker. This stands apart so that workers need not load discord.py."""

from collections.abc import Callable
from contextlib import suppress

from bot.screens.parts import Screen
from puzzles import PuzzleError
from puzzles.language import Language, current, speaking


def answer_in(language: Language, draw: Callable[[], Screen]) -> Screen:
    """Only the asker sees a refusal, so that is made again in their own language."""
    if language != current():
        with suppress(PuzzleError), speaking(language):
            return draw()
    return draw()
