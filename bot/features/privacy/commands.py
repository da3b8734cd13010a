"""/privacy, and its buttons."""

import asyncio
import gzip
import json
from typing import Any

import discord
from discord import app_commands

from bot.commands import error_replies
from bot.commands.context import CommandContext, player_of
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.privacy import screens as privacy_screen
from bot.features.privacy import service as privacy
from bot.screens.ids import PrivacyVerb
from bot.screens.parts import Download, Screen

LARGEST_PLAIN_FILE = 8 * 2**20


def commands(context: CommandContext) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="privacy", description="Export your data, or delete it")
    async def show_privacy(interaction: discord.Interaction) -> None:
        async with context.answering(interaction, public=False) as reply:
            await reply.private(privacy_screen.overview())

    return [show_privacy]


async def on_press(context: CommandContext, reply: Reply, verb: PrivacyVerb) -> None:
    player = player_of(reply.interaction.user)
    match verb:
        case PrivacyVerb.ASK:
            await reply.update(privacy_screen.confirmation())
        case PrivacyVerb.KEEP:
            await reply.update(privacy_screen.overview())
        case PrivacyVerb.DELETE:
            await privacy.delete(context.league, player)
            async with error_replies.showing(reply):
                await reply.update(privacy_screen.DELETED)
        case PrivacyVerb.EXPORT:
            permissions.require_files(reply.interaction, "your data. It also works in a DM with me")
            context.check_rate_limit(player.id)
            file = await asyncio.to_thread(
                _as_file, await privacy.export(context.league, player.id)
            )
            await reply.private(Screen([privacy_screen.EXPORTED, file]))


def _as_file(data: dict[str, Any]) -> Download:
    content = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(content) > LARGEST_PLAIN_FILE:
        return Download("oddhat-data.json.gz", gzip.compress(content))
    return Download("oddhat-data.json", content)
