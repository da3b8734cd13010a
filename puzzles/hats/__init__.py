"""Prisoners' hat puzzles: everyone sees some hats, and nobody their own. See docs/library.md."""

from puzzles.hats.games.endless import wrong_seats
from puzzles.hats.games.line import shout

__all__ = ["shout", "wrong_seats"]
