"""The heaviest puzzles and plans hold neither the event loop nor the drawing process."""

import sys
import threading
import time
from fractions import Fraction
from functools import partial

import highspy
import pytest

from bot.features.puzzles import rules
from bot.screens.pictures.canvas import at_most
from puzzles.haste import NoTimeError, in_haste
from puzzles.hats.text import stored
from puzzles.hats.text.reading import outline_of
from tests import club as clubs
from tests.bot.features.test_puzzles import publish, write
from tests.heavy import PLANS, PUZZLES

MOST_SECONDS_TO_DRAW = 0.5


@pytest.fixture
def drawings(monkeypatch):
    """The processor time of each job that the drawing process would take."""
    seconds = []

    def timed(detail, job):
        stored._large.cache_clear()
        start = time.thread_time()
        try:
            return in_haste(lambda: at_most(detail, job))
        except NoTimeError:
            pass
        finally:
            seconds.append(time.thread_time() - start)
        return at_most(detail, job)

    monkeypatch.setattr(clubs, "at_most", timed)
    return seconds


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Wide", "Million", "Loops"])
async def test_it_is_published_graded_shown_and_contested(
    club, mod, bob, drawings, monkeypatch, name
):
    monkeypatch.setattr(rules, "SECONDS_TO_SOLVE", 0)
    card = await publish(mod, text=PUZZLES[name])
    assert "I read your plan" in (await write(bob, PLANS[name])).text
    await bob.press("Show me")
    await mod.press("Contest", card)
    await mod.press("1 hour")
    await bob.type("Bees", into="New team")
    assert "shut until" in (await bob.run("puzzle show", puzzle="Quokka")).text
    await club.wait(3601)
    assert 0 < max(drawings) < MOST_SECONDS_TO_DRAW


def solve_with_a_greedy_highs(text):
    def swell(_):
        taken.append(b"x" * (rules.MOST_BYTES_TO_SOLVE + 2**24))
        threading.Event().wait()

    taken, highspy.Highs.run = [], swell
    return rules.solved(text, seconds=600), len(taken)


@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited only on Linux")
async def test_a_search_that_takes_too_much_memory_ends_with_the_best_in_hand(workers):
    text = "seats: 5\nhats: 2\npass: yes\nwin: right >= 1 and wrong == 0"
    job = partial(solve_with_a_greedy_highs, stored.text_of(outline_of(text)))
    answer, times_swollen = await workers.solve(job)
    assert (answer.score >= Fraction(3, 4), times_swollen) == (True, 1)
