"""Sends, edits and deletes an activity's board and ping with the bot's own token."""

import hashlib
from dataclasses import dataclass, replace

import discord

from bot.delivery import languages, layout, permissions
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.screens import words
from bot.screens.board_content import BoardContent
from bot.screens.parts import Screen
from bot.store.boards import Posted
from puzzles.language import speaking


@dataclass(frozen=True)
class Messages:
    client: discord.Client
    content: BoardContent

    async def edit(self, board: Screen, posted: Posted) -> Failure | None:
        """If the board needs a new message, the reason."""
        assert posted.message_id is not None
        message = self._channel(posted).get_partial_message(posted.message_id)
        try:
            await layout.edit(message.edit, board, pictures=self._can_attach(posted))
        except REQUEST_ERRORS as error:
            failure = classify(error)
            if failure in (Failure.MESSAGE_GONE, Failure.EDITED_TOO_OFTEN, Failure.THREAD_SHUT):
                return failure
            raise
        return None

    async def send(self, board: Screen, posted: Posted, *, may_be_stale: bool) -> Posted:
        """If an earlier try got through unseen, Discord returns that message, with its board."""
        try:
            sent = await layout.send(
                self._channel(posted).send,
                board,
                pictures=self._can_attach(posted),
                nonce=self._nonce(posted.message_id),
            )
        except REQUEST_ERRORS as error:
            parent_id = classify(error) is Failure.THREAD_SHUT and await self._parent_id(posted)
            if not parent_id:
                raise
            moved = replace(posted, moved_to=parent_id)
            return await self.send(board, moved, may_be_stale=may_be_stale)
        posted = replace(posted, message_id=sent.id)
        if may_be_stale:
            await self.edit(board, posted)
        return posted

    async def delete(self, posted: Posted, message_id: int) -> None:
        try:
            await self._channel(posted).get_partial_message(message_id).delete()
        except REQUEST_ERRORS as error:
            if classify(error) is Failure.PASSING:
                raise

    async def ping(self, posted: Posted, user_ids: list[int], already: int = 0) -> int | None:
        """An edit notifies nobody, so each new wait gets a short message of its own.

        `already` is how many people the earlier messages of this stage have named.
        """
        stage = f"{self.content.stage} {already}" if already else self.content.stage
        channel = self._channel(posted)
        link = words.link(self.content.activity.server_id, channel.id, posted.message_id)
        users = [discord.Object(user_id) for user_id in user_ids]
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=users)
        with speaking(languages.of_server(self.client, self.content.activity.server_id)):
            text, nonce = self.content.ping(user_ids, link), self._nonce(stage)
        try:
            sent = await channel.send(text, allowed_mentions=only_them, nonce=nonce)
        except REQUEST_ERRORS as error:
            if classify(error) in (Failure.PASSING, Failure.CHANNEL_GONE, Failure.OUR_BUG):
                raise
            # The game can go on without its pings.
            return None
        return sent.id

    async def _parent_id(self, posted: Posted) -> int | None:
        """Where a shut thread's game can go on. A private thread's is not for the whole channel."""
        thread = await self.client.fetch_channel(self._channel(posted).id)
        if not isinstance(thread, discord.Thread) or thread.is_private():
            return None
        return None if isinstance(thread.parent, discord.ForumChannel) else thread.parent_id

    def _channel(self, posted: Posted) -> discord.PartialMessageable:
        activity = self.content.activity
        channel_id = posted.moved_to or activity.channel_id
        return self.client.get_partial_messageable(channel_id, guild_id=activity.server_id or None)

    def _can_attach(self, posted: Posted) -> bool:
        return permissions.can_attach_in(
            self.client, self.content.activity.server_id, self._channel(posted).id
        )

    def _nonce(self, purpose: object) -> str:
        """The same after a restart, so that Discord drops a message which was already sent."""
        return hashlib.sha256(f"{self.content.activity.id} {purpose}".encode()).hexdigest()[:25]
