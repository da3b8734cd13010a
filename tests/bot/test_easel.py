import os
import signal
from functools import partial

import pytest

from bot.features.table.screens import frame as table_screen
from bot.runtime.job_process import JobProcess
from tests.bot.test_screens import SCREENS, tables_of_a_game
from tests.process.fake_discord import until
from tests.variants import VARIANTS


async def test_it_draws_every_game_as_a_thread_would_and_outlasts_its_process():
    with JobProcess() as easel:
        assert await easel.draw(os.getpid) == os.getpid()
        await until(easel._warming.done)
        for variant in ("penney", "dice, ranked", "hats, pass", "endless", "island"):
            *_, table = tables_of_a_game(*VARIANTS[variant])
            board = partial(table_screen.board, SCREENS[table.game.name], table)
            assert await easel.draw(board) == board()
        with pytest.raises(ZeroDivisionError):
            await easel.draw(partial(divmod, 1, 0))

        first = await easel.draw(os.getpid)
        assert first != os.getpid()
        os.kill(first, signal.SIGKILL)
        assert await easel.draw(board) == board()
        await until(easel._warming.done)
        assert await easel.draw(os.getpid) not in (first, os.getpid())
