"""In Penney's game a coin is tossed until a player's run appears. See docs/library.md."""

from puzzles.penney.odds import best_replies, expected_tosses, win_chances
from puzzles.penney.races import simulate
from puzzles.penney.tables import table

__all__ = ["best_replies", "expected_tosses", "simulate", "table", "win_chances"]
