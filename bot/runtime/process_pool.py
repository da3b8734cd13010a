"""Child processes that run jobs under limits of time and memory. Pebble kills a job that hangs."""

import asyncio
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Self, TypeVar

import numpy  # noqa: F401 (loaded before the memory limit is set)
import pebble

T = TypeVar("T")

MOST_BYTES = 2**30


class ProcessPool:
    """Its processes start with the first job."""

    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._pool: pebble.ProcessPool | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool is not None:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()

    async def run_within(self, seconds: float, job: Callable[[], T]) -> T:
        """The job and its result are pickled. It must be pure, since it may be run twice.

        Raises TimeoutError, MemoryError, or BrokenProcessPool if its process dies.
        """
        try:
            return await self._submit(seconds, job)
        except BrokenProcessPool:
            # Pebble gives up a whole pool when a process dies between jobs.
            return await self._submit(seconds, job)
        except pebble.ProcessExpired as error:
            raise BrokenProcessPool(error) from None

    def _submit(self, seconds: float, job: Callable[[], T]) -> "asyncio.Future[T]":
        if self._pool is None or not self._pool.active:
            self.__exit__()
            spawn = multiprocessing.get_context("spawn")
            self._pool = pebble.ProcessPool(self._processes, initializer=_confine, context=spawn)
        return asyncio.wrap_future(self._pool.schedule(job, timeout=seconds))


def _confine() -> None:
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    if sys.platform == "linux":
        import resource  # noqa: PLC0415 (not on Windows)

        # The limit is on top of what numpy reserves as it loads, which grows with the cores.
        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + MOST_BYTES, in_use + MOST_BYTES))


def _end_with_the_bot() -> None:
    """A bot that is killed outright cannot tell its children to stop."""
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(1)
