import hashlib
import hmac
from collections import Counter
from fractions import Fraction
from itertools import count

import pytest

from puzzles.chance import Draws, seal

SEED = "00112233445566778899aabbccddeeff"


def recipe(label, bound):
    """docs/fairness.md, followed to the letter."""
    for counter in count():
        digest = hmac.new(SEED.encode(), f"{label}:{counter}".encode(), hashlib.sha256)
        number = int(digest.hexdigest(), 16)
        if number < 2**256 // bound * bound:
            yield number % bound


def test_the_seal_is_what_sha256sum_prints():
    assert seal(SEED) == "5947d7c33d783f94b3b4c1a96ebc8991ed28f1b069b71e03376cba8caa98a720"


@pytest.mark.parametrize("bound", [1, 2, 6, 1000, 2**255 + 1])
def test_draws_follow_the_published_recipe(bound):
    draws, expected = Draws(SEED, "deal"), recipe("deal", bound)
    assert [draws.below(bound) for _ in range(50)] == [next(expected) for _ in range(50)]


def test_a_bound_near_the_span_shows_no_modulo_bias():
    draws = Draws(SEED, "bias")
    # Taking remainders alone would put half of the draws in the lowest third.
    low = sum(draws.below(3 * 2**254) < 2**254 for _ in range(3000))
    assert 900 < low < 1100


def test_every_order_is_about_as_likely():
    draws = Draws(SEED, "orders")
    orders = Counter("".join(draws.shuffled("abc")) for _ in range(3000))
    assert len(orders) == 6
    assert all(430 < times < 570 for times in orders.values())


def test_a_chance_happens_as_often_as_it_says():
    draws = Draws(SEED, "coin")
    assert 830 < sum(draws.happens(Fraction(3, 10)) for _ in range(3000)) < 970
