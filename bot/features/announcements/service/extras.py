"""Keeps a server's scheduled event and champion's role as they should be, and pings its role.

A request cannot be in a transaction, so each of these is a deadline, which outlives a crash.
"""

import logging
from collections.abc import Awaitable
from dataclasses import dataclass, replace
from functools import partial

from bot.delivery.server_actions import ActionError, ServerActions
from bot.features.announcements.screens import weekly as screens
from bot.league import servers
from bot.league.rhythm import Extra, Obstacle, Occasion
from bot.league.server import DAY_SECONDS, Server
from bot.store import activities, champions
from bot.store.champions import Holder
from bot.store.database import Reader, Transaction
from bot.store.deadlines import Deadline
from bot.tables.scheduler import Due, Handler
from bot.tables.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)

RETRY_SECONDS = 60
PING_AFTER_SECONDS = 5
"""So that the event's board is there first."""


@dataclass(frozen=True)
class Extras:
    unit_of_work: UnitOfWork
    actions: ServerActions

    @property
    def deadlines(self) -> dict[str, Handler]:
        return {
            _kind(Extra.LISTING): self._list,
            _kind(Extra.PING): self._ping,
            _kind(Extra.CHAMPION): self._move_role,
        }

    async def follow(self, tx: Transaction, here: Server) -> None:
        """Set a deadline for each that is behind."""
        behind = {
            Extra.LISTING: _to_list(here, self.unit_of_work.clock()) != here.listed,
            Extra.CHAMPION: await champions.holders(tx, here.id)
            != dict.fromkeys(await _due_the_role(tx, here), True),
        }
        for extra in filter(behind.get, behind):
            await self._set(tx, here.id, extra, 0)

    async def ping_soon(self, tx: Transaction, here: Server) -> None:
        if here.ping_role:
            await self._set(tx, here.id, Extra.PING, PING_AFTER_SECONDS)

    async def export(self, reader: Reader, server_id: int, user_id: int) -> dict[str, object]:
        held = await champions.holders(reader, server_id)
        role_ids = [str(each.role_id) for each in held if each.user_id == user_id]
        return {"champion_roles": role_ids} if role_ids else {}

    async def forget(self, tx: Transaction, here: Server, user_id: int) -> None:
        """Their title has gone, so the role is taken back, and then the note of it goes."""
        if any(each.user_id == user_id for each in await champions.holders(tx, here.id)):
            await self._set(tx, here.id, Extra.CHAMPION, 0)

    async def _list(self, due: Due) -> None:
        here = await servers.load(self.unit_of_work.reader, due.subject_id)
        now = self.unit_of_work.clock()
        event = _to_list(here, now)
        entry = partial(screens.entry, event) if event else None
        # The entry of an event whose sign-up is open stays.
        after = max(now, here.weekly_started)
        error = await _tried(self.actions.list_only(here.id, entry, after))
        async with due.transaction() as tx:
            here = await self._with_outcome(tx, here.id, Extra.LISTING, error)
            await servers.save(tx, here if error else replace(here, listed=event))

    async def _move_role(self, due: Due) -> None:
        reader = self.unit_of_work.reader
        here = await servers.load(reader, due.subject_id)
        held, wanted = await champions.holders(reader, here.id), await _due_the_role(reader, here)
        error = await _tried(self._take([holder for holder in held if holder not in wanted]))
        error = await _tried(self._give([h for h in wanted if not held.get(h)])) or error
        async with due.transaction() as tx:
            await servers.save(tx, await self._with_outcome(tx, here.id, Extra.CHAMPION, error))

    async def _take(self, holders: list[Holder]) -> None:
        for holder in holders:
            await self.actions.take_role(*holder)
            async with self.unit_of_work.database.write(holder.server_id) as tx:
                await champions.remove(tx, holder)

    async def _give(self, holders: list[Holder]) -> None:
        write = self.unit_of_work.database.write
        for holder in holders:
            # It is noted first, so that a role whose answer was lost is still taken back.
            async with write(holder.server_id) as tx:
                await champions.note(tx, holder, is_confirmed=False)
            try:
                await self.actions.give_role(*holder)
            except ActionError as error:
                if error.why:
                    async with write(holder.server_id) as tx:
                        await champions.remove(tx, holder)
                raise
            async with write(holder.server_id) as tx:
                await champions.note(tx, holder, is_confirmed=True)

    async def _ping(self, due: Due) -> None:
        """Its deadline goes before the request, since a lost ping is better than a second one."""
        async with due.transaction() as tx:
            here = await servers.load(tx, due.subject_id)
        kind, channel_id, role_id = here.event_kind, here.announcements, here.ping_role
        reader = self.unit_of_work.reader
        if channel_id and role_id and await activities.open_of_kind(reader, here.id, kind):
            draw = partial(screens.ping, kind, role_id)
            await _tried(self.actions.ping_role(here.id, channel_id, role_id, draw))

    async def _with_outcome(
        self, tx: Transaction, server_id: int, extra: Extra, error: ActionError | None
    ) -> Server:
        if error:
            await self._set(tx, server_id, extra, DAY_SECONDS if error.why else RETRY_SECONDS)
        here = await servers.load(tx, server_id)
        refused = [extra] if error and error.why is Obstacle.REFUSED else []
        return replace(here, refused=(*(e for e in here.refused if e is not extra), *refused))

    async def _set(self, tx: Transaction, server_id: int, extra: Extra, seconds: int) -> None:
        deadline = Deadline(_kind(extra), server_id, server_id, self.unit_of_work.clock() + seconds)
        await self.unit_of_work.scheduler.set_date(tx, deadline)


def _kind(extra: Extra) -> str:
    return f"server {extra}"


def _to_list(here: Server, now: int) -> Occasion | None:
    event = here.next_event(now) if here.lists_event else None
    # Discord refuses one that starts in the past.
    return event if event and event.starts_at > now else None


async def _due_the_role(reader: Reader, here: Server) -> list[Holder]:
    if here.champion_role is None:
        return []
    user_ids = await champions.of_season(reader, here.id, here.closed_season)
    return [Holder(here.id, user_id, here.champion_role) for user_id in user_ids]


async def _tried(request: Awaitable[None]) -> ActionError | None:
    try:
        await request
    except ActionError as error:
        if error.__cause__:
            log.warning("A request for a role or a scheduled event failed: %s", error.__cause__)
        return error
    return None
