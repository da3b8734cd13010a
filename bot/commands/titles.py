"""Finds what a typed title means, among titles by their keys."""

import re

from discord.app_commands import Choice

from bot.screens.parts import LONGEST_LABEL, MENU_SIZE
from bot.tables.source import folded
from puzzles import PuzzleError
from puzzles.typed import unaccented


def suggested(typed: str, titles: dict[str, str]) -> list[Choice[str]]:
    keys = _matching(typed, titles)[:MENU_SIZE]
    return [Choice(name=titles[key][:LONGEST_LABEL], value=key) for key in keys]


def meant(typed: str, titles: dict[str, str], *, several: str, none: str) -> str:
    """A suggestion gives a key, but people also type a title, or part of one."""
    if typed in titles:
        return typed
    keys = _matching(typed, titles)
    found = [key for key in keys if folded(titles[key]) == folded(typed)] or keys
    if len(found) != 1:
        raise PuzzleError(several if found else none)
    return found[0]


def _matching(typed: str, titles: dict[str, str]) -> list[str]:
    """Accents and punctuation matter only where some title has them as they were typed."""
    wanted = folded(typed)
    found = [key for key, title in titles.items() if wanted in folded(title)]
    if not found and (letters := _letters(typed)):
        return [key for key, title in titles.items() if letters in _letters(title)]
    return found


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", unaccented(folded(text)))
