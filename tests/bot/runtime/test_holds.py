"""The check on the event loop can fail, and only for the bot's own work."""

import time
from unittest.mock import patch

import pytest

from bot.features.strategy.screens import ladder
from tests.holds import MOST_SECONDS


def spin(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass


@pytest.mark.parametrize(("delay", "is_noted"), [(spin, True), (time.sleep, False)])
async def test_a_handler_that_computes_for_long_is_noted(alice, holds, delay, is_noted):
    """A sleep stands for a busy machine, on which the bot waits for the processor."""
    overview = ladder.overview

    def slow(progress):
        delay(MOST_SECONDS * 1.1)
        return overview(progress)

    with patch.object(ladder, "overview", slow):
        await alice.run("strategy ladder")
    spin(MOST_SECONDS * 1.1)
    assert ["show_ladder" in hold for hold in holds] == [True] * is_noted
    holds.clear()
