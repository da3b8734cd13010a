"""Heavy work, in processes of its own with limits on time and memory, so that games never wait."""

import asyncio
import importlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path
from queue import LifoQueue
from typing import Self, TypeVar

from bot.runtime import metrics
from puzzles import PuzzleError

T = TypeVar("T")

PROCESSES = 2
MOST_JOBS = 20
"""Running or waiting."""
MOST_SECONDS = 30
MOST_BYTES = 2**30


class Workers:
    def __init__(self) -> None:
        self._workers = [_Worker() for _ in range(PROCESSES)]
        # Last in, first out: a second process starts only once the first has been found busy.
        self._idle = LifoQueue[_Worker]()
        for worker in self._workers:
            self._idle.put(worker)
        self._minders = ThreadPoolExecutor(PROCESSES)
        self._jobs = 0
        metrics.QUEUE_DEPTH.set_function(lambda: self._jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._minders.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.kill()
        self._minders.shutdown()

    async def run(self, job: Callable[[], T]) -> T:
        """The job and its result are pickled."""
        if self._jobs >= MOST_JOBS:
            raise PuzzleError("I have too many sums on the go. Please try again in a minute.")
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._minders, self._mind, job)
        finally:
            self._jobs -= 1

    def _mind(self, job: Callable[[], T]) -> T:
        worker = self._idle.get()
        try:
            return worker.run(job)
        finally:
            self._idle.put(worker)


class _Worker:
    """One process in a pool of its own, so that killing it costs no other job."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    def run(self, job: Callable[[], T]) -> T:
        try:
            return self._ready().submit(job).result(MOST_SECONDS)
        except (TimeoutError, MemoryError):
            self.kill()
            raise PuzzleError(
                "That is too big for me to work out. Try something smaller."
            ) from None

    def kill(self) -> None:
        pool, pid, self._pool, self._pid = self._pool, self._pid, None, None
        if pool is not None:
            if pid is not None:
                with suppress(OSError):
                    os.kill(pid, signal.SIGTERM)
            pool.shutdown(cancel_futures=True)

    def _ready(self) -> ProcessPoolExecutor:
        """A pool whose process has just answered: a new one, if the last has died."""
        if self._pool is not None:
            try:
                self._pid = self._pool.submit(os.getpid).result(MOST_SECONDS)
            except BrokenProcessPool:
                self._pid = None
                self.kill()
            else:
                return self._pool
        context = multiprocessing.get_context("spawn")
        self._pool = pool = ProcessPoolExecutor(1, context, initializer=_confine)
        self._pid = pool.submit(os.getpid).result()
        return pool


def follow_the_bot() -> None:
    """For a child process: end when the bot does, and only then."""
    # Ctrl-C reaches every process in the terminal, but closing is the bot's to do.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _confine() -> None:
    follow_the_bot()
    if sys.platform == "linux":
        import resource  # noqa: PLC0415 (not on Windows)

        # The limit is on top of what numpy reserves as it loads, which grows with the cores.
        importlib.import_module("numpy")
        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + MOST_BYTES, in_use + MOST_BYTES))


def _end_with_the_bot() -> None:
    """A bot that is killed outright cannot tell its workers to stop."""
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(1)
