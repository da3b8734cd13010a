"""A leaderboard page and a profile, with 100,000 stored games and with a million."""

import asyncio
import sqlite3
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing
from functools import partial
from pathlib import Path

from benchmarks.report import Table, duration
from bot.app import screens_of
from bot.features.leaderboard.screens import leaderboard as leaderboard_screen
from bot.features.leaderboard.screens import profile as profile_screen
from bot.features.leaderboard.service import PAGE_SIZE, RECENT_GAMES, Leaderboards
from bot.league import results
from bot.league.rules import Leaderboard
from bot.league.server import Server
from bot.runtime.background import Background
from bot.store.sqlite import Sqlite
from bot.tables import lobby, play, serialization
from bot.tables import table as tables
from bot.tables.player import Player
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.tables.table import Seat, Timing
from bot.tables.unit_of_work import UnitOfWork
from puzzles.chance import Draws

SIZES = (100_000, 1_000_000)
GAMES_A_MONTH = 10_000
PLAYERS = 1000
ROUNDS = 30
MOST_SLOWDOWN = 2

NOW = 1_800_000_000
HERE, VIEWER = Server(1), Player(1, "Player 1")
SCREENS = screens_of()

# Every game is in one server, between a pair that changes each time round.
FILL = """
CREATE TEMP TABLE games AS
    WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < :games)
    SELECT id, :season - (:games - id) / :a_month AS season, id % :players + 1 AS one,
           (id + 1 + id / :players % (:players - 1)) % :players + 1 AS other FROM n;
INSERT INTO subjects SELECT id, 'table', 1, 1, one, 0, id, :record FROM games;
CREATE TEMP TABLE sat AS
    SELECT id, season, one AS user_id, other AS rival_id, id % 2 AS won FROM games
    UNION ALL SELECT id, season, other, one, 1 - id % 2 FROM games;
INSERT INTO seats SELECT id, user_id, 1, id FROM sat;
INSERT INTO players SELECT DISTINCT 1, user_id, 'Player ' || user_id, '' FROM sat;
INSERT INTO ratings SELECT 1, user_id, 'penney-ranked', row_number() OVER own, 1400 + id % 211,
    60, 0.06, row_number() OVER own, 0, 0, id
    FROM sat WINDOW own AS (PARTITION BY user_id ORDER BY id);
INSERT INTO rivalries SELECT 1, user_id, rival_id, iif(won, 'win', 'loss'), count(*)
    FROM sat GROUP BY user_id, rival_id, won;
INSERT INTO tallies SELECT 1, board.column1, season, user_id, sum(won) + user_id % 97, count(*)
    FROM sat, (VALUES ('wins'), ('points'), ('penney-ranked')) AS board
    GROUP BY board.column1, season, user_id;
INSERT INTO tallies SELECT 1, board, 0, holder_id, sum(score), sum(tries)
    FROM tallies GROUP BY board, holder_id
"""

Work = Callable[[Leaderboards], Awaitable[object]]


def table() -> Table:
    found = Table("Stored games", *(f"{size:,}" for size in SIZES), "Ratio", "Target")
    for name, (small, large) in asyncio.run(_times()).items():
        cells = [duration(small), duration(large), f"{large / small:.2f}", f"{MOST_SLOWDOWN}"]
        found.add(name, *cells, met=large / small <= MOST_SLOWDOWN)
    return found


async def _times() -> dict[str, list[float]]:
    works: dict[str, Work] = {
        "A page of this season's points": _page(Leaderboard.POINTS, HERE.season(NOW)),
        "A page of coin ratings": _page(Leaderboard.COINS, HERE.season(NOW)),
        "A page of all-time wins": _page(Leaderboard.WINS, 0),
        "A profile": _profile,
    }
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        leagues = [await _league(stack, folder / f"{size}.db", size) for size in SIZES]
        times = {}
        for name, work in works.items():
            rounds = [[await _seconds(work, league) for league in leagues] for _ in range(ROUNDS)]
            times[name] = [min(each) for each in zip(*rounds, strict=True)]
        return times


def _page(board: Leaderboard, season: int) -> Work:
    async def work(league: Leaderboards) -> object:
        page = await league.page(HERE, VIEWER.id, board, season, 2)
        assert page.own is not None
        assert page.pages == PLAYERS // PAGE_SIZE
        return leaderboard_screen.leaderboard(page, VIEWER, [])

    return work


async def _profile(league: Leaderboards) -> object:
    found = await league.profile(HERE, VIEWER, viewer_id=2)
    assert len(found.recent) == RECENT_GAMES
    return profile_screen.profile(found, SCREENS)


async def _seconds(work: Work, league: Leaderboards) -> float:
    start = time.perf_counter()
    await work(league)
    return time.perf_counter() - start


async def _league(stack: AsyncExitStack, path: Path, games: int) -> Leaderboards:
    database = Sqlite(path)
    stack.push_async_callback(database.close)
    await database.open()
    values: dict[str, object] = {"games": games, "a_month": GAMES_A_MONTH, "players": PLAYERS}
    values |= {"season": HERE.season(NOW), "record": _a_real_record()}
    with closing(sqlite3.connect(path)) as connection:
        with connection:
            for statement in FILL.split(";"):
                connection.execute(statement, values)
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    scheduler = Scheduler(database, lambda: NOW, Background())
    unit_of_work = UnitOfWork(database, scheduler, lambda: NOW, asyncio.to_thread, print)
    games_on_offer = [screen.game for screen in SCREENS.values()]
    return Leaderboards(Tables(unit_of_work, games_on_offer, partial(results.settle, unit_of_work)))


def _a_real_record() -> str:
    game, seats = SCREENS["penney-ranked"].game, (Seat(VIEWER), Seat(Player(2, "Player 2")))
    fresh = tables.Table(1, 1, 1, game, game.usual_settings(), Timing(), "seed", 1, seats, NOW)
    match = play.advance(lobby.begin(fresh, NOW))
    while turn := match.turn:
        move = game.bot_move(game.view(match.state, turn.waiting[0]), Draws("seed", "picks"))
        match = play.make_move(match, match.awaited[0], NOW, round_seen=turn.round, move=move)
        match = play.advance(match)
    return serialization.encode(match)
