from dataclasses import astuple

import pytest

from bot.league import glicko
from bot.league.glicko import Rating


def test_glickmans_worked_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    rating, deviation, volatility = astuple(glicko.updated(Rating(1500, 200), games))
    assert (rating, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert volatility == pytest.approx(0.059996, abs=1e-6)


def test_a_great_upset_raises_the_volatility():
    assert glicko.updated(Rating(1200, 40), [(Rating(1900, 40), 1)] * 3).volatility > 0.06
