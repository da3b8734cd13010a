"""Puts the real process under load on the loopback fake, beside a bot that only sends a board."""

import asyncio
import gc
import os
import random
import re
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import numpy as np
import uvloop

from benchmarks.report import Table, duration
from tests.postgres import Cluster
from tests.process.crowd import GAMES, Group, is_shown, player
from tests.process.fake_discord import SERVER, FakeDiscord, Interaction, Message, Place
from tests.process.hosting import LAUNCH, connected
from tests.stores import PostgresStore

TABLES = 60
SERVERS = tuple(number << 22 for number in range(1, 11))
"""PostgreSQL gets several servers, half on each shard, since one server's writes take turns."""
PATIENCE_SECONDS = 4

BARE_SECONDS, SQLITE_SECONDS, POSTGRES_SECONDS = (1, 6), (40, 50), (18, 15)
"""A run warms up while processes start and caches fill, and is then measured."""

LEAST_SHARE, MOST_GROWTH = 0.2, 0.05
"""The share is of the rate of a bare bot that sends a board. Runs vary by a few points."""
PROCESSES = ("Main", "Children", "Database", "Fake")


@dataclass
class Run:
    acknowledgements: list[float] = field(default_factory=list)
    refused: int = 0
    animated: int = 0
    seconds: float = 0
    ticks: Counter[str] = field(default_factory=Counter)
    """Each of `PROCESSES` has used this much processor time."""
    megabytes: list[float] = field(default_factory=list)
    is_measuring: bool = False

    @property
    def clicks(self) -> int:
        return len(self.acknowledgements)

    def note(self, interaction: Interaction) -> None:
        if self.is_measuring:
            answer = interaction.answer
            self.acknowledgements.append(interaction.seconds or PATIENCE_SECONDS)
            self.refused += bool(answer and not is_shown(answer))
            self.animated += bool(answer and ".gif" in str(answer.components))

    async def measure(
        self,
        play: Callable[[int], Awaitable[None]],
        seconds: tuple[float, float],
        bots: list[int],
        database: Sequence[int] = (),
    ) -> None:
        async def keep_playing(number: int) -> None:
            while True:
                await play(number)

        def used() -> Counter[str]:
            self.megabytes.append(sum(map(megabytes, bots)))
            forked = children(*children(*bots))
            pids = bots, forked, [*database, *children(*database)], [os.getpid()]
            return Counter(dict(zip(PROCESSES, map(_ticks, pids), strict=True)))

        # The fake keeps every message, and a collector's pause here would count as the bot's.
        gc.disable()
        async with asyncio.TaskGroup() as group:
            tables = [group.create_task(keep_playing(n)) for n in range(1, TABLES + 1)]
            await asyncio.sleep(seconds[0])
            before, started_at, self.is_measuring = used(), time.perf_counter(), True
            await asyncio.sleep(seconds[1])
            self.seconds += time.perf_counter() - started_at
            self.ticks += used() - before
            self.is_measuring = False
            for playing in tables:
                playing.cancel()
        gc.enable()


def table() -> Table:
    with Cluster.running() as cluster:
        # The bare bot runs before and after, in case the machine's own speed drifts.
        bare, ours = uvloop.run(bare_bot(Run())), uvloop.run(on_sqlite())
        runs = {
            "A bare bot that sends a board": uvloop.run(bare_bot(bare)),
            "SQLite": ours,
            "PostgreSQL": uvloop.run(on_postgres(cluster, shards=1)),
            "PostgreSQL, two shard processes": uvloop.run(on_postgres(cluster, shards=2)),
        }
    found = Table(f"{TABLES} tables", "Clicks a second", "Median", "99%", "Slowest", *PROCESSES)
    for name, run in runs.items():
        rate = run.clicks / run.seconds
        share = rate / (bare.clicks / bare.seconds)
        median, most, slowest = map(float, np.percentile(run.acknowledgements, [50, 99, 100]))
        costs = [run.ticks[kind] / os.sysconf("SC_CLK_TCK") / run.clicks for kind in PROCESSES]
        found.add(
            name,
            f"{rate:,.0f}" + f" ({share:.1%})" * (run is not bare),
            *map(duration, (median, most, slowest)),
            *(f"{cost * 1000:.2f} ms" if cost else "" for cost in costs),
            met=run is not ours or (share >= LEAST_SHARE and most < 1 and slowest < 3),
        )
    found.add("Target, for SQLite", f"{LEAST_SHARE:.0%}", "", "1 s", "3 s", *[""] * len(PROCESSES))

    first, last = ours.megabytes
    details = Table("On SQLite", "Measured", "Target")
    details.add("Clicks refused", f"{ours.refused:,} of {ours.clicks:,}", "")
    details.add("Clicks answered with an animation", f"{ours.animated:,}", "")
    memory = f"{first:.0f} MB, {last:.0f} MB", f"within {MOST_GROWTH:.0%}"
    details.add("Memory before and after them", *memory, met=last / first - 1 < MOST_GROWTH)
    found.lines += ["", *details.lines]
    found.missed += details.missed
    return found


def megabytes(pid: int) -> float:
    """Returns a process's memory, with its children's. One that has ended has none."""
    with suppress(FileNotFoundError, ProcessLookupError):
        return own_megabytes(pid) + sum(map(megabytes, children(pid)))
    return 0


def own_megabytes(pid: int) -> float:
    """This is the proportional set size, in which a page that is shared counts only in part."""
    found = re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0


def children(*pids: int) -> list[int]:
    lists = (path for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [int(child) for path in lists for child in path.read_text().split()]


def _ticks(pids: list[int]) -> int:
    """Counts user and kernel time, with that of the children that have ended."""
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(ticks) for fields in stats for ticks in fields[11:15])


@asynccontextmanager
async def running(
    program: Path = LAUNCH, folder: Path | None = None, servers: Sequence[int] = (SERVER,)
) -> AsyncIterator[tuple[FakeDiscord, int]]:
    async with FakeDiscord(servers) as fake, _process(fake, program, folder) as pid:
        yield fake, pid


@asynccontextmanager
async def _process(
    fake: FakeDiscord, program: Path = LAUNCH, folder: Path | None = None, **settings: str
) -> AsyncIterator[int]:
    settings |= {"PYTHONPATH": str(Path(__file__).parents[1]), "ODDHAT_LOG_LEVEL": "warning"}
    with tempfile.TemporaryDirectory() as scratch:
        folder = folder or Path(scratch)
        async with connected(fake, folder, program=program, log=None, **settings) as process:
            yield process.pid
            process.terminate()
            await process.wait()


async def bare_bot(run: Run) -> Run:
    async with running(Path(__file__).with_name("bare_bot.py")) as (fake, pid):

        async def click(number: int) -> None:
            interaction = fake.click(player(number), Message(number, Place(channel=number)), "ok")
            await fake.deliver(interaction)
            await interaction.acknowledged.wait()
            run.note(interaction)

        await run.measure(click, BARE_SECONDS, [pid])
    return run


async def on_sqlite() -> Run:
    run = Run()
    async with running() as (fake, pid):
        await run.measure(_games(fake, run), SQLITE_SECONDS, [pid])
    return run


async def on_postgres(cluster: Cluster, shards: int) -> Run:
    run, url = Run(), PostgresStore.empty(cluster.url).setting
    settings = {"ODDHAT_DATABASE": url, "ODDHAT_SHARD_COUNT": str(shards)}
    async with FakeDiscord(SERVERS) as fake, AsyncExitStack() as stack:
        bots = [
            await stack.enter_async_context(
                _process(fake, LAUNCH, None, **settings, ODDHAT_SHARDS=str(shard))
            )
            for shard in range(shards)
        ]
        await run.measure(_games(fake, run), POSTGRES_SECONDS, bots, [cluster.pid])
    return run


def _games(fake: FakeDiscord, run: Run) -> Callable[[int], Awaitable[None]]:
    """Each table plays every kind of game in turn, with new people each time."""
    fake.rate_limits.are_on = False
    games, numbers, rng, servers = count(), count(), random.Random(1), fake.gateway.servers

    async def play(channel: int) -> None:
        group = Group(fake, Place(servers[channel % len(servers)], channel), rng, PATIENCE_SECONDS)
        group.on_answer = run.note
        command, options, people = [*GAMES.values()][next(games) % len(GAMES)]
        fake.channels[channel].clear()
        await group.play(command, options, [player(next(numbers)) for _ in range(people)])

    return play
