"""The real process under load on the loopback fake, beside a bot that only replies "ok"."""

import asyncio
import gc
import random
import re
import statistics
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import numpy as np

from benchmarks.report import Table, duration
from tests.process.crowd import GAMES, Group, is_shown, player
from tests.process.fake_discord import SERVER, FakeDiscord, Interaction, Message, Place
from tests.process.hosting import LAUNCH, connected

TABLES = 60
CLICKS = 50_000
WARM_CLICKS = 10_000
"""Memory is compared from here on, once the caches have filled."""
BARE_CLICKS = 20_000
PATIENCE_SECONDS = 4

LEAST_SHARE, MOST_GROWTH = 0.1, 0.05


@dataclass
class Run:
    pid: int
    clicks: int
    seconds: list[float] = field(default_factory=list)
    refused: int = 0
    megabytes: list[float] = field(default_factory=list)
    started_at: float = field(default_factory=time.perf_counter)
    rate: float = 0

    def note(self, interaction: Interaction) -> None:
        if self.rate:
            return
        self.seconds.append(interaction.seconds or PATIENCE_SECONDS)
        self.refused += bool(interaction.answer and not is_shown(interaction.answer))
        if len(self.seconds) in (WARM_CLICKS, self.clicks):
            self.megabytes.append(megabytes(self.pid))
        if len(self.seconds) == self.clicks:
            self.rate = self.clicks / (time.perf_counter() - self.started_at)

    async def until_done(self, table: Callable[[int], Awaitable[None]]) -> None:
        async def keep_going(number: int) -> None:
            while len(self.seconds) < self.clicks:
                await table(number)

        # The fake keeps every message, and a collector's pause here would count as the bot's.
        gc.disable()
        await asyncio.gather(*map(keep_going, range(1, TABLES + 1)))
        gc.enable()


def table() -> Table:
    # The bare bot runs before and after, in case the machine's own speed drifts.
    bare, ours, again = map(asyncio.run, (bare_bot(), oddhat(CLICKS), bare_bot()))
    bare.rate = statistics.harmonic_mean([bare.rate, again.rate])
    share, growth = ours.rate / bare.rate, ours.megabytes[1] / ours.megabytes[0] - 1
    found = Table(f"{TABLES} tables", "Oddhat", "A bare bot", "Target")
    rates = f"{ours.rate:,.0f} ({share:.0%})", f"{bare.rate:,.0f}", f"{LEAST_SHARE:.0%}"
    found.add("Clicks a second", *rates, met=share >= LEAST_SHARE)
    for name, centile, target in [
        ("median", 50, 0),
        ("99th percentile", 99, 1),
        ("slowest", 100, 3),
    ]:
        times = [float(np.percentile(run.seconds, centile)) for run in (ours, bare)]
        cells = [*map(duration, times), f"{target} s" if target else ""]
        found.add(f"Acknowledgement, {name}", *cells, met=not target or times[0] < target)
    found.add("Clicks refused", f"{ours.refused:,} of {len(ours.seconds):,}", "", "")
    memory = f"{ours.megabytes[0]:.0f} MB, {ours.megabytes[1]:.0f} MB"
    name = f"Memory after {WARM_CLICKS:,} and {CLICKS:,} clicks"
    found.add(name, memory, "", f"within {MOST_GROWTH:.0%}", met=growth < MOST_GROWTH)
    return found


def megabytes(pid: int) -> float:
    """With its child processes."""
    resident = re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    assert resident is not None
    return int(resident[1]) / 1000 + sum(map(megabytes, map(int, children)))


@asynccontextmanager
async def running(
    program: Path = LAUNCH, folder: Path | None = None, servers: Sequence[int] = (SERVER,)
) -> AsyncIterator[tuple[FakeDiscord, int]]:
    with tempfile.TemporaryDirectory() as scratch:
        root = str(Path(__file__).parents[1])
        async with (
            FakeDiscord(servers) as fake,
            connected(
                fake,
                folder or Path(scratch),
                program=program,
                log=None,
                PYTHONPATH=root,
                ODDHAT_LOG_LEVEL="warning",
            ) as process,
        ):
            yield fake, process.pid
            process.terminate()
            await process.wait()


async def bare_bot() -> Run:
    async with running(Path(__file__).with_name("bare_bot.py")) as (fake, pid):
        run = Run(pid, BARE_CLICKS)

        async def click(number: int) -> None:
            interaction = fake.click(player(number), Message(number, Place(channel=number)), "ok")
            await fake.deliver(interaction)
            await interaction.acknowledged.wait()
            run.note(interaction)

        await run.until_done(click)
        return run


async def oddhat(clicks: int) -> Run:
    """Each table plays every kind of game in turn, with new people each time."""
    async with running() as (fake, pid):
        run, games, numbers, rng = Run(pid, clicks), count(), count(), random.Random(1)

        async def play(channel: int) -> None:
            group = Group(fake, Place(channel=channel), rng, PATIENCE_SECONDS)
            group.on_answer = run.note
            command, options, people = [*GAMES.values()][next(games) % len(GAMES)]
            fake.channels[channel].clear()
            await group.play(command, options, [player(next(numbers)) for _ in range(people)])

        await run.until_done(play)
        return run
