"""Whichever non-transitive die you pick, another one beats it. See docs/library.md."""

from puzzles.dice.designing import design
from puzzles.dice.odds import duel_odds, odds_table

__all__ = ["design", "duel_odds", "odds_table"]
