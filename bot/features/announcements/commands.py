"""Handles the button with which people take or drop the role that the weekly event pings."""

from dataclasses import dataclass

import discord

from bot.commands.context import CommandContext
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.delivery.server_actions import ActionError
from bot.features.announcements import ids
from bot.features.announcements.screens import weekly as screens
from bot.features.announcements.service.extras import Extras
from bot.screens import obstacles
from puzzles import PuzzleError
from puzzles.language import _


@dataclass(frozen=True)
class PingButtons:
    context: CommandContext
    extras: Extras

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        if fields not in ([], [ids.ON], [ids.OFF]):
            raise UnknownButtonError
        here, member = await self.context.server(reply.interaction), reply.interaction.user
        if here.ping_role is None or not isinstance(member, discord.Member):
            raise PuzzleError(_("This server has turned those pings off."))
        self.context.check_rate_limit(member.id)
        wants = fields == [ids.ON] if fields else member.get_role(here.ping_role) is None
        try:
            if wants:
                await self.extras.give(here, member.id, here.ping_role)
            else:
                await self.extras.actions.take_role(here.id, member.id, here.ping_role)
        except ActionError as error:
            if error.why is None:
                raise PuzzleError(_("Discord didn't answer. Please try again soon.")) from None
            raise PuzzleError(
                _(
                    "I couldn't change your pings. {reason} A moderator can mend that in "
                    "`/settings`.",
                    reason=obstacles.reason(error.why),
                )
            ) from None
        await reply.panel(screens.choice(here.ping_role, is_in=wants))
