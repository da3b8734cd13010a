import sys

import pytest

from tests.process.fake_discord import FakeDiscord

# These tests fork, signal and suspend the bot, which Windows cannot.
collect_ignore_glob = ["test_*.py"] if sys.platform == "win32" else []


@pytest.fixture
async def fake():
    async with FakeDiscord() as fake:
        yield fake
