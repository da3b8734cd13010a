"""One process for short jobs that a press waits for. One of them draws, and one plays the bots.

A thread could do the same work, but would compete with the event loop for the interpreter's lock.
"""

import asyncio
from collections.abc import Callable
from typing import Protocol, TypeVar

from bot.runtime.process_pool import ProcessPool

T = TypeVar("T")

MOST_SECONDS = 10
START_SECONDS = 60


class RunJob(Protocol):
    """Runs a pure job off the event loop. The job and its result may be pickled."""

    async def __call__(self, job: Callable[[], T], /) -> T: ...


class JobProcess(ProcessPool):
    def __init__(self, warm_up: Callable[[], object]) -> None:
        """`warm_up` is its first job, and should import what the others will need."""
        super().__init__(1)
        self._warm_up = warm_up
        self._warming: asyncio.Task[object] | None = None

    async def run(self, job: Callable[[], T], /) -> T:
        """A thread stands in while the process first starts."""
        if self._warming is None:
            self._warming = asyncio.create_task(self.run_within(START_SECONDS, self._warm_up))
        if not self._warming.done():
            return await asyncio.to_thread(job)
        return await self.run_within(MOST_SECONDS, job)
