"""Sends, edits and deletes an activity's board and ping, with whichever token can do it.

An interaction's token goes first, and then the bot's own. A new board is the exception: only the
bot's own token takes a nonce, which keeps a retry from posting it twice.
"""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.delivery import languages, layout, permissions, requests
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.delivery.tokens import Token, Tokens
from bot.screens import ids, words
from bot.screens.board_content import BoardContent
from bot.screens.parts import Screen
from bot.store.boards import Posted
from bot.tables import places
from bot.tables.activity import Closure
from puzzles.language import Language, speaking

MESSAGES_SEARCHED = 50


class NoTokenError(Exception):
    """The bot is not in the channel, so the board must wait for somebody's next press there."""


@dataclass(frozen=True)
class Messages:
    client: discord.Client
    tokens: Tokens
    content: BoardContent

    @property
    def language(self) -> Language:
        activity = self.content.activity
        spoken = self.tokens.language_in(activity.channel_id)
        if spoken and not places.has_league(activity.server_id):
            return spoken
        return languages.of_server(self.client, activity.server_id)

    def can_post(self, posted: Posted) -> bool:
        return self._has_the_bot or self._poster(posted) is not None

    def can_reach(self, posted: Posted) -> bool:
        return self.can_post(posted) or self._editor(posted, posted.message_id) is not None

    async def edit(self, board: Screen, posted: Posted) -> Failure | None:
        """Returns the reason if the board needs a new message."""
        assert posted.message_id is not None
        if token := self._editor(posted, posted.message_id):
            with (
                self._giving_way(token, posted),
                self._unless_gone(token, posted, posted.message_id),
            ):
                await token.edit(posted.message_id, board)
                return None
        if not self._has_the_bot:
            if self.content.closure is Closure.EXPIRED:
                # A lobby that nobody joined is not worth a second message.
                raise NoTokenError
            return Failure.TOO_LATE
        message = self._channel(posted).get_partial_message(posted.message_id)
        try:
            await layout.edit(message.edit, board, message.id, pictures=self._can_attach(posted))
        except REQUEST_ERRORS as error:
            failure = classify(error)
            if failure in (Failure.MESSAGE_GONE, Failure.EDITED_TOO_OFTEN, Failure.THREAD_SHUT):
                return failure
            raise
        return None

    async def send(self, board: Screen, posted: Posted, *, may_be_stale: bool) -> Posted:
        """If an earlier try got through unseen, Discord returns that message, with its board."""
        if not self._has_the_bot:
            return replace(posted, message_id=await self._send_by_token(board, posted))
        try:
            sent = await self._send_once(board, posted)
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

    async def find_board(self) -> int | None:
        return await self._find_own(Posted(), self._is_its_board)

    async def find_ping(self, posted: Posted) -> int | None:
        """A ping links to its board."""
        return await self._find_own(posted, lambda it: f"/{posted.message_id}" in it.content)

    async def delete(self, posted: Posted, message_id: int) -> None:
        if token := self._editor(posted, message_id):
            with self._giving_way(token, posted), self._unless_gone(token, posted, message_id):
                await token.delete(message_id)
                self.tokens.forget(self._channel(posted).id, message_id)
                return
        try:
            if self._has_the_bot:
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
        with speaking(self.language):
            text, nonce = self.content.ping(user_ids, link), self._nonce(stage)
        if token := self._poster(posted):
            with self._giving_way(token, posted):
                ping_id = await token.ping(text, only_them)
                if not token.is_private:
                    return self._kept(token, posted, ping_id)
                await token.delete(ping_id)
        if not self._has_the_bot:
            return None
        try:
            sent = await channel.send(text, allowed_mentions=only_them, nonce=nonce)
        except REQUEST_ERRORS as error:
            if classify(error) in (Failure.PASSING, Failure.CHANNEL_GONE, Failure.OUR_BUG):
                raise
            # The game can go on without its pings.
            return None
        return sent.id

    @property
    def _has_the_bot(self) -> bool:
        """A server may add it in the middle of a game."""
        server_id = self.content.activity.server_id
        added = self.client.get_guild(places.discord_server(server_id) or 0)
        return added is not None or not places.lacks_the_bot(server_id)

    async def _find_own(
        self, posted: Posted, fits: Callable[[discord.Message], bool]
    ) -> int | None:
        """Searches a server's recent messages. Without Read Message History, there are none."""
        if not places.has_league(self.content.activity.server_id):
            return None
        try:
            async for message in self._channel(posted).history(limit=MESSAGES_SEARCHED):
                if message.author == self.client.user and fits(message):
                    return message.id
        except REQUEST_ERRORS as error:
            if classify(error) is Failure.PASSING:
                raise
        return None

    def _is_its_board(self, message: discord.Message) -> bool:
        items = discord.ui.LayoutView.from_message(message).walk_children()
        buttons = (item for item in items if isinstance(item, discord.ui.Button))
        return any(ids.names(button.custom_id, self.content.activity.id) for button in buttons)

    async def _send_once(self, board: Screen, posted: Posted) -> discord.Message:
        send = partial(
            layout.send, self._channel(posted).send, board, pictures=self._can_attach(posted)
        )
        try:
            return await send(nonce=self._nonce(posted.message_id))
        except discord.NotFound as error:
            if classify(error) is not Failure.MESSAGE_GONE:
                raise
            # The message that had this nonce has been deleted.
            return await send()

    async def _send_by_token(self, board: Screen, posted: Posted) -> int:
        while token := self._poster(posted):
            with self._giving_way(token, posted):
                message_id = await token.post(board)
                if not token.is_private:
                    return self._kept(token, posted, message_id)
                await token.warn_of_privacy(instead_of=message_id)
        raise NoTokenError

    def _editor(self, posted: Posted, message_id: int | None) -> Token | None:
        return self.tokens.editor_of(self._channel(posted).id, message_id)

    def _poster(self, posted: Posted) -> Token | None:
        """Prefers the board's token, since Discord shows a follow-up as a reply to its message."""
        token = self._editor(posted, posted.message_id)
        if token and token.can_post:
            return token
        return None if self._has_the_bot else self.tokens.freshest_to_post(self._channel(posted).id)

    def _kept(self, token: Token, posted: Posted, message_id: int) -> int:
        self.tokens.add(self._channel(posted).id, token, message_id, self.language)
        return message_id

    @contextmanager
    def _giving_way(self, token: Token, posted: Posted) -> Iterator[None]:
        """If the token is refused or must wait long, the code after the block takes over."""
        try:
            with requests.impatient():
                yield
        except requests.LongWaitError as error:
            self.tokens.rest(self._channel(posted).id, token, error.seconds)
        except REQUEST_ERRORS as error:
            if classify(error) in (Failure.PASSING, Failure.OUR_BUG):
                raise
            token.expires_at = 0

    @contextmanager
    def _unless_gone(self, token: Token, posted: Posted, message_id: int) -> Iterator[None]:
        """A token outlives a message that somebody has deleted."""
        try:
            yield
        except discord.NotFound as error:
            if classify(error) is not Failure.MESSAGE_GONE:
                raise
            self.tokens.forget(self._channel(posted).id, message_id)
            self.tokens.add(self._channel(posted).id, token, None, self.language)

    async def _parent_id(self, posted: Posted) -> int | None:
        """A shut thread's game can go on in its channel, unless the thread is private."""
        thread = await self.client.fetch_channel(self._channel(posted).id)
        if not isinstance(thread, discord.Thread) or thread.is_private():
            return None
        return None if isinstance(thread.parent, discord.ForumChannel) else thread.parent_id

    def _channel(self, posted: Posted) -> discord.PartialMessageable:
        activity = self.content.activity
        channel_id = posted.moved_to or activity.channel_id
        return self.client.get_partial_messageable(
            channel_id, guild_id=places.discord_server(activity.server_id)
        )

    def _can_attach(self, posted: Posted) -> bool:
        return permissions.can_attach_in(
            self.client, self.content.activity.server_id, self._channel(posted).id
        )

    def _nonce(self, purpose: object) -> str:
        """A nonce outlasts a restart, so that Discord drops a message that was already sent."""
        return hashlib.sha256(f"{self.content.activity.id} {purpose}".encode()).hexdigest()[:25]
