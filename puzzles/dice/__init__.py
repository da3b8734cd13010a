"""Whichever non-transitive die you pick, another one beats it. See docs/library.md."""

from puzzles.dice.odds import duel_odds, odds_table

__all__ = ["duel_odds", "odds_table"]
