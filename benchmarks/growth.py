"""Measures what costs more at ten times the members, games and servers.

With TEST_POSTGRES set, as by `python -m tests.postgres`, it measures PostgreSQL too.
"""

import asyncio
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

import asyncpg

from benchmarks import growth_data, growth_hats
from benchmarks.growth_data import HERE, KEEN_ID, NOW
from benchmarks.report import Table, duration
from bot.app import Oddhat, screens_of
from bot.features.leaderboard.screens import leaderboard as leaderboard_screen
from bot.features.leaderboard.screens import profile as profile_screen
from bot.features.leaderboard.service import Leaderboards
from bot.features.privacy.service import Privacy
from bot.league.rules import ALL_TIME, Leaderboard
from bot.runtime.shards import Shards
from bot.runtime.workers import Workers
from bot.screens.pictures.canvas import Detail, at_most
from bot.store import copying, personal
from bot.store.database import NO_SERVER, Database
from bot.store.postgres import Postgres
from bot.store.sqlite import Sqlite
from bot.tables.player import Player
from tests.stores import POSTGRES

MEMBERS = (500, 5000)
ROUNDS = 20
EXPORT_ROUNDS = 3
MOST_RATIO = 2
MOST_TIME_RATIO = 12
"""Ten times the people make ten times the presses, and each press draws a larger picture."""
HAT_SEATS = [10, 100]
TICK_SECONDS = 0.001
WAIT, MOST_WAIT_SECONDS = "The loop's longest wait in a big export", 0.1
"""The longest wait has no ratio as its target, since a longer spell meets a longer wait."""

VIEWER = Player(97, "Player 97")
"""This person is last in points and wins, which is the rank that takes the longest sum."""
SCREENS = screens_of()


class Sample:
    """Holds one database, and the work that is timed on it. Each deletion takes someone new."""

    def __init__(self, database: Database, members: int) -> None:
        bot = Oddhat(database, Workers(), Shards(count=1), clock=lambda: NOW)
        registry = bot.registry
        self._database, self._members = database, members
        self._boards = Leaderboards(registry.tables, bot.services.ladder)
        self._privacy = Privacy(
            registry.unit_of_work, registry.repositories, registry.personal_data
        )
        self._people, self._servers = iter(range(101, 200, 4)), iter(range(2, 2 + ROUNDS))

    async def page(self, board: Leaderboard | None, season: int | None = None) -> None:
        board = board or await self._boards.first_with_something(HERE)
        page = await self._boards.page(HERE, VIEWER.id, board, season, 1)
        is_ladder = board is Leaderboard.LADDER
        records = await self._boards.ladder.open_records(HERE.id, VIEWER.id) if is_ladder else {}
        assert page.own is not None
        assert page.pages >= self._members // 25
        leaderboard_screen.leaderboard(page, VIEWER, records)

    async def profile(self) -> None:
        found = await self._boards.profile(HERE, VIEWER, viewer_id=2)
        assert all(
            [found.recent, found.places[Leaderboard.COINS], found.places[Leaderboard.POINTS]]
        )
        at_most(Detail.NONE, partial(profile_screen.profile, found, SCREENS))

    async def find_servers(self) -> None:
        assert await personal.servers_of(self._database.reader, VIEWER.id) == [HERE.id]

    async def export(self) -> None:
        assert "'moves'" in str(await self._privacy.export(VIEWER.id))

    async def delete_person(self) -> None:
        await self._privacy.delete(Player(next(self._people), ""))

    async def delete_server(self) -> None:
        async with self._database.write(server_id := next(self._servers)) as tx:
            await personal.delete_server(tx, server_id)

    async def reopen(self) -> None:
        await self._database.close()
        await self._database.open()

    async def longest_wait_in_an_export(self) -> float:
        export, longest = asyncio.create_task(self._privacy.export(KEEN_ID)), 0.0
        while not export.done():
            longest = max(longest, await _seconds(partial(asyncio.sleep, TICK_SECONDS)))
        assert str(export.result()).count("'moves'") == self._members
        return longest


WORKS: dict[str, Callable[[Sample], Awaitable[None]]] = {
    "`/leaderboard`": lambda sample: sample.page(None),
    "Its coin ratings": lambda sample: sample.page(Leaderboard.COINS),
    "Last season's ratings": lambda sample: sample.page(Leaderboard.COINS, HERE.season(NOW) - 1),
    "Its all-time wins": lambda sample: sample.page(Leaderboard.WINS, ALL_TIME),
    "Its ladder": lambda sample: sample.page(Leaderboard.LADDER),
    "Its hat teams": lambda sample: sample.page(Leaderboard.TEAMS),
    "`/profile`": Sample.profile,
    "Finding a person's servers": Sample.find_servers,
    "Exporting a person": Sample.export,
    "Deleting a person": Sample.delete_person,
    "Deleting a server of ten": Sample.delete_server,
    "Opening the database": Sample.reopen,
}


def table() -> Table:
    found = Table("Work", "On", "Small", "Ten times", "Ratio", "Target")

    def add(name: str, on: str, pair: list[float], show: Callable[[float], str], most: int) -> None:
        ratio = pair[1] / pair[0]
        found.add(name, on, *map(show, pair), f"{ratio:.2f}", f"{most}", met=ratio <= most)

    for (on, name), pair in asyncio.run(_times()).items():
        if name == WAIT:
            cells = [*map(duration, pair), "", duration(MOST_WAIT_SECONDS)]
            found.add(name, on, *cells, met=max(pair) <= MOST_WAIT_SECONDS)
        else:
            add(name, on, pair, duration, MOST_RATIO)
    costs, linear = asyncio.run(growth_hats.costs(HAT_SEATS)), HAT_SEATS[1] // HAT_SEATS[0]
    add(
        "A hat game's processor time",
        "SQLite",
        [c.seconds for c in costs],
        duration,
        MOST_TIME_RATIO,
    )
    megabytes = [cost.uploaded / 1e6 for cost in costs]
    add("A hat game's uploads", "SQLite", megabytes, "{:.2f} MB".format, linear)
    return found


async def _times() -> dict[tuple[str, str], list[float]]:
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        samples: dict[str, list[Sample]] = {}
        for members in MEMBERS:
            await growth_data.write(path := folder / f"{members}.db", members)
            stack.push_async_callback((file := Sqlite(path)).close)
            await file.open()
            samples.setdefault("SQLite", []).append(Sample(file, members))
            if POSTGRES:
                copy = await _in_postgres(stack, file, f"growth_{members}", folder)
                samples.setdefault("PostgreSQL", []).append(Sample(copy, members))
        times = {}
        for on, pair in samples.items():
            for name, work in WORKS.items():
                times[on, name] = await _least([partial(_seconds, partial(work, s)) for s in pair])
            waits = [sample.longest_wait_in_an_export for sample in pair]
            times[on, WAIT] = await _least(waits, EXPORT_ROUNDS)
        return times


async def _in_postgres(stack: AsyncExitStack, file: Sqlite, name: str, folder: Path) -> Postgres:
    admin = await asyncpg.connect(POSTGRES)
    stack.push_async_callback(admin.close)
    await admin.execute(f"CREATE DATABASE {name}")
    stack.push_async_callback(admin.execute, f"DROP DATABASE {name}")
    database = Postgres(f"{POSTGRES.rpartition('/')[0]}/{name}", Shards(count=1), folder)
    stack.push_async_callback(database.close)
    await database.open()
    async with file.write(NO_SERVER) as tx:
        await copying.copy(tx, database)
    # As autovacuum would, within a minute.
    await database.reader.rows("VACUUM ANALYZE")
    return database


async def _least(
    measures: Sequence[Callable[[], Awaitable[float]]], rounds: int = ROUNDS
) -> list[float]:
    """The databases take turns, so a busy spell slows all alike."""
    by_round = [[await measure() for measure in measures] for _ in range(rounds)]
    return [min(each) for each in zip(*by_round, strict=True)]


async def _seconds(work: Callable[[], Awaitable[object]]) -> float:
    start = time.perf_counter()
    await work()
    return time.perf_counter() - start
