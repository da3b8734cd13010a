"""Shares the solver's one process fairly."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.commands.turns import Turns
from bot.runtime.workers import Workers
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.language import _

T = TypeVar("T")

MOST_FOR_A_SERVER = 3
"""This counts the solves that are running or waiting. A person may have one."""


class SolveQueue:
    def __init__(self, workers: Workers) -> None:
        self._workers, self._turns = workers, Turns()

    async def run(
        self, press: Press, job: Callable[[], T], on_start: Callable[[], Awaitable[None]]
    ) -> T:
        """`on_start` is called once the job has a place, to show that it is being worked on."""
        of_user, of_server, __ = self._turns.jobs(press)
        if of_user:
            raise PuzzleError(_("I'm still solving your last puzzle. Wait for that one first."))
        if of_server >= MOST_FOR_A_SERVER:
            raise PuzzleError(_("I'm solving several puzzles for this server. Try again soon."))
        with self._turns.counting(press):
            await on_start()
            async with self._turns.taking(press):
                return await self._workers.solve(job)
