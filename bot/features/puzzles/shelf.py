"""Loads the classics that every server has, which shelf.toml lists with their solved plans."""

import tomllib
from fractions import Fraction
from functools import cache
from pathlib import Path

from bot.features.puzzles.rules import Answer, Published
from bot.tables.source import Source


@cache
def classics() -> dict[str, Published]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {
        key: Published(
            key,
            Source(entry["title"], entry["story"]),
            entry["puzzle"],
            Answer(
                entry.get("plan", ""),
                Fraction(entry.get("score", 0)),
                Fraction(entry.get("bound", 0)),
                entry.get("fits_a_table", True),
            ),
            has_many_answers=entry.get("has_many_answers", False),
            idea=entry.get("idea", ""),
        )
        for key, entry in listed.items()
    }
