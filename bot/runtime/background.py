"""Runs tasks that nobody awaits, logs their failures, and finishes them before the bot exits."""

import asyncio
import logging
from collections.abc import Callable, Coroutine

from bot.runtime.errors import StoreError

log = logging.getLogger(__name__)

Work = Callable[[], Coroutine[object, object, None]]

GRACE_SECONDS = 5


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self.closing = False

    def soon(self, work: Work) -> asyncio.Task[None]:
        self.wait_on_close(task := asyncio.create_task(_logged(work)))
        return task

    def later(self, seconds: float, work: Work) -> asyncio.Handle:
        """Start work after a delay, unless the bot is closing by then."""

        def start() -> None:
            if not self.closing:
                self.soon(work)

        loop = asyncio.get_running_loop()
        return loop.call_later(seconds, start) if seconds > 0 else loop.call_soon(start)

    def wait_on_close(self, task: asyncio.Task[object]) -> None:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        """Give running work, and what it starts, a few seconds. Cancel the rest."""
        self.closing = True
        try:
            async with asyncio.timeout(GRACE_SECONDS):
                while self._tasks:
                    await asyncio.wait(self._tasks)
        except TimeoutError:
            for task in self._tasks:
                task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=1)


async def _logged(work: Work) -> None:
    try:
        await work()
    except StoreError as error:
        log.error("Background work failed, because the database did: %s", error)
    except Exception:
        log.exception("Background work failed")
