"""Times a challenge's entry and its board, from the press to the answer, as entrants grow."""

import asyncio
import random
import tempfile
import time
from fractions import Fraction
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.report import Table, duration
from bot.league.rhythm import week_of
from bot.panels.records import service as records
from bot.runtime.workers import Workers
from bot.tables.player import Player
from puzzles.hats.plans.problem import Grade
from tests.club import Club
from tests.stores import FileStore

ENTRANTS, ROUNDS, MOST_RATIO = (200, 2000), 30, 2


def table() -> Table:
    with Workers() as workers:
        few, many = (asyncio.run(_timed(entrants, workers)) for entrants in ENTRANTS)
    result = Table("Median", *(f"{n:,} entrants" for n in ENTRANTS), "Ratio", "Target")
    for name, seconds in few.items():
        ratio = many[name] / seconds
        cells = duration(seconds), duration(many[name]), f"{ratio:.1f}x", f"{MOST_RATIO}x"
        result.add(name, *cells, met=ratio <= MOST_RATIO)
    return result


async def _timed(entrants: int, workers: Workers) -> dict[str, float]:
    """Whoever is timed comes last, which is the rank that takes the longest count."""
    times: dict[str, list[float]] = {"The puzzle": [], "An entry": [], "The board": []}
    with tempfile.TemporaryDirectory() as folder:
        async with Club.open(FileStore(Path(folder) / "bench.db"), workers) as club:
            await _fill(club, entrants)
            for number in range(ROUNDS):
                person, marks = club.person(f"Last {number}"), [time.perf_counter()]
                panel = await person.run("strategy challenge")
                marks.append(time.perf_counter())
                graded = await person.type("0", on=panel)
                marks.append(time.perf_counter())
                board = await person.press("Boards", graded)
                marks.append(time.perf_counter())
                assert f"{entrants + number + 1:,} entrants" in board.text
                for each, start, end in zip(times.values(), marks, marks[1:], strict=False):
                    each.append(end - start)
    return {name: median(each) for name, each in times.items()}


async def _fill(club: Any, entrants: int) -> None:
    rng, key = random.Random(0), f"week {week_of(club.now)}"
    async with club.env.bot.database.write(club.channel.guild.id) as tx:
        for number in range(1, entrants + 1):
            grade = Grade(Fraction(rng.randrange(7000, 9000), 10**4), 0, (), (), True, 50)
            await records.enter(tx, key, Player(number, f"P{number}"), "0" * 500, grade, club.now)
