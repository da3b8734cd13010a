"""In Penney's game a coin is tossed until a player's run appears. See docs/library.md."""

from puzzles.penney.cards import card_chances
from puzzles.penney.odds import best_replies, expected_tosses, win_chances
from puzzles.penney.races import simulate
from puzzles.penney.tables import table

__all__ = ["best_replies", "card_chances", "expected_tosses", "simulate", "table", "win_chances"]
