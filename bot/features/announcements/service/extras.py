"""Keeps a server's scheduled event and champion's role as they should be, and pings its role.

A request cannot be in a transaction, so each of these is a deadline, which outlives a crash.
"""

import logging
from collections.abc import Awaitable
from dataclasses import dataclass, replace
from functools import partial

from bot.delivery.server_actions import ActionError, ServerActions
from bot.features.announcements.rules import UNSAFE_ROLE, Post
from bot.features.announcements.screens import weekly as screens
from bot.features.announcements.service.posts import Posts
from bot.league import servers
from bot.league.rhythm import UNSAFE, EventKind, Extra, Obstacle, Occasion
from bot.league.server import DAY_SECONDS, Server
from bot.store import activities, champions
from bot.store.champions import Holder
from bot.store.database import Reader, Transaction
from bot.store.deadlines import Deadline
from bot.tables import random_ids
from bot.tables.scheduler import Due, Handler
from bot.tables.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)

RETRY_SECONDS = 60
PING_AFTER_SECONDS = 5
"""The ping waits, so that the event's board is there first."""


@dataclass(frozen=True)
class Extras:
    unit_of_work: UnitOfWork
    actions: ServerActions
    posts: Posts

    @property
    def deadlines(self) -> dict[str, Handler]:
        return {
            _kind(Extra.LISTING): self._list,
            _kind(Extra.PING): self._ping,
            _kind(Extra.CHAMPION): self._move_role,
        }

    async def follow(self, tx: Transaction, here: Server) -> None:
        behind = {
            Extra.LISTING: _to_list(here, self.unit_of_work.clock()) != here.listed
            or await _is_listed_but_over(tx, here),
            Extra.CHAMPION: await champions.holders(tx, here.id)
            != dict.fromkeys(await _due_the_role(tx, here), True),
        }
        for extra in filter(behind.get, behind):
            await self._set(tx, here.id, extra, 0)

    async def ping_soon(self, tx: Transaction, here: Server) -> None:
        if here.ping_role:
            await self._set(tx, here.id, Extra.PING, PING_AFTER_SECONDS)

    async def give(self, here: Server, user_id: int, role_id: int) -> None:
        """The first time that a role proves unsafe, the moderators are told."""
        try:
            await self.actions.give_role(here, user_id, role_id)
        except ActionError as error:
            if error.why in UNSAFE:
                await self._warn(here.id, role_id)
            raise

    async def export(self, reader: Reader, server_id: int, user_id: int) -> dict[str, object]:
        held = await champions.holders(reader, server_id)
        role_ids = [str(each.role_id) for each in held if each.user_id == user_id]
        return {"champion_roles": role_ids} if role_ids else {}

    async def forget(self, tx: Transaction, here: Server, user_id: int) -> None:
        """The person's title has gone, so the role is taken back, and then the note of it goes."""
        if any(each.user_id == user_id for each in await champions.holders(tx, here.id)):
            await self._set(tx, here.id, Extra.CHAMPION, 0)

    async def _warn(self, server_id: int, role_id: int) -> None:
        async with self.unit_of_work.database.write(server_id) as tx:
            here = await servers.load(tx, server_id)
            channel_id = here.announcements or self.actions.channel_to_greet_in(server_id)
            if channel_id and role_id not in here.warned_of:
                await servers.save(tx, replace(here, warned_of=(*here.warned_of, role_id)))
                post = Post(random_ids.new_id(), server_id, channel_id, UNSAFE_ROLE, 0, ())
                await self.posts.save(tx, post, None)

    async def _list(self, due: Due) -> None:
        here = await servers.load(self.unit_of_work.reader, due.subject_id)
        now = self.unit_of_work.clock()
        event = _to_list(here, now)
        entry = partial(screens.entry, event) if event else None
        is_over = await _is_listed_but_over(self.unit_of_work.reader, here)
        # The entry of an event that has opened stays for as long as the event does.
        after = min(now, here.weekly_started - 1) if is_over else max(now, here.weekly_started)
        error = await _tried(self.actions.list_only(here.id, entry, after))
        async with due.transaction() as tx:
            here = await self._with_outcome(tx, here.id, Extra.LISTING, error)
            if not error:
                here = replace(here, listed=event)
                if is_over and here.opened:
                    here = replace(here, opened=replace(here.opened, is_listed=False))
            await servers.save(tx, here)

    async def _move_role(self, due: Due) -> None:
        reader = self.unit_of_work.reader
        here = await servers.load(reader, due.subject_id)
        held, wanted = await champions.holders(reader, here.id), await _due_the_role(reader, here)
        error = await _tried(self._take([holder for holder in held if holder not in wanted]))
        error = await _tried(self._give(here, [h for h in wanted if not held.get(h)])) or error
        async with due.transaction() as tx:
            await servers.save(tx, await self._with_outcome(tx, here.id, Extra.CHAMPION, error))

    async def _take(self, holders: list[Holder]) -> None:
        for holder in holders:
            await self.actions.take_role(*holder)
            async with self.unit_of_work.database.write(holder.server_id) as tx:
                await champions.remove(tx, holder)

    async def _give(self, here: Server, holders: list[Holder]) -> None:
        write = self.unit_of_work.database.write
        for holder in holders:
            # It is noted first, so that a role whose answer was lost is still taken back.
            async with write(holder.server_id) as tx:
                await champions.note(tx, holder, is_confirmed=False)
            try:
                await self.give(here, holder.user_id, holder.role_id)
            except ActionError as error:
                if error.why:
                    async with write(holder.server_id) as tx:
                        await champions.remove(tx, holder)
                raise
            async with write(holder.server_id) as tx:
                await champions.note(tx, holder, is_confirmed=True)

    async def _ping(self, due: Due) -> None:
        reader, error = self.unit_of_work.reader, None
        here = await servers.load(reader, due.subject_id)
        channel_id, role_id, opened = here.announcements, here.ping_role, here.opened
        kind = opened and await activities.kind_of(reader, opened.activity_id)
        # A challenge's post is never open, but the challenge is.
        is_open = kind == EventKind.CHALLENGE or await _is_open(reader, here)
        if channel_id and role_id and opened and is_open:
            draw = partial(screens.ping, EventKind(str(kind)), role_id)
            error = await _tried(self.actions.ping_role(here.id, channel_id, role_id, opened, draw))
        async with due.transaction() as tx:
            if error and error.why is None:
                await self._set(tx, here.id, Extra.PING, RETRY_SECONDS)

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


async def _is_open(reader: Reader, here: Server) -> bool:
    still_open = await activities.open_in(reader, here.id, None)
    return here.opened is not None and here.opened.activity_id in still_open


async def _is_listed_but_over(reader: Reader, here: Server) -> bool:
    return here.opened is not None and here.opened.is_listed and not await _is_open(reader, here)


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
