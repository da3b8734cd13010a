"""Shares the worker processes fairly, and refuses a job when too many are waiting."""

from collections.abc import Callable
from typing import TypeVar

from bot.commands.turns import Turns
from bot.runtime.workers import Workers
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.language import _

T = TypeVar("T")

MOST_FOR_A_USER, MOST_FOR_A_SERVER, MOST_IN_ALL = 3, 20, 100
"""These count the jobs that are running or waiting."""


class WorkQueue:
    def __init__(self, workers: Workers) -> None:
        self._workers, self._turns = workers, Turns()

    async def run(self, press: Press, job: Callable[[], T], *, capped: bool = True) -> T:
        """A job that must not be refused, such as a team's entry at the bell, is not `capped`."""
        if capped:
            _require_room(*self._turns.jobs(press))
        with self._turns.counting(press):
            async with self._turns.taking(press):
                return await self._workers.run(job)


def _require_room(of_user: int, of_server: int, in_all: int) -> None:
    if of_user >= MOST_FOR_A_USER:
        raise PuzzleError(_("I'm still working on your last few sums. Wait for those first."))
    if of_server >= MOST_FOR_A_SERVER:
        raise PuzzleError(_("I have a lot of sums on the go for this server. Try again soon."))
    if in_all >= MOST_IN_ALL:
        raise PuzzleError(_("I have too many sums on the go. Please try again in a minute."))
