"""Stores a change to a server's settings."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.league import servers
from bot.league.server import Server
from bot.tables.player import Press
from bot.tables.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class ServerSettings:
    unit_of_work: UnitOfWork

    async def change(self, press: Press, change: Callable[[Server], Server]) -> Server:
        """A new channel or time zone takes effect at once."""
        async with self.unit_of_work.handling(press) as tx:
            here = change(await servers.load(tx, press.server_id))
            await servers.save(tx, here)
            await servers.wake_now(self.unit_of_work, tx, here)
            return here
