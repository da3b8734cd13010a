import asyncio
import os
import signal
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from bot.runtime import child
from bot.runtime import workers as limits
from puzzles import PuzzleError, penney
from tests.bot.plays import duel
from tests.command_line import python
from tests.process.fake_discord import until

with_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")


@pytest.fixture
def one_worker(monkeypatch):
    monkeypatch.setattr(limits, "PROCESSES", 1)
    with limits.Workers() as workers:
        yield workers


def wait_for_file(path):
    while not path.exists():
        time.sleep(0.01)


async def test_games_and_other_sums_go_on_beside_a_long_job(workers, alice, bob, tmp_path):
    long_job = asyncio.create_task(workers.run(partial(wait_for_file, tmp_path / "done")))
    assert "pick a run" in (await duel(alice, bob)).text
    assert "7/8" in (await alice.run("penney odds", patterns="THH HHH")).text
    assert not long_job.done()
    (tmp_path / "done").touch()
    await long_job


async def test_a_refusal_in_a_worker_reaches_the_caller(workers):
    with pytest.raises(PuzzleError, match="from 1 to 10"):
        await workers.run(partial(penney.table, 99))


@with_signals
async def test_a_job_that_takes_too_long_is_killed(one_worker, monkeypatch):
    workers = one_worker
    before = await workers.run(os.getpid)
    with monkeypatch.context() as patch:
        patch.setattr(limits, "MOST_SECONDS", 0.5)
        with pytest.raises(PuzzleError, match="too big"):
            await workers.run(partial(time.sleep, 600))
    with pytest.raises(ProcessLookupError):
        os.kill(before, 0)
    assert await workers.run(os.getpid) != before


@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited only on Linux")
async def test_a_job_that_takes_too_much_memory_is_refused(workers):
    with pytest.raises(PuzzleError, match="too big"):
        await workers.run(partial(bytes, 2 * child.MOST_BYTES))


@with_signals
async def test_a_worker_that_dies_busy_or_idle_is_replaced(one_worker):
    workers = one_worker
    with pytest.raises(child.DiedError):
        await workers.run(partial(os._exit, 1))
    idle = await workers.run(os.getpid)
    os.kill(idle, signal.SIGKILL)
    assert await workers.run(os.getpid) != idle


@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited only on Linux")
async def test_a_worker_that_a_job_has_made_large_or_left_busy_is_replaced(one_worker):
    """The jobs are text, since importing this file would make a worker large."""
    jobs = {
        "b'x' * 1000": False,
        f"b'x' * {limits.MOST_GROWTH + 2**24}": True,
        "import threading as t; t.Thread(target=t.Event().wait, daemon=True).start()": True,
    }
    for job, is_replaced in jobs.items():
        before = await one_worker.run(os.getpid)
        await one_worker.run(partial(exec, job, {}))
        assert (await one_worker.run(os.getpid) != before) == is_replaced


async def test_closing_does_not_wait_for_a_job(tmp_path):
    with limits.Workers() as workers:
        await workers.run(int)
        job = asyncio.create_task(workers.run(partial(wait_for_file, tmp_path / "never")))
        await asyncio.sleep(0.05)
    with pytest.raises((child.DiedError, asyncio.CancelledError)):
        await job


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
async def test_a_worker_does_not_outlive_a_killed_bot(tmp_path):
    program = (
        "import asyncio, os; from bot.runtime.workers import Workers; workers = Workers();"
        "print(asyncio.run(workers.run(os.getpid)), flush=True); os.kill(os.getpid(), 9)"
    )
    async with python("-c", program, folder=tmp_path) as process:
        command_line = Path(f"/proc/{int(await process.stdout.readline())}/cmdline")

        def is_gone():
            try:
                return not command_line.read_bytes()
            except OSError:
                return True

        assert await process.wait() == -signal.SIGKILL
        await until(is_gone)
