"""Holds the rules and mathematics of Oddhat's games, with no I/O, clock or global randomness."""

from puzzles.errors import PuzzleError

__all__ = ["PuzzleError"]
