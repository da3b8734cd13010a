"""The answer to one interaction. Discord allows three seconds for it, so a slow one is deferred."""

import asyncio
from contextlib import suppress

import discord

from bot.background import Background
from bot.delivery import layout, permissions
from bot.delivery.failures import REQUEST_ERRORS
from bot.screens.parts import Form, Screen, notice

DEFER_AFTER_SECONDS = 1.5


class Reply:
    def __init__(
        self, interaction: discord.Interaction, background: Background, *, public: bool
    ) -> None:
        """A deferred slash command must say at once who will see its answer: hence `public`."""
        self.interaction = interaction
        self.answered = False
        self._public = public
        self._pictures = permissions.can_attach_in_reply(interaction)
        self._has_placeholder = False
        self._turn = asyncio.Lock()
        self._timer = background.later(DEFER_AFTER_SECONDS, self._defer)

    @property
    def pressed_id(self) -> int | None:
        """The message whose button was pressed."""
        return self.interaction.message.id if self.interaction.message else None

    @property
    def from_panel(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    async def private(self, screen: Screen) -> None:
        await self._send(screen, public=False)

    async def public(self, screen: Screen) -> int:
        """Returns the new message's id."""
        return await self._send(screen, public=True)

    async def update(self, screen: Screen) -> None:
        """Replace the message whose button was pressed."""
        async with self._turn:
            edit = layout.to_edit(screen, pictures=self._pictures)
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**edit)
            else:
                await self.interaction.response.edit_message(**edit)
            self.answered = True

    async def form(self, form: Form) -> None:
        async with self._turn:
            if not self.interaction.response.is_done():
                await self.interaction.response.send_modal(layout.to_modal(form))
                self.answered = True
                return
        await self.private(notice("I was too slow to open the form. Please press that again."))

    async def finish(self) -> None:
        """Acknowledge a button that got no other answer, or Discord shows it as failed."""
        self._timer.cancel()
        if self.interaction.message is not None:
            await self._defer()

    async def _send(self, screen: Screen, *, public: bool) -> int:
        interaction = self.interaction
        async with self._turn:
            if self._has_placeholder and public != self._public:
                # A placeholder cannot change who sees it, so it has to go. It is filled first,
                # or the follow-up would be taken as an edit to it.
                await interaction.edit_original_response(content="…")
                await interaction.delete_original_response()
                self._has_placeholder = False
            if self._has_placeholder:
                edit = layout.to_edit(screen, pictures=self._pictures)
                message_id = (await interaction.edit_original_response(**edit)).id
                self._has_placeholder = False
            elif interaction.response.is_done():
                new = layout.to_send(screen, pictures=self._pictures)
                message_id = (
                    await interaction.followup.send(**new, ephemeral=not public, wait=True)
                ).id
            else:
                new = layout.to_send(screen, pictures=self._pictures)
                sent = await interaction.response.send_message(**new, ephemeral=not public)
                assert sent.message_id is not None
                message_id = sent.message_id
            self.answered = True
            return message_id

    async def _defer(self) -> None:
        async with self._turn:
            if self.interaction.response.is_done():
                return
            # If this fails, so will the answer itself, and that is where it is reported.
            with suppress(*REQUEST_ERRORS):
                await self.interaction.response.defer(ephemeral=not self._public)
                self._has_placeholder = self.interaction.message is None
