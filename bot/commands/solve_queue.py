"""Shares the solver's one process fairly."""

from collections import Counter
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.runtime.workers import Workers
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.language import _

T = TypeVar("T")

MOST_FOR_A_SERVER = 3
"""Running or waiting. A person has one."""


class SolveQueue:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._jobs = Counter[tuple[str, int]]()

    async def run(
        self, press: Press, job: Callable[[], T], on_start: Callable[[], Awaitable[None]]
    ) -> T:
        """`on_start` is called once the job has a place, to show that it is being worked on."""
        # Each person's DMs count as a server of their own.
        user, server = ("user", press.player.id), ("server", press.server_id or press.player.id)
        if self._jobs[user]:
            raise PuzzleError(_("I'm still solving your last puzzle. Wait for that one first."))
        if self._jobs[server] >= MOST_FOR_A_SERVER:
            raise PuzzleError(_("I'm solving several puzzles for this server. Try again soon."))
        self._jobs += Counter([user, server])
        try:
            await on_start()
            return await self._workers.solve(job)
        finally:
            self._jobs -= Counter([user, server])
