"""Keeps each table's board and ping up to date with the store.

A table is published by one task at a time, and always from its latest stored state, so an older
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
from bot.delivery.reply import Reply
from bot.screens import table as table_screen
from bot.screens.parts import Screen
from bot.screens.table import AnyScreen
from bot.store import boards
from bot.store.boards import Posted
from bot.store.database import Database
from bot.tables.service import Tables
from bot.tables.table import DMS, Closure, Table

log = logging.getLogger(__name__)

RETRY_SECONDS = (2, 10, 60, 300)
"""The waits after each passing failure. The last one repeats."""


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        tables: Tables,
        screens: Mapping[str, AnyScreen],
        background: Background,
    ) -> None:
        self._client = client
        self._database = database
        self._tables = tables
        self._screens = screens
        self._background = background
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._retries: dict[int, asyncio.TimerHandle] = {}

    async def publish(self, table_id: int, reply: Reply | None = None) -> int | None:
        """Bring a table's messages up to date: through `reply` where that saves a request.

        Returns the id of its board.
        """
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            wanted, posted = await boards.load(self._database.reader, table_id)
            if posted.shown < wanted:
                table = await self._tables.get(table_id)
                try:
                    if table.closure is not Closure.CHANNEL_GONE:
                        posted = await self._update(table, posted, reply)
                except REQUEST_ERRORS as error:
                    if classify(error) is not Failure.CHANNEL_GONE:
                        raise
                    await self._tables.close(table_id, Closure.CHANNEL_GONE)
                await self._record(table, replace(posted, shown=wanted))
            return posted.message_id

    def publish_soon(self, table_id: int) -> None:
        self._background.soon(lambda: self._keep_trying(table_id))

    async def catch_up(self) -> None:
        """Publish whatever the last process left out of date."""
        for table_id in await boards.out_of_date(self._database.reader):
            await self._keep_trying(table_id)

    async def _keep_trying(self, table_id: int, failures: int = 0) -> None:
        try:
            await self.publish(table_id)
        except Exception as error:
            failure = classify(error)
            if failure is Failure.OUR_BUG:
                log.exception("Could not publish table %d", table_id)
            else:
                log.warning("Discord did not take the board of table %d: %s", table_id, error)
            if failure is Failure.PASSING and table_id not in self._retries:
                wait = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
                self._retries[table_id] = self._background.later(
                    wait, lambda: self._retry(table_id, failures + 1)
                )

    async def _retry(self, table_id: int, failures: int) -> None:
        del self._retries[table_id]
        await self._keep_trying(table_id, failures)

    async def _update(self, table: Table, posted: Posted, reply: Reply | None) -> Posted:
        board = await asyncio.to_thread(table_screen.board, self._screen(table), table)
        message_id = await self._show(table, board, posted, reply)
        if message_id != posted.message_id:
            # Were the ping to fail, a forgotten board would be posted twice.
            posted = replace(posted, message_id=message_id)
            await self._record(table, posted)
        return await self._ping(table, posted)

    async def _show(self, table: Table, board: Screen, posted: Posted, reply: Reply | None) -> int:
        """Returns the id of the message that now shows the board."""
        if reply is not None and not reply.answered:
            try:
                if posted.message_id is None:
                    return await reply.public(board)
                if posted.message_id == reply.pressed_id:
                    await reply.update(board)
                    return posted.message_id
            except REQUEST_ERRORS as error:
                log.warning("Could not reply with the board of table %d: %s", table.id, error)

        channel = self._channel(table)
        pictures = permissions.can_attach_in(self._client, table.channel_id)
        if posted.message_id is not None:
            try:
                message = channel.get_partial_message(posted.message_id)
                return (await message.edit(**layout.to_edit(board, pictures=pictures))).id
            except REQUEST_ERRORS as error:
                if classify(error) is not Failure.MESSAGE_GONE:
                    raise
        nonce = _nonce(table, posted.message_id)
        sent = await channel.send(**layout.to_send(board, pictures=pictures), nonce=nonce)
        # If an earlier try got through after all, Discord has returned that older board.
        return (await sent.edit(**layout.to_edit(board, pictures=pictures))).id

    async def _ping(self, table: Table, posted: Posted) -> Posted:
        """An edit notifies nobody, so each new wait gets a short message in place of the last."""
        awaited = [str(player.id) for player in table.awaited]
        is_new = posted.ping_stage != table.stage
        if not is_new and set(awaited) & set(posted.pinged.split()):
            return posted
        user_ids = [id_ for id_ in awaited if is_new and id_ != str(table.last_pressed_id)]
        ping_id = None
        # The game can go on without its pings.
        with suppress(discord.Forbidden):
            if posted.ping_id is not None:
                with suppress(discord.NotFound):
                    await self._channel(table).get_partial_message(posted.ping_id).delete()
            if user_ids:
                ping_id = await self._send_ping(table, posted, [*map(int, user_ids)])
        return replace(posted, ping_id=ping_id, ping_stage=table.stage, pinged=" ".join(user_ids))

    async def _send_ping(self, table: Table, posted: Posted, user_ids: list[int]) -> int:
        channel = self._channel(table)
        assert posted.message_id is not None
        link = channel.get_partial_message(posted.message_id).jump_url
        users = [discord.Object(user_id) for user_id in user_ids]
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=users)
        text = table_screen.ping(self._screen(table), table, user_ids, link)
        ping = await channel.send(
            text, allowed_mentions=only_them, nonce=_nonce(table, table.stage)
        )
        return ping.id

    async def _record(self, table: Table, posted: Posted) -> None:
        async with self._database.write() as tx:
            await boards.record(tx, table.id, posted)

    def _screen(self, table: Table) -> AnyScreen:
        return self._screens[table.game.name]

    def _channel(self, table: Table) -> discord.PartialMessageable:
        server_id = None if table.server_id == DMS else table.server_id
        return self._client.get_partial_messageable(table.channel_id, guild_id=server_id)


def _nonce(table: Table, purpose: object) -> str:
    """The same after a restart, so that Discord drops a message which was already sent."""
    return hashlib.sha256(f"{table.id} {purpose}".encode()).hexdigest()[:25]
