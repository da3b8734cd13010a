"""Drops repeated interactions, and refuses those that come too fast or cannot be served."""

from collections import OrderedDict
from collections.abc import Container

import discord

from bot.commands.context import SlashCommand
from bot.commands.error_replies import tell
from bot.delivery import languages, permissions
from bot.delivery.reply import Reply
from bot.delivery.tokens import Tokens
from bot.runtime.background import Background
from bot.runtime.rate_limit import RateLimit
from bot.screens import words
from puzzles.language import _, speaking

COMMANDS_A_MINUTE = 30
REMEMBERED = 1000


class InteractionThrottle:
    def __init__(
        self, background: Background, tokens: Tokens, work_without_the_bot: Container[str]
    ) -> None:
        self._background, self._work_without_the_bot = background, work_without_the_bot
        self._tokens, self._commands = tokens, RateLimit(COMMANDS_A_MINUTE, tokens.clock)
        self._recent = OrderedDict[int, None]()

    async def accepts(self, interaction: discord.Interaction) -> bool:
        """A press that is turned away is told why, unless it is a repeat, which has its answer."""
        if self._is_a_repeat(interaction.id):
            return False
        if interaction.type is discord.InteractionType.autocomplete:
            return not self._background.closing
        with speaking(languages.of_reply(interaction, public=False)):
            refusal = self._refusal(interaction)
        if refusal:
            await tell(Reply(interaction, self._background, self._tokens, public=False), refusal)
        return not refusal

    def _refusal(self, interaction: discord.Interaction) -> str | None:
        # The gateway goes on delivering presses while the database closes.
        if self._background.closing:
            return _("I'm restarting, and nothing has changed. Please try again in a minute.")
        if permissions.lacks_the_bot(interaction) and self._needs_the_bot(interaction):
            return _(
                "This server has my commands, but I haven't been added to it, so I can't run "
                "games here yet. Someone with **Manage Server** can "
                "[add me with this link](<{link}>).",
                link=permissions.invite_link(interaction.application_id),
            )
        # Buttons are never limited, since a game's clock may be running.
        is_command = interaction.type is discord.InteractionType.application_command
        if is_command and (wait := self._commands.wait_for(interaction.user.id)):
            return _("That's a lot of commands! Try again in {wait}.", wait=words.span(wait))
        return None

    def _needs_the_bot(self, interaction: discord.Interaction) -> bool:
        """A server that installed only the commands meant to add the bot, so it is told how."""
        command = interaction.command
        if command is None or command.name in self._work_without_the_bot:
            return False
        return not interaction.is_user_integration() or is_for_servers(command)

    def _is_a_repeat(self, interaction_id: int) -> bool:
        if interaction_id in self._recent:
            return True
        self._recent[interaction_id] = None
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
        return False


def is_for_servers(command: SlashCommand | discord.app_commands.ContextMenu) -> bool:
    return command.allowed_contexts is not None and not command.allowed_contexts.dm_channel
