"""Implements Mark Glickman's Glicko-2 ratings. The letters are those of his paper."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

SCALE = 173.7178
TAU = 0.5
"""This limits how fast a player's volatility may change."""


@dataclass(frozen=True)
class Rating:
    rating: float = 1500
    deviation: float = 350
    volatility: float = 0.06


def updated(player: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """Return the rating after one period. Each game is an opponent, and a score from 0 to 1."""
    information = surprise = 0.0
    for opponent, score in games:
        g = 1 / math.sqrt(1 + 3 * (opponent.deviation / SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-g * (player.rating - opponent.rating) / SCALE))
        information += g * g * expected * (1 - expected)
        surprise += g * (score - expected)
    phi, v = player.deviation / SCALE, 1 / information
    sigma = _volatility(player.volatility, phi, v, delta=v * surprise)
    phi = 1 / math.sqrt(1 / (phi**2 + sigma**2) + information)
    return Rating(player.rating + SCALE * phi**2 * surprise, SCALE * phi, sigma)


def _volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    a = math.log(sigma**2)

    def f(x: float) -> float:
        spread = phi**2 + v + math.exp(x)
        return math.exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - a) / TAU**2

    if delta**2 > phi**2 + v:
        b = math.log(delta**2 - phi**2 - v)
    else:
        b = next(x for x in (a - k * TAU for k in count(1)) if f(x) >= 0)
    return math.exp(_root(f, a, b) / 2)


def _root(f: Callable[[float], float], one: float, other: float) -> float:
    """The root is found by halving. The paper's Illinois method finds it in fewer steps."""
    positive_at_one = f(one) > 0
    while abs(one - other) > 1e-7:
        middle = (one + other) / 2
        one, other = (middle, other) if (f(middle) > 0) == positive_at_one else (one, middle)
    return one
