"""Makes screens with still pictures while drawing is behind, and with none while it is stuck."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from bot.runtime.job_process import RunJob
from bot.runtime.workers import Workers
from bot.screens.pictures.canvas import Detail, at_most
from puzzles.haste import NoTimeError, in_haste

T = TypeVar("T")

PATIENCE_SECONDS = 3
MOST_WAITING_TO_ANIMATE = 4


class Drawing:
    def __init__(self, run: RunJob, workers: Workers) -> None:
        self._run, self._workers, self._waiting = run, workers, 0
        self._overdue: set[asyncio.Task[object]] = set()

    async def draw(self, job: Callable[[], T], /) -> T:
        try:
            return await self._draw(partial(in_haste, job))
        except NoTimeError:
            return await self._workers.solve(job)

    async def _draw(self, job: Callable[[], T]) -> T:
        if not self._overdue:
            if self._waiting >= MOST_WAITING_TO_ANIMATE:
                job = partial(at_most, Detail.STILL, job)
            drawn = asyncio.create_task(self._run(job))
            self._waiting += 1
            try:
                await asyncio.wait([drawn], timeout=PATIENCE_SECONDS)
            finally:
                self._waiting -= 1
            if drawn.done():
                return drawn.result()
            self._overdue.add(drawn)
            drawn.add_done_callback(self._discard)
        return await self._workers.run(partial(at_most, Detail.NONE, job))

    def _discard(self, drawn: asyncio.Task[object]) -> None:
        self._overdue.remove(drawn)
        # Its screen has gone out already, so only asyncio's warning of an unread error is left.
        if not drawn.cancelled():
            drawn.exception()
