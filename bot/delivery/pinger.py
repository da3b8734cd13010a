"""Pings whoever an activity is waiting for, once for each stage, and deletes the ping after.

It works apart from the boards, so that a ping which Discord holds up delays nothing else.
A ping about an activity that has closed is news, and stays.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from bot.delivery.channel import Messages
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify, retry_seconds
from bot.runtime.background import Background
from bot.runtime.errors import StoreError
from bot.screens.board_content import BoardContent
from bot.store import boards
from bot.store.boards import Ping
from bot.store.database import Database
from puzzles import PuzzleError

log = logging.getLogger(__name__)

PING_AFTER_SECONDS = 5
MENTIONS_IN_A_MESSAGE = 60
"""A mention takes up to 24 of a message's 2,000 characters."""
SENDING = " (sending)"
"""This follows a stage until its ping's id is stored, since a token's message takes no nonce."""


class Pinger:
    def __init__(
        self,
        messages_for: Callable[[BoardContent], Messages],
        database: Database,
        content_of: Callable[[int], Awaitable[BoardContent]],
        background: Background,
    ) -> None:
        self._messages_for, self._database = messages_for, database
        self._content_of, self._background = content_of, background
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._delayed: dict[int, tuple[str, asyncio.Handle]] = {}

    async def follow(self, content: BoardContent) -> None:
        """Call it once the board shows this content. It waits for no request."""
        activity_id = content.activity.id
        ping = await boards.load_ping(self._database.reader, activity_id)
        is_owed = bool(_to_ping(content)) and ping.ping_stage != content.stage
        stage, timer = self._delayed.get(activity_id, (None, None))
        if timer and stage != content.stage:
            self._delayed.pop(activity_id)[1].cancel()
        if is_owed and content.patience and activity_id not in self._delayed:
            ping_now = partial(self._ping_the_slow, activity_id)
            timer = self._background.later(content.patience * PING_AFTER_SECONDS, ping_now)
            self._delayed[activity_id] = content.stage, timer
        is_due = is_owed and not content.patience
        needs_work = is_due or _is_spent(ping, content) or _is_unsure(ping)
        if needs_work or activity_id in self._locks:
            self._background.soon(partial(self._update, activity_id))

    async def clear_up(self) -> None:
        """Finish with the pings that the last process left, whose boards may not change again."""
        for activity_id in await boards.with_a_loose_ping(self._database.reader, SENDING):
            await self._update(activity_id)

    async def _ping_the_slow(self, activity_id: int) -> None:
        self._delayed.pop(activity_id, None)
        await self._update(activity_id)

    async def _update(self, activity_id: int, failures: int = 0) -> None:
        try:
            async with self._locks.setdefault(activity_id, asyncio.Lock()):
                # The activity may have been deleted meanwhile.
                with suppress(PuzzleError):
                    await self._delete_and_send(await self._content_of(activity_id))
        except (*REQUEST_ERRORS, StoreError) as error:
            log.warning("Could not ping the players of %d: %s", activity_id, error)
            if classify(error) is Failure.PASSING:
                again = partial(self._update, activity_id, failures + 1)
                self._background.later(retry_seconds(failures), again)

    async def _delete_and_send(self, content: BoardContent) -> None:
        activity, reader = content.activity, self._database.reader
        messages, (_, posted) = self._messages_for(content), await boards.load(reader, activity.id)
        ping = await boards.load_ping(reader, activity.id)
        if _is_unsure(ping):
            found = await messages.find_ping(posted)
            sent = Ping(found, str(ping.ping_stage).removesuffix(SENDING), ping.pinged)
            ping = await self._save(content, sent if found else Ping())
        if ping.ping_id is not None and _is_spent(ping, content):
            await messages.delete(posted, ping.ping_id)
            ping = await self._save(content, Ping(None, ping.ping_stage))
        if ping.ping_stage == content.stage or activity.id in self._delayed:
            return
        # Each message is noted as it goes, so that a retry or a restart sends only the rest.
        partly = f"{content.stage} (partly)"
        done = ping.pinged.split() if ping.ping_stage == partly else []
        left = [user_id for user_id in _to_ping(content) if str(user_id) not in done]
        if activity.is_open and not done and 0 < len(left) <= MENTIONS_IN_A_MESSAGE:
            await self._save(content, Ping(None, content.stage + SENDING, " ".join(map(str, left))))
        while left:
            user_ids, left = left[:MENTIONS_IN_A_MESSAGE], left[MENTIONS_IN_A_MESSAGE:]
            ping_id = await messages.ping(posted, user_ids, len(done))
            done += map(str, user_ids)
            if left:
                ping = Ping(None, partly, " ".join(done))
            elif activity.is_open:
                ping = Ping(ping_id, content.stage, " ".join(done))
            else:
                ping = Ping(None, content.stage)
            await self._save(content, ping)

    async def _save(self, content: BoardContent, ping: Ping) -> Ping:
        async with self._database.write(content.activity.server_id) as tx:
            await boards.save_ping(tx, content.activity.id, ping)
        return ping


def _to_ping(content: BoardContent) -> list[int]:
    return [id_ for id_ in content.awaited_ids if id_ != content.last_pressed_id]


def _is_unsure(ping: Ping) -> bool:
    return (ping.ping_stage or "").endswith(SENDING)


def _is_spent(ping: Ping, content: BoardContent) -> bool:
    """A ping is spent if it is in the channel, and names nobody who is still awaited."""
    awaited = {*map(str, content.awaited_ids)} if ping.ping_stage == content.stage else set()
    return ping.ping_id is not None and awaited.isdisjoint(ping.pinged.split())
