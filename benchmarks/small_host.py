"""Measures the memory of all the processes together, and the pictures that are uploaded."""

import asyncio
import random
from itertools import count, cycle, islice
from typing import Any

from benchmarks.load import PATIENCE_SECONDS, megabytes, own_megabytes, running
from benchmarks.report import Table
from tests.process.crowd import GAMES, Group, player
from tests.process.fake_discord import Place

GAMES_PLAYED, MOST_MEGABYTES = 40, 300
ANALYSES: list[tuple[str, dict[str, Any]]] = [
    ("penney table", {"length": 10}),
    ("dice odds", {"dice": "grime", "rolls": 2}),
    ("island solve", {}),
]


def table() -> Table:
    return asyncio.run(_table())


async def _table() -> Table:
    found, numbers, rng = Table("A small host", "Measured", "Target"), count(1), random.Random(1)
    async with running() as (fake, pid):
        fake.rate_limits.are_on = False
        for command, options, people in islice(cycle(GAMES.values()), GAMES_PLAYED):
            group = Group(fake, Place(channel=next(numbers)), rng, PATIENCE_SECONDS)
            await group.play(command, options, [player(next(numbers)) for _ in range(people)])
        uploaded, kept = fake.pictures_uploaded, fake.pictures_kept
        for command, options in ANALYSES:
            await fake.slash(player(next(numbers)), command, **options)
        total, main = megabytes(pid), own_megabytes(pid)
    name = f"Memory after {GAMES_PLAYED} games and {len(ANALYSES)} analyses, in all processes"
    found.add(name, f"{total:.0f} MB", f"{MOST_MEGABYTES} MB", met=total < MOST_MEGABYTES)
    found.add("Of that, the main process", f"{main:.0f} MB", "")
    found.add("Pictures uploaded, and kept through an edit", f"{uploaded}, {kept}", "")
    again = fake.pictures_uploaded_again
    found.add("Uploaded to a message that had them", str(again), "0", met=not again)
    return found
