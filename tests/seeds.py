"""Games with seeds that are the same on every run."""

from itertools import count
from unittest.mock import patch


def numbered(number):
    return f"{number:032x}"


def fixed_seeds(*seeds):
    """Tables get these seeds in turn or, with none given, 1, 2, 3 and so on."""
    supply = iter(seeds) if seeds else map(numbered, count(1))
    return patch("bot.tables.random_ids.new_seed", lambda: next(supply))
