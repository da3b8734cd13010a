"""Shares the worker processes fairly: one job at a time for a person, and two for a server."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.runtime.workers import Workers
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.language import _

T = TypeVar("T")

MOST_FOR_A_USER, MOST_FOR_A_SERVER = 3, 40
"""Running or waiting."""
AT_ONCE_FOR_A_SERVER = 2


class WorkQueue:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._jobs = Counter[tuple[str, int]]()
        self._turns: WeakValueDictionary[tuple[str, int], asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, press: Press, job: Callable[[], T]) -> T:
        # Each person's DMs count as a server of their own.
        user, server = ("user", press.player.id), ("server", press.server_id or press.player.id)
        if self._jobs[user] >= MOST_FOR_A_USER:
            raise PuzzleError(_("I'm still working on your last few sums. Wait for those first."))
        if self._jobs[server] >= MOST_FOR_A_SERVER:
            raise PuzzleError(_("I have a lot of sums on the go for this server. Try again soon."))
        self._jobs += Counter([user, server])
        try:
            async with (
                self._turns.setdefault(user, asyncio.Semaphore(1)),
                self._turns.setdefault(server, asyncio.Semaphore(AT_ONCE_FOR_A_SERVER)),
            ):
                return await self._workers.run(job)
        finally:
            self._jobs -= Counter([user, server])
