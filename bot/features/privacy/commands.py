import asyncio
import gzip
import json
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.commands import error_replies
from bot.commands.context import CommandContext, SlashCommand, player_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.privacy import screens as privacy_screen
from bot.features.privacy.ids import PrivacyVerb
from bot.features.privacy.service import Privacy
from bot.screens.host_details import HostDetails
from bot.screens.parts import Download, Screen, notice
from puzzles.language import N_, _

LARGEST_PLAIN_FILE = 8 * 2**20


@dataclass(frozen=True)
class PrivacyCommands:
    context: CommandContext
    privacy: Privacy
    host: HostDetails

    def slash_commands(self) -> list[SlashCommand]:
        @app_commands.command(name="privacy", description=N_("Export your data, or delete it"))
        async def show_privacy(interaction: discord.Interaction) -> None:
            async with self.context.answering(interaction, public=False) as reply:
                await reply.private(privacy_screen.overview(self.host))

        return [show_privacy]

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        player = player_of(reply.interaction.user)
        match fields:
            case [PrivacyVerb.ASK]:
                await reply.update(privacy_screen.confirmation())
            case [PrivacyVerb.KEEP]:
                await reply.update(privacy_screen.overview(self.host))
            case [PrivacyVerb.DELETE]:
                await self.privacy.delete(player)
                async with error_replies.showing(reply):
                    await reply.update(notice(_(privacy_screen.DELETED)))
            case [PrivacyVerb.EXPORT]:
                permissions.require_files(reply.interaction)
                self.context.check_rate_limit(player.id)
                file = await asyncio.to_thread(_as_file, await self.privacy.export(player.id))
                await reply.private(Screen([_(privacy_screen.EXPORTED), file]))
            case _:
                raise UnknownButtonError


def _as_file(data: dict[str, object]) -> Download:
    content = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) > LARGEST_PLAIN_FILE:
        return Download("oddhat-data.json.gz", gzip.compress(content))
    return Download("oddhat-data.json", content)
