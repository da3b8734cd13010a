"""The processes for analysis and grading, whose jobs players choose and can make very large."""

from collections.abc import Callable
from typing import TypeVar

from bot.runtime import metrics
from bot.runtime.process_pool import ProcessPool
from puzzles import PuzzleError

T = TypeVar("T")

MOST_JOBS = 20
"""Running or waiting."""
MOST_SECONDS = 30


class Workers(ProcessPool):
    def __init__(self, processes: int = 2) -> None:
        super().__init__(processes)
        self._jobs = 0
        metrics.QUEUE_DEPTH.set_function(lambda: self._jobs)

    async def run(self, job: Callable[[], T]) -> T:
        if self._jobs >= MOST_JOBS:
            raise PuzzleError("I have too many sums on the go. Please try again in a minute.")
        self._jobs += 1
        try:
            return await self.run_within(MOST_SECONDS, job)
        except (TimeoutError, MemoryError):
            raise PuzzleError(
                "That is too big for me to work out. Try something smaller."
            ) from None
        finally:
            self._jobs -= 1
