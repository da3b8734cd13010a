"""Prisoners' hat puzzles: everyone sees some hats, and nobody their own. See docs/library.md."""

from puzzles.hats.endless import wrong_seats
from puzzles.hats.line import shout

__all__ = ["shout", "wrong_seats"]
