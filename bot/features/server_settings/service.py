"""Stores a change to a server's settings."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.league import servers
from bot.league.server import Automatic, Server
from bot.store import players, posts
from bot.tables.player import Press
from bot.tables.repositories import Repositories
from bot.tables.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class ServerSettings:
    unit_of_work: UnitOfWork
    repositories: Repositories

    async def change(self, press: Press, change: Callable[[Server], Server]) -> Server:
        async with self.unit_of_work.handling(press) as tx:
            before = await servers.load(tx, press.server_id)
            here, now = change(before), self.unit_of_work.clock()
            # Until something has happened in a server, it has no calendar to keep in order.
            has_posted = before.daily_posted or before.challenge_opened or before.weekly_started
            if here.time_zone != before.time_zone and (
                has_posted or await players.any_in(tx, here.id)
            ):
                here = before.in_zone(here.time_zone, now)
            if _plan(here) != _plan(before):
                here = replace(here, weekly_since=now)
            if here.language != before.language:
                welcomes = await posts.welcomes(tx, here.id)
                async for repository, welcome in self.repositories.readable(tx, welcomes):
                    await repository.mark(tx, welcome)
            await servers.save(tx, here)
            await servers.wake_now(self.unit_of_work, tx, here)
            return here


def _plan(here: Server) -> object:
    is_on = bool(here.posts(Automatic.CONTEST)) and here.allows(here.event_kind)
    return here.weekly, here.weekly and (here.time_zone, is_on)
