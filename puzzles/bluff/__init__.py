"""Bluff is a bidding game on hats or dice. docs/library.md shows its solver."""

from puzzles.bluff.solving import solve

__all__ = ["solve"]
