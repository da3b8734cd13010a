"""Counts each game's requests, and those that count toward Discord's global limit."""

import asyncio
import random
from collections import Counter
from itertools import count

from benchmarks.load import PATIENCE_SECONDS, running
from benchmarks.report import Table
from bot.delivery.pinger import PING_AFTER_SECONDS
from tests.process.crowd import GAMES, Group, player
from tests.process.fake_discord import FakeDiscord, Place

REPEATS = 10
PAUSE_SECONDS = PING_AFTER_SECONDS + 0.5
"""Players wait before each click, so that no edit is merged and every ping is sent."""

MOST_LIMITED = 1


def table() -> Table:
    found = Table("One game", "First responses", "Others by token", "Limited", "Target")
    for name, made in asyncio.run(_requests()).items():
        exempt = [made.pop(kind, 0) for kind in ("interactions", "webhooks")]
        means = [requests / REPEATS for requests in (*exempt, made.total())]
        cells = [f"{mean:.1f}" for mean in means]
        found.add(name, *cells, str(MOST_LIMITED), met=means[-1] <= MOST_LIMITED)
    return found


async def _requests() -> dict[str, Counter[str]]:
    """All the games are played at once, each kind in a server of its own."""
    numbers = count(1)

    async def play(
        fake: FakeDiscord, server: int, command: str, options: dict[str, object], people: int
    ) -> None:
        number = next(numbers)
        group = Group(fake, Place(server, number), random.Random(number), PATIENCE_SECONDS)
        group.pause = PAUSE_SECONDS
        await group.play(command, options, [player(next(numbers)) for _ in range(people)])

    async with running(servers=range(1, len(GAMES) + 1)) as (fake, _):
        kinds = [*enumerate(GAMES.values(), 1)] * REPEATS
        await asyncio.gather(*(play(fake, server, *game) for server, game in kinds))
        await asyncio.sleep(1)
        return {name: fake.requests[server] for server, name in enumerate(GAMES, 1)}
