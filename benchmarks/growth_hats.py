"""Measures what a line of hats costs the real process, with a person in every seat."""

import asyncio
import random
from itertools import count
from pathlib import Path
from typing import NamedTuple

from benchmarks.load import PATIENCE_SECONDS, children, running
from tests.process.crowd import Group, player
from tests.process.fake_discord import SERVER, FakeDiscord, Place

ROUNDS = 3
WARM_UP_SECONDS = 3
"""The child processes get this long to start."""
SETTLING_SECONDS = 0.3

_numbers = count(1)


class Cost(NamedTuple):
    seconds: float
    uploaded: int


async def costs(sizes: list[int]) -> list[Cost]:
    """Returns the least time and the least upload for each size. The sizes take turns."""
    async with running() as (fake, pid):
        fake.rate_limits.are_on = False
        await _play(fake, pid, min(sizes))
        await asyncio.sleep(WARM_UP_SECONDS)
        await _play(fake, pid, min(sizes))
        rounds = [[await _play(fake, pid, size) for size in sizes] for _ in range(ROUNDS)]
    return [
        Cost(min(run.seconds for run in runs), min(run.uploaded for run in runs))
        for runs in zip(*rounds, strict=True)
    ]


async def _play(fake: FakeDiscord, pid: int, size: int) -> Cost:
    place, sent = Place(SERVER, next(_numbers)), []
    fake.on_request = lambda request: sent.append(request.content_length or 0)
    host, *others = (player(next(_numbers)) for _ in range(size))
    before = _processor_seconds(pid)
    board = await fake.slash(host, "hats play", place)
    for person in others:
        await fake.ask(person, board, "Join")
    await fake.ask(host, board, "Start")
    await fake.ask(host, board, "Deal")
    group = Group(fake, place, random.Random(place.channel), PATIENCE_SECONDS)
    await group.finish()
    await asyncio.sleep(SETTLING_SECONDS)
    assert len(group.moves) == size
    assert "Rematch" in board.buttons
    return Cost(_processor_seconds(pid) - before, sum(sent))


def _processor_seconds(pid: int) -> float:
    """Counts all of a process's threads, and its child processes."""
    threads = Path(f"/proc/{pid}/task").iterdir()
    own = sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9
    return own + sum(map(_processor_seconds, children(pid)))
