"""Keeps each table's or contest's board and ping up to date with the store.

A subject is published by one task at a time, and always from its latest stored state, so an older
board never overwrites a newer one. It stays marked until Discord has taken the change.
"""

import asyncio
import hashlib
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from weakref import WeakValueDictionary

import discord

from bot.background import Background
from bot.delivery import layout, permissions
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.delivery.postings import Posting, Source
from bot.delivery.reply import Reply
from bot.screens.parts import Screen
from bot.store import boards
from bot.store.boards import Posted
from bot.store.database import Database
from bot.tables.table import DMS

log = logging.getLogger(__name__)

RETRY_SECONDS = (2, 10, 60, 300)
"""The waits after each passing failure. The last one repeats."""


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        sources: Mapping[str, Source],
        background: Background,
    ) -> None:
        self._client = client
        self._database = database
        self._sources = sources
        self._background = background
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._retries: dict[int, asyncio.TimerHandle] = {}

    async def publish(self, subject_id: int, reply: Reply | None = None) -> int | None:
        """Bring a subject's messages up to date: through `reply` where that saves a request.

        Returns the id of its board.
        """
        async with self._locks.setdefault(subject_id, asyncio.Lock()):
            kind, wanted, posted = await boards.load(self._database.reader, subject_id)
            if posted.shown < wanted:
                posting = await self._sources[kind].posting(subject_id)
                try:
                    if posting.has_channel:
                        posted = await self._update(posting, posted, reply)
                except REQUEST_ERRORS as error:
                    if classify(error) is not Failure.CHANNEL_GONE:
                        raise
                    await self._sources[kind].lose_channel(subject_id)
                await self._record(posting, replace(posted, shown=wanted))
            return posted.message_id

    def publish_soon(self, subject_id: int) -> None:
        self._background.soon(lambda: self._keep_trying(subject_id))

    async def catch_up(self) -> None:
        """Publish whatever the last process left out of date."""
        for subject_id in await boards.out_of_date(self._database.reader):
            await self._keep_trying(subject_id, last_chance=True)

    async def _keep_trying(
        self, subject_id: int, failures: int = 0, *, last_chance: bool = False
    ) -> None:
        try:
            await self.publish(subject_id)
        except Exception as error:
            failure = classify(error)
            if failure is Failure.OUR_BUG:
                log.exception("Could not publish %d", subject_id)
            else:
                log.warning("Discord did not take the board of %d: %s", subject_id, error)
            if failure is Failure.FORBIDDEN and last_chance:
                # Or every start would ask again. The subject's next change marks it anew.
                async with self._database.write() as tx:
                    await boards.unmark(tx, subject_id)
            if failure is Failure.PASSING and subject_id not in self._retries:
                wait = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
                self._retries[subject_id] = self._background.later(
                    wait, lambda: self._retry(subject_id, failures + 1)
                )

    async def _retry(self, subject_id: int, failures: int) -> None:
        del self._retries[subject_id]
        await self._keep_trying(subject_id, failures)

    async def _update(self, posting: Posting, posted: Posted, reply: Reply | None) -> Posted:
        board = await asyncio.to_thread(posting.draw)
        message_id = await self._show(posting, board, posted, reply)
        if message_id != posted.message_id:
            # Were the ping to fail, a forgotten board would be posted twice.
            posted = replace(posted, message_id=message_id)
            await self._record(posting, posted)
        return await self._ping(posting, posted)

    async def _show(
        self, posting: Posting, board: Screen, posted: Posted, reply: Reply | None
    ) -> int:
        """Returns the id of the message that now shows the board."""
        if reply is not None and not reply.answered:
            try:
                if posted.message_id is None:
                    return await reply.public(board)
                if posted.message_id == reply.pressed_id:
                    await reply.update(board)
                    return posted.message_id
            except REQUEST_ERRORS as error:
                log.warning("Could not reply with the board of %d: %s", posting.id, error)

        channel = self._channel(posting)
        pictures = permissions.can_attach_in(self._client, posting.channel_id)
        if posted.message_id is not None:
            try:
                message = channel.get_partial_message(posted.message_id)
                return (await message.edit(**layout.to_edit(board, pictures=pictures))).id
            except REQUEST_ERRORS as error:
                if classify(error) is not Failure.MESSAGE_GONE:
                    raise
        nonce = _nonce(posting, posted.message_id)
        sent = await channel.send(**layout.to_send(board, pictures=pictures), nonce=nonce)
        # If an earlier try got through after all, Discord has returned that older board.
        return (await sent.edit(**layout.to_edit(board, pictures=pictures))).id

    async def _ping(self, posting: Posting, posted: Posted) -> Posted:
        """An edit notifies nobody, so each new wait gets a short message in place of the last."""
        awaited = [*map(str, posting.awaited_ids)]
        is_new = posted.ping_stage != posting.stage
        if not is_new and set(awaited) & set(posted.pinged.split()):
            return posted
        user_ids = [id_ for id_ in awaited if is_new and id_ != str(posting.last_pressed_id)]
        ping_id = None
        # The game can go on without its pings.
        with suppress(discord.Forbidden):
            if posted.ping_id is not None:
                with suppress(discord.NotFound):
                    await self._channel(posting).get_partial_message(posted.ping_id).delete()
            if user_ids:
                ping_id = await self._send_ping(posting, posted, [*map(int, user_ids)])
        return replace(posted, ping_id=ping_id, ping_stage=posting.stage, pinged=" ".join(user_ids))

    async def _send_ping(self, posting: Posting, posted: Posted, user_ids: list[int]) -> int:
        channel = self._channel(posting)
        assert posted.message_id is not None
        link = channel.get_partial_message(posted.message_id).jump_url
        users = [discord.Object(user_id) for user_id in user_ids]
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=users)
        text = posting.ping(user_ids, link)
        ping = await channel.send(
            text, allowed_mentions=only_them, nonce=_nonce(posting, posting.stage)
        )
        return ping.id

    async def _record(self, posting: Posting, posted: Posted) -> None:
        async with self._database.write() as tx:
            await boards.record(tx, posting.id, posted)

    def _channel(self, posting: Posting) -> discord.PartialMessageable:
        server_id = None if posting.server_id == DMS else posting.server_id
        return self._client.get_partial_messageable(posting.channel_id, guild_id=server_id)


def _nonce(posting: Posting, purpose: object) -> str:
    """The same after a restart, so that Discord drops a message which was already sent."""
    return hashlib.sha256(f"{posting.id} {purpose}".encode()).hexdigest()[:25]
