"""Servers that remove the bot. Their games close at once, and their data goes after 30 days."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.league.server import MIDNIGHT
from bot.league.services import League
from bot.store import deadlines, personal, servers
from bot.store.database import Transaction
from bot.store.deadlines import Deadline
from bot.tables.player import DMS

KIND = "departure"
KEPT_SECONDS = 30 * 24 * 60 * 60


@dataclass(frozen=True)
class ServerRemoval:
    league: League

    async def left(self, server_id: int) -> None:
        unit_of_work = self.league.unit_of_work
        await self.league.lose_channel(server_id, None)
        async with unit_of_work.database.write(server_id) as tx:
            await deadlines.remove(tx, MIDNIGHT, server_id)
            due_at = unit_of_work.clock() + KEPT_SECONDS
            await unit_of_work.scheduler.set_date(tx, Deadline(KIND, server_id, server_id, due_at))

    async def joined(self, server_id: int) -> None:
        async with self.league.unit_of_work.database.write(server_id) as tx:
            await deadlines.remove(tx, KIND, server_id)
            await self.league.midnight.on_deadline(tx, server_id)

    async def reconcile_servers(self, present: Collection[int]) -> None:
        """Discord does not say who came and went while the bot was down."""
        reader = self.league.unit_of_work.database.reader
        known = {*await servers.ours(reader)} - {*await deadlines.subjects_of(reader, KIND), DMS}
        for server_id in known - {*present}:
            await self.left(server_id)
        for server_id in {*present} - known:
            await self.joined(server_id)

    async def on_deadline(self, tx: Transaction, server_id: int) -> None:
        await personal.delete_server(tx, server_id)
