"""Measures the memory of all the processes together, and the pictures that are uploaded."""

import asyncio
import random
import re
from collections.abc import Iterator
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

from benchmarks.load import PATIENCE_SECONDS, children, running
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
        sizes = [*_proportional(pid)]
    name = (
        f"Memory after {GAMES_PLAYED} games and {len(ANALYSES)} analyses, in {len(sizes)} processes"
    )
    found.add(name, f"{sum(sizes):.0f} MB", f"{MOST_MEGABYTES} MB", met=sum(sizes) < MOST_MEGABYTES)
    found.add("Of that, the main process", f"{sizes[0]:.0f} MB", "")
    found.add("Pictures uploaded, and kept through an edit", f"{uploaded}, {kept}", "")
    again = fake.pictures_uploaded_again
    found.add("Uploaded to a message that had them", str(again), "0", met=not again)
    return found


def _proportional(pid: int) -> Iterator[float]:
    """Yields each process's share of the pages that it uses, in megabytes."""
    found = re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())
    yield int(found[1]) * 1024 / 1e6 if found else 0
    for child in children(pid):
        yield from _proportional(child)
