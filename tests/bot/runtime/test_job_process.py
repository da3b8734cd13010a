import os
import signal
from functools import partial

import pytest

from bot.app import screens_of
from bot.features.table.screens import frame as table_screen
from bot.runtime.job_process import JobProcess
from tests.bot.screens.test_screens import SCREENS, tables_of_a_game
from tests.process.fake_discord import until
from tests.variants import VARIANTS


async def test_it_draws_every_game_as_a_thread_would_and_outlasts_its_process():
    with JobProcess(screens_of) as process:
        assert await process.run(os.getpid) == os.getpid()
        await until(process._warming.done)
        for variant in ("penney", "dice, ranked", "hats, pass", "endless", "island"):
            *_, table = tables_of_a_game(*VARIANTS[variant])
            board = partial(table_screen.board, SCREENS[table.game.name], table)
            assert await process.run(board) == board()
        with pytest.raises(ZeroDivisionError):
            await process.run(partial(divmod, 1, 0))

        first = await process.run(os.getpid)
        assert first != os.getpid()
        os.kill(first, signal.SIGKILL)
        assert await process.run(board) == board()
        await until(process._warming.done)
        assert await process.run(os.getpid) not in (first, os.getpid())
