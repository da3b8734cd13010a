"""Answers one interaction. Discord allows three seconds for that, so a slow answer is deferred."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.delivery import languages, layout, permissions
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.delivery.tokens import Token, Tokens
from bot.runtime import metrics
from bot.runtime.background import Background
from bot.screens.parts import Form, Screen, notice
from puzzles.language import _

log = logging.getLogger(__name__)

T = TypeVar("T")

DEFER_AFTER_SECONDS = 1.5
UPLOAD_BY_SECONDS = 2.2
"""A first response whose upload is not done by then is given up for a deferral."""
LARGEST_FIRST_UPLOAD = 250_000


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        background: Background,
        tokens: Tokens,
        *,
        public: bool,
    ) -> None:
        """A deferred slash command must say at once who will see its answer: hence `public`."""
        self.interaction = interaction
        self.answered = False
        self._arrived_at = time.monotonic()
        # A board that Discord made private is no panel, and a token will go on editing it.
        self.from_panel = (
            interaction.message is not None
            and interaction.message.flags.ephemeral
            and not tokens.editor_of(interaction.channel_id or 0, self.pressed_id)
        )
        self._panel_id: int | None = None
        self._public = public
        self._tokens, self._token = tokens, Token(interaction, tokens.clock())
        self._lacks_the_bot = permissions.lacks_the_bot(interaction)
        self._is_outside = self._lacks_the_bot or interaction.guild_id is None
        if self._is_outside and interaction.channel_id:
            tokens.note_use(interaction.channel_id, languages.of_reply(interaction, public=True))
        self._pictures = permissions.can_attach_in_reply(interaction)
        self._is_acknowledged = self._has_placeholder = False
        self._turn = asyncio.Lock()
        self._timer = background.later(DEFER_AFTER_SECONDS, self._defer)

    @property
    def pressed_id(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    def pressed_text(self) -> str:
        texts = (item for item in self._pressed_items() if isinstance(item, discord.ui.TextDisplay))
        return "\n".join(text.content for text in texts)

    def _pressed_items(self) -> list[layout.Item]:
        message = self.interaction.message
        return [*discord.ui.LayoutView.from_message(message).walk_children()] if message else []

    def ticked_before(self) -> list[str] | None:
        """Returns what the menu that was used showed as chosen, or None if no menu was used."""
        data = dict(self.interaction.data or {})
        for menu in self._pressed_items():
            if isinstance(menu, discord.ui.Select) and menu.custom_id == data["custom_id"]:
                return [option.value for option in menu.options if option.default]
            if isinstance(menu, discord.ui.ChannelSelect) and menu.custom_id == data["custom_id"]:
                return [str(channel.id) for channel in menu.default_values]
        return None

    async def private(self, screen: Screen) -> None:
        await self._send(screen, public=False)

    async def public(self, screen: Screen) -> int:
        """Returns the new message's id."""
        was_foreseen = self._token.is_private
        message_id = await self._send(screen, public=True)
        if self._token.is_private and not was_foreseen:
            # The message itself has been sent, whatever becomes of the warning.
            with suppress(*REQUEST_ERRORS):
                await self._token.warn_of_privacy()
        return message_id

    async def panel(self, screen: Screen) -> None:
        """Shows a screen in private, in place of the pressed message if that is a panel."""
        if self.from_panel:
            await self.update(screen)
        self._panel_id = (
            self.pressed_id if self.from_panel else await self._send(screen, public=False)
        )

    async def redraw(self, screen: Screen) -> None:
        """Change the panel that it has shown, for as long as its token lasts."""
        if self._panel_id and self._token.is_usable(self._tokens.clock()):
            await self._token.edit(self._panel_id, screen)

    async def update(self, screen: Screen) -> None:
        """Replace the message whose button was pressed."""
        interaction, pictures = self.interaction, self._pictures
        async with self._turn:
            edit = partial(layout.edit, message_id=self.pressed_id, pictures=pictures)
            respond = partial(edit, interaction.response.edit_message)
            if self._is_acknowledged or not await self._first_with(screen, respond):
                await edit(interaction.edit_original_response, screen)
            self.answered = True
            self._note_pressed()

    async def form(self, form: Form) -> None:
        async with self._turn:
            if not self._is_acknowledged:
                await self._first(self.interaction.response.send_modal(layout.to_modal(form)))
                self.answered = True
                return
        await self.private(notice(_("I was too slow to open the form. Please press that again.")))

    async def finish(self) -> None:
        """Acknowledge a button that got no other answer, or Discord shows it as failed."""
        self._timer.cancel()
        if self.interaction.message is not None:
            await self._defer()

    async def keep_board(self) -> None:
        """Call this before a privately answered change, or another token may repost the board."""
        if self._is_the_way_to_its_board:
            await self._defer()

    async def offer_to_post(self) -> None:
        """Call this before a change that needs a new board, since there may be no other token."""
        if self._lacks_the_bot:
            await self._defer()

    @property
    def _is_the_way_to_its_board(self) -> bool:
        return self._lacks_the_bot and self.pressed_id is not None and not self.from_panel

    async def _send(self, screen: Screen, *, public: bool) -> int:
        async with self._turn:
            if self._is_the_way_to_its_board and not self._is_acknowledged:
                # Answered in this way, the token can go on editing the board that was pressed.
                await self._acknowledge()
            message_id = await self._deliver(screen, public=public)
            self.answered = True
            if public or self.pressed_id:
                self._lend_token(message_id if public else None)
            return message_id

    async def _deliver(self, screen: Screen, *, public: bool) -> int:
        interaction, pictures = self.interaction, self._pictures
        if not self._is_acknowledged:
            send = interaction.response.send_message
            respond = partial(layout.send, send, pictures=pictures, ephemeral=not public)
            sent = await self._first_with(screen, respond)
            if sent and sent.message_id:
                self._token.original_id = sent.message_id
                self._token.is_private |= public and sent.is_ephemeral()
                return sent.message_id
            # A command's public answer may have got through before a retry: fill that one.
            self._has_placeholder |= public and self._public
        if self._has_placeholder:
            self._has_placeholder = False
            if public == self._public:
                fill = interaction.edit_original_response
                filled = await layout.edit(fill, screen, None, pictures=pictures)
                self._token.original_id = filled.id
                self._token.is_private |= public and filled.flags.ephemeral
                return filled.id
            # A placeholder cannot change who sees it, so it has to go. It is filled first,
            # or the follow-up would be taken as an edit to it.
            await interaction.edit_original_response(content="…")
            await interaction.delete_original_response()
        return await self._token.post(screen, public=public)

    async def _defer(self) -> None:
        async with self._turn:
            # If this fails, so will the answer itself, and that is where it is reported.
            with suppress(*REQUEST_ERRORS):
                if not self._is_acknowledged:
                    await self._acknowledge()

    async def _acknowledge(self) -> None:
        if await self._first(self.interaction.response.defer(ephemeral=not self._public)):
            self._has_placeholder = self.interaction.message is None
            if self.pressed_id:
                self._note_pressed()

    def _note_pressed(self) -> None:
        self._token.original_id = self.pressed_id
        self._lend_token(None if self.from_panel else self.pressed_id)

    def _lend_token(self, message_id: int | None) -> None:
        """Where the bot is a member, only a token that can edit something is worth keeping."""
        interaction = self.interaction
        if interaction.channel_id and (message_id or self._is_outside):
            language = languages.of_reply(interaction, public=True)
            self._tokens.add(interaction.channel_id, self._token, message_id, language)

    async def _first_with(
        self, screen: Screen, respond: Callable[[Screen], Awaitable[T]]
    ) -> T | None:
        """Returns None if the screen is still unsent, because the first response was another."""
        if not screen.upload_size:
            return await self._first(respond(screen))
        left = self._arrived_at + UPLOAD_BY_SECONDS - time.monotonic()
        if screen.upload_size <= LARGEST_FIRST_UPLOAD and left > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    return await self._first(respond(screen))
        await self._acknowledge()
        return None

    async def _first(self, response: Awaitable[T]) -> T | None:
        """Gives the one first response, and returns None if Discord has had one already."""
        try:
            result: T | None = await response
        except discord.HTTPException as error:
            if classify(error) is not Failure.ACKNOWLEDGED:
                raise
            log.warning("An interaction was answered twice. Is a second bot using this token?")
            result = None
        metrics.ACKNOWLEDGEMENT.observe(time.monotonic() - self._arrived_at)
        self._is_acknowledged = True
        self._timer.cancel()
        return result
