"""Makes screens without their pictures while the drawing process is stuck or far behind."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from bot.runtime.job_process import RunJob
from bot.screens.pictures import canvas

T = TypeVar("T")

PATIENCE_SECONDS = 3


class Drawing:
    def __init__(self, run: RunJob) -> None:
        self._run = run
        self._overdue: set[asyncio.Task[object]] = set()

    async def draw(self, job: Callable[[], T], /) -> T:
        if not self._overdue:
            drawn = asyncio.create_task(self._run(job))
            await asyncio.wait([drawn], timeout=PATIENCE_SECONDS)
            if drawn.done():
                return drawn.result()
            self._overdue.add(drawn)
            drawn.add_done_callback(self._discard)
        return await asyncio.to_thread(_without_pictures, job)

    def _discard(self, drawn: asyncio.Task[object]) -> None:
        self._overdue.remove(drawn)
        # Its screen has gone out already, so only asyncio's warning of an unread error is left.
        if not drawn.cancelled():
            drawn.exception()


def _without_pictures(job: Callable[[], T]) -> T:
    # asyncio gives each thread's job a copy of the context, so nothing else is affected.
    canvas.is_drawing.set(False)
    return job()
