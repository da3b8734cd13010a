"""Opens a server's weekly challenge, contest, tournament or club night."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Protocol

from bot.features.announcements.service.extras import Extras
from bot.league import servers
from bot.league.rhythm import EventKind, Occasion, Opened, week_of
from bot.league.server import Server
from bot.store.database import Transaction
from bot.tables.activity import Activity
from bot.tables.unit_of_work import UnitOfWork


class WeeklyKind(Protocol):
    """The service of each kind of event that can be a server's weekly one provides this."""

    kind: str

    async def prepare_weekly(self, here: Server, event: Occasion) -> Activity:
        """Make the event's record. This may be slow, so it runs outside any transaction."""

    async def save(self, tx: Transaction, activity: Any, before: None) -> Activity: ...


class Prepared(NamedTuple):
    event: Occasion
    activity: Activity


@dataclass(frozen=True)
class WeeklyEvents:
    unit_of_work: UnitOfWork
    kinds: Mapping[str, WeeklyKind]
    extras: Extras

    async def prepare(self, here: Server) -> Prepared | None:
        now = self.unit_of_work.clock()
        event = _next(here, now)
        if event is None or event.opens_at > now:
            return None
        return Prepared(event, await self.kinds[event.kind].prepare_weekly(here, event))

    async def open_if_due(self, tx: Transaction, here: Server, prepared: Prepared | None) -> Server:
        now = self.unit_of_work.clock()
        if prepared and prepared.event == _next(here, now):
            activity = await self.kinds[prepared.event.kind].save(tx, prepared.activity, None)
            here = replace(here, opened=Opened(activity.id, now, here.listed == prepared.event))
            if prepared.event.kind is EventKind.CHALLENGE:
                here = replace(here, challenge_opened=week_of(now))
            if here.weekly:
                here = replace(here, weekly_started=prepared.event.starts_at)
            await self.extras.ping_soon(tx, here)
        # It may be due already, if the settings changed while another was being prepared.
        if coming := _next(here, now):
            await servers.wake_at(self.unit_of_work, tx, here, max(now, coming.opens_at))
        return here


def _next(here: Server, now: int) -> Occasion | None:
    return here.next_challenge(now) or here.next_event(now)
