"""The rules and the mathematics of Oddhat's games. Pure: no I/O, clock or global randomness."""

from puzzles.errors import PuzzleError

__all__ = ["PuzzleError"]
