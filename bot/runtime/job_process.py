"""Draws boards and panels in a process of its own, so that drawing never holds up a press.

A thread would do the same work, but would fight the event loop for Python's one lock.
"""

import asyncio
import importlib
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Protocol, Self, TypeVar

from bot.runtime.workers import follow_the_bot

log = logging.getLogger(__name__)

T = TypeVar("T")


class RunJob(Protocol):
    """Runs a job off the event loop. The job and its result may be pickled."""

    async def __call__(self, job: Callable[[], T], /) -> T: ...


class JobProcess:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

    async def draw(self, job: Callable[[], T], /) -> T:
        """A thread stands in while the process starts, or if it has died."""
        pool = self._pool or self._start()
        try:
            if self._warming.done():
                return await asyncio.get_running_loop().run_in_executor(pool, job)
        except BrokenProcessPool:
            if pool is self._pool:
                log.warning("The drawing process has died. Starting another.")
                pool.shutdown(wait=False)
                self._start()
        return await asyncio.to_thread(job)

    def _start(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, context, initializer=follow_the_bot)
        self._warming = self._pool.submit(_warm_up)
        return self._pool


def _warm_up() -> None:
    importlib.import_module("bot.app")
