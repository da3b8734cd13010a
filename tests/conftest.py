import gc
import logging
import os
from unittest.mock import patch

import pytest
from hypothesis import settings

from bot.delivery import tokens
from bot.runtime.workers import Workers
from bot.screens.pictures.canvas import Detail
from puzzles.dice.boards import SetBoard
from puzzles.dice.game import RankedDice
from puzzles.dice.sets import SETS
from puzzles.penney.game import CoinBoard, RankedPenney
from tests import translated
from tests.club import Club
from tests.holds import noting_holds
from tests.seeds import fixed_draws
from tests.stores import FileStore, PostgresStore

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


def pytest_itemcollected(item):
    if item.path.parent.name in ("process", "browser"):
        item.add_marker("slow")


def pytest_collection_finish():
    """Or the collector would keep going through all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may skip in CI: {report.longrepr[2]}"
    return report


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))

    def take(self):
        """The errors logged so far, which the test thereby expects."""
        taken, self.logged = "\n".join(self.logged), []
        return taken


@pytest.fixture(autouse=True)
def _fixed_draws():
    with fixed_draws():
        yield


@pytest.fixture(autouse=True)
def holds():
    """Fails any test in which a handler keeps every other server waiting."""
    with noting_holds() as holds:
        yield holds
    assert not holds, "The event loop was held for " + "\nand for ".join(holds)


@pytest.fixture
def errors():
    handler = Errors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert not handler.logged, handler.take()


@pytest.fixture(scope="session")
def workers():
    """Shared, because a worker takes longer to start than most tests take to run."""
    # At low priority, the solver would get almost no time beside the other tests.
    with patch("bot.runtime.workers.SOLVER_NICENESS", 0):
        workers = Workers()
    with workers:
        yield workers


@pytest.fixture(scope="session")
def longest(tmp_path_factory):
    return translated.longest(tmp_path_factory.mktemp("locales"))


@pytest.fixture
def store(request, tmp_path):
    """A SQLite file, unless the test is marked `on_both` or `on_postgres`."""
    if getattr(request, "param", None) == "postgres":
        return PostgresStore.empty()
    return FileStore(tmp_path / "oddhat.db")


@pytest.fixture
async def club(store, errors, workers):
    """Fails any test in which the bot logs an error or leaves a press unanswered."""
    async with Club.open(store, workers) as club:
        yield club
        assert not club.env.errors
        assert not club.unanswered


@pytest.fixture
def alice(club):
    return club.person("Alice")


@pytest.fixture
def bob(club):
    return club.person("Bob")


@pytest.fixture
def carol(club):
    return club.person("Carol")


@pytest.fixture
def mod(club):
    return club.person("Mod", may=["manage_guild", "manage_events"])


@pytest.fixture
def _animations(club):
    club.detail = Detail.ANIMATED


@pytest.fixture
def _no_tokens():
    """Interactions' tokens expire at once, so boards and pings go by the bot's own."""
    with patch.object(tokens, "USEFUL_SECONDS", 0):
        yield


@pytest.fixture
def _famous_boards():
    """Ranked matches get boards whose odds are known by heart."""
    with (
        patch.object(RankedPenney, "deal", lambda *_: CoinBoard(runs=CoinBoard().options)),
        patch.object(RankedDice, "deal", lambda *_: SetBoard(SETS["trio"])),
    ):
        yield
