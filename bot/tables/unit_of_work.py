"""Every service is given the database, the scheduler, the clock and a process to think in."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.runtime.errors import StoreError
from bot.runtime.job_process import RunJob
from bot.store import players, presses
from bot.store.database import Database, Reader, Transaction
from bot.tables.player import Press
from bot.tables.scheduler import Clock, Scheduler
from puzzles import PuzzleError
from puzzles.language import _


@dataclass(frozen=True)
class UnitOfWork:
    database: Database
    scheduler: Scheduler
    clock: Clock
    think: RunJob
    """This runs slow, pure work, such as a bot's move. Never await it inside a transaction."""
    on_change: Callable[[int, int], None]
    """This is told an activity's server and id, after a commit that has marked its board."""

    @property
    def reader(self) -> Reader:
        return self.database.reader

    @asynccontextmanager
    async def handling(self, press: Press) -> AsyncIterator[Transaction]:
        """Open a press's one transaction. A press that Discord delivers again is refused."""
        try:
            async with self.database.write(press.server_id) as tx:
                tx.channel_id = press.channel_id
                if not await presses.claim(tx, press.id, press.server_id):
                    raise PuzzleError(_("That has already been counted."))
                await players.rename(tx, press.server_id, press.player.id, press.player.name)
                yield tx
        except StoreError:
            self.scheduler.note_outage()
            raise
