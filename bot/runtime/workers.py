"""The processes for analysis and grading, whose jobs players choose and can make very large."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import Self, TypeVar

import pebble

from bot.runtime import child_limits, metrics
from puzzles import PuzzleError, language
from puzzles.language import _

T = TypeVar("T")

MOST_JOBS = 20
"""Running or waiting."""
MOST_SECONDS = 30


class Workers:
    """The processes start with the first job. Pebble kills one whose job takes too long."""

    def __init__(self, processes: int = 2, *, for_solving: bool = False) -> None:
        self._processes, self._jobs = processes, 0
        self._pool: pebble.ProcessPool | None = None
        self._start = child_limits.confine_and_yield if for_solving else child_limits.confine
        self._solver = None if for_solving else Workers(1, for_solving=True)
        if not for_solving:
            metrics.QUEUE_DEPTH.set_function(lambda: self._jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()
        if self._solver:
            self._solver.__exit__()

    async def solve(self, job: Callable[[], T]) -> T:
        """Like `run`, but in a process of its own, since a search takes all the time it gets."""
        return await (self._solver or self).run(job)

    def _stop(self) -> None:
        if self._pool is not None:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()

    async def run(self, job: Callable[[], T]) -> T:
        """The job and its result are pickled. It must be pure, since it may be run twice."""
        if self._jobs >= MOST_JOBS:
            raise PuzzleError(_("I have too many sums on the go. Please try again in a minute."))
        self._jobs += 1
        try:
            try:
                return await self._submit(job)
            except BrokenProcessPool:
                # Pebble gives up its whole pool when a process dies between jobs.
                return await self._submit(job)
        except (TimeoutError, MemoryError):
            raise PuzzleError(
                _("That is too big for me to work out. Try something smaller.")
            ) from None
        except pebble.ProcessExpired as error:
            raise BrokenProcessPool(error) from None
        finally:
            self._jobs -= 1

    async def _submit(self, job: Callable[[], T]) -> T:
        if self._pool is None or not self._pool.active:
            self._stop()
            self._pool = pebble.ProcessPool(
                self._processes,
                initializer=self._start,
                context=multiprocessing.get_context("spawn"),
            )
        return await asyncio.wrap_future(
            self._pool.schedule(language.carried(job), timeout=MOST_SECONDS)
        )
