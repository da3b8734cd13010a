"""/leaderboard, and its buttons."""

from typing import Any

import discord
from discord import app_commands

from bot.commands.desk import Desk, press_of
from bot.delivery.reply import Reply
from bot.league import wins
from bot.screens import leaderboard
from bot.screens.parts import Screen


def command(desk: Desk) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(name="leaderboard", description="Who has won most in this server")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def show_leaderboard(interaction: discord.Interaction) -> None:
        async with desk.answering(interaction, public=True) as reply:
            await reply.public(await _page(desk, interaction, 1))

    return show_leaderboard


async def turn_to(desk: Desk, reply: Reply, number: int) -> None:
    await reply.update(await _page(desk, reply.interaction, number))


async def _page(desk: Desk, interaction: discord.Interaction, number: int) -> Screen:
    server_id = press_of(interaction).server_id
    return leaderboard.wins(await wins.page(desk.database.reader, server_id, number))
