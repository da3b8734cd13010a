"""When a server removes the bot, its games close at once and its data is deleted after 30 days."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from bot.league import servers
from bot.store import deadlines, personal, players
from bot.store import servers as stored_servers
from bot.store.database import Transaction
from bot.store.deadlines import Deadline
from bot.tables import places
from bot.tables.repositories import Repositories
from bot.tables.scheduler import Due
from bot.tables.unit_of_work import UnitOfWork

KIND = "departure"
KEPT_SECONDS = 30 * 24 * 60 * 60

Greeter = Callable[[Transaction, int], Awaitable[None]]
"""A greeter is told the id of a server of which nothing is stored yet."""


@dataclass(frozen=True)
class ServerRemoval:
    unit_of_work: UnitOfWork
    repositories: Repositories
    greeters: Sequence[Greeter]

    async def left(self, server_id: int) -> None:
        await self.repositories.lose_channel(server_id, None)
        async with self.unit_of_work.database.write(server_id) as tx:
            await deadlines.remove(tx, deadlines.MIDNIGHT, server_id)
            await self._schedule_deletion(tx, server_id)

    async def postpone(self, server_id: int) -> None:
        """A server with only the commands looks as if it had left, until it uses one."""
        if await deadlines.exists(self.unit_of_work.reader, KIND, server_id):
            async with self.unit_of_work.database.write(server_id) as tx:
                if await deadlines.exists(tx, KIND, server_id):
                    await deadlines.remove(tx, KIND, server_id)
                    await self._schedule_deletion(tx, server_id)

    async def joined(self, server_id: int) -> None:
        async with self.unit_of_work.database.write(server_id) as tx:
            await deadlines.remove(tx, KIND, server_id)
            if not (
                await stored_servers.load(tx, server_id) or await players.any_in(tx, server_id)
            ):
                for greet in self.greeters:
                    await greet(tx, server_id)
            here = await servers.load(tx, server_id)
            await servers.save(tx, here)
            await servers.wake_now(self.unit_of_work, tx, here)

    async def reconcile_servers(self, present: Callable[[], set[int]]) -> None:
        """Discord does not say which servers added or removed the bot while it was down."""
        reader = self.unit_of_work.reader
        leaving = await deadlines.subjects_of(reader, KIND)
        known = {*filter(places.has_league, await stored_servers.ours(reader))} - {*leaving}
        # Each is looked for afresh, since a server may add the bot while this runs.
        for server_id in known - present():
            if server_id not in present():
                await self.left(server_id)
        for server_id in present() - known:
            await self.joined(server_id)

    async def on_deadline(self, due: Due) -> None:
        async with due.transaction() as tx:
            await personal.delete_server(tx, due.subject_id)

    async def _schedule_deletion(self, tx: Transaction, server_id: int) -> None:
        due_at = self.unit_of_work.clock() + KEPT_SECONDS
        await self.unit_of_work.scheduler.set_date(tx, Deadline(KIND, server_id, server_id, due_at))
