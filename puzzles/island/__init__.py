"""On the blue-eyed island, whoever can prove their own eye colour sails. See docs/library.md."""

from puzzles.island.timeline import solve

__all__ = ["solve"]
