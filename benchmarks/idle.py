"""Measures start-up and memory, with 1,000 open games that nobody is playing and with 10,000."""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.load import megabytes, running
from benchmarks.report import Table, duration
from tests.process.crowd import player

SIZES = (1000, 10_000)
ROUNDS = 5
READY_SECONDS = 2.5
"""discord.py waits two seconds for more servers before it says that it is ready."""
MOST_RATIO = 1.1

COPIES = """
CREATE TEMP TABLE n AS
    WITH RECURSIVE n(copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM n WHERE copy < :copies)
    SELECT * FROM n;
INSERT INTO subjects SELECT copy, kind, server_id, channel_id, copy, is_open, finished_at,
    json_set(record, '$.id', copy) FROM subjects, n;
INSERT INTO seats SELECT copy, user_id, server_id, finished_at FROM seats, n;
INSERT INTO deadlines SELECT kind, copy, server_id, due_at + copy, running_at FROM deadlines, n;
INSERT INTO boards (subject_id, server_id, wanted, anew, shown, message_id)
    SELECT copy, server_id, 1, 0, 1, copy FROM boards, n
"""


def table() -> Table:
    found = Table("Idle games", *(f"{size:,}" for size in SIZES), "Ratio", "Target")
    seconds, memory = zip(*asyncio.run(_best()), strict=True)
    for name, (few, many), show in [
        ("From launch to the first answer", seconds, duration),
        ("Memory", memory, "{:.1f} MB".format),
    ]:
        cells = [show(few), show(many), f"{many / few:.2f}", f"{MOST_RATIO}"]
        found.add(name, *cells, met=many / few <= MOST_RATIO)
    return found


async def _best() -> list[tuple[float, float]]:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [await _filled(Path(tempfile.mkdtemp(dir=scratch)), size) for size in SIZES]
        rounds = [[await _start(folder) for folder in folders] for _ in range(ROUNDS)]
    return [
        (min(s for s, _ in runs), min(m for _, m in runs)) for runs in zip(*rounds, strict=True)
    ]


async def _filled(folder: Path, games: int) -> Path:
    """Stores one real ranked match, at a day a turn, and copies of it."""
    async with running(folder=folder) as (fake, _):
        options = {"opponent": player(2), "mode": "ranked", "pace": "day"}
        board = await fake.slash(player(1), "dice duel", **options)
        await fake.ask(player(2), board, "Accept")
        await asyncio.sleep(0.5)
    with closing(sqlite3.connect(folder / "oddhat.db")) as connection, connection:
        for statement in COPIES.split(";"):
            connection.execute(statement, {"copies": games - 1})
        assert connection.execute("SELECT count(*) FROM deadlines").fetchall() == [(games,)]
    return folder


async def _start(folder: Path) -> tuple[float, float]:
    start = time.perf_counter()
    async with running(folder=folder) as (fake, pid):
        # This one writes, so it waits for the clocks to have had their downtime back.
        await fake.slash(player(1), "hats play")
        seconds = time.perf_counter() - start
        await asyncio.sleep(READY_SECONDS)
        return seconds, megabytes(pid)
