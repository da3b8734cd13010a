import asyncio
import os
import signal
from functools import partial

import pytest

from bot.app import screens_of
from bot.features.table.screens import frame as table_screen
from bot.runtime import job_process
from bot.runtime.job_process import JobProcess
from tests.bot.screens.test_screens import SCREENS, tables_of_a_game
from tests.process.fake_discord import until
from tests.variants import VARIANTS


async def test_it_draws_every_game_as_a_thread_would_and_outlasts_its_process():
    async with JobProcess(screens_of) as process:
        assert await process.run(os.getpid) == os.getpid()
        await until(lambda: process.is_ready)
        for variant in ("penney", "dice, ranked", "hats, pass", "endless", "island"):
            *_, table = tables_of_a_game(*VARIANTS[variant])
            board = partial(table_screen.board, SCREENS[table.game.name], table)
            assert await process.run(board) == board()
        with pytest.raises(ZeroDivisionError):
            await process.run(partial(divmod, 1, 0))

        first = await process.run(os.getpid)
        assert first != os.getpid()
        os.kill(first, signal.SIGKILL)
        for _ in range(2):
            assert await process.run(board) == board()
        await until(lambda: process.is_ready)
        assert await process.run(os.getpid) not in (first, os.getpid())


async def test_a_process_that_hangs_is_replaced_and_the_jobs_behind_it_are_done(monkeypatch):
    async with JobProcess(int) as process:
        await process.run(int)
        await until(lambda: process.is_ready)
        hung = await process.run(os.getpid)
        os.kill(hung, signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setattr(job_process, "MOST_SECONDS", 0.5)
            jobs = process.run(int), process.run(partial(abs, -7))
            first, second = await asyncio.gather(*jobs, return_exceptions=True)
        assert (type(first), second) == (TimeoutError, 7)
        await process.run(int)
        await until(lambda: process.is_ready)
        assert await process.run(os.getpid) not in (hung, os.getpid())
