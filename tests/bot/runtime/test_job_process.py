import asyncio
import os
import signal
import sys
from functools import partial

import pytest

from bot.features.table.screens import frame as table_screen
from bot.runtime import child, job_process
from bot.runtime.job_process import JobProcess
from bot.runtime.workers import warm_up
from tests.bot.runtime.test_workers import with_signals
from tests.bot.screens.test_screens import SCREENS, tables_of_a_game
from tests.variants import VARIANTS


@pytest.fixture
async def process():
    async with JobProcess(warm_up) as process:
        yield process


async def test_it_draws_every_game_as_a_thread_would(process):
    for variant in ("penney", "dice, ranked", "hats, pass", "endless", "island"):
        *_, table = tables_of_a_game(*VARIANTS[variant])
        board = partial(table_screen.board, SCREENS[table.game.name], table)
        assert await process.run(board) == board()
    with pytest.raises(ZeroDivisionError):
        await process.run(partial(divmod, 1, 0))


@with_signals
async def test_no_job_runs_in_the_bot_while_its_process_starts_or_after_it_dies(process):
    first = await process.run(os.getpid)
    os.kill(first, signal.SIGKILL)
    [second] = {*await asyncio.gather(*(process.run(os.getpid) for _ in range(3)))}
    assert len({first, second, os.getpid()}) == 3


async def test_a_job_that_kills_two_processes_fails_alone(process):
    jobs = map(process.run, [partial(abs, -1), partial(os._exit, 1), partial(abs, -7)])
    before, deadly, after = await asyncio.gather(*jobs, return_exceptions=True)
    assert (before, type(deadly), after) == (1, child.DiedError, 7)


@with_signals
async def test_a_process_that_hangs_is_replaced_and_the_jobs_behind_it_are_done(
    process, monkeypatch
):
    hung = await process.run(os.getpid)
    os.kill(hung, signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(job_process, "MOST_SECONDS", 0.5)
        first, second = (asyncio.create_task(process.run(job)) for job in (int, os.getpid))
        with pytest.raises(TimeoutError):
            await first
    assert await second not in (hung, os.getpid())


@pytest.mark.skipif(sys.platform != "linux", reason="memory is limited only on Linux")
async def test_a_process_that_a_job_leaves_large_is_replaced(process, caplog):
    swell = f"b'x' * {job_process.MOST_GROWTH + 2**24} and __import__('os').getpid()"
    large, fresh = await asyncio.gather(
        process.run(partial(eval, swell, {})), process.run(os.getpid)
    )
    assert len({large, fresh, os.getpid()}) == 3
    assert not caplog.records
