"""Games with seeds that are the same on every run."""

from contextlib import contextmanager
from itertools import count
from random import Random
from unittest.mock import patch


def numbered(number):
    return f"{number:032x}"


def fixed_seeds(*seeds):
    """Tables get these seeds in turn or, with none given, 1, 2, 3 and so on."""
    supply = iter(seeds) if seeds else map(numbered, count(1))
    return patch("bot.tables.random_ids.new_seed", lambda: next(supply))


@contextmanager
def fixed_draws(life=0):
    """Seeds, and ids too, which break ties in lists. Each life on one database needs its own."""
    seeds = map(numbered, count(1000 * life + 1))
    with (
        patch("bot.tables.random_ids.new_seed", lambda: next(seeds)),
        patch("secrets.randbits", Random(life).getrandbits),
    ):
        yield
