"""/leaderboard, and its buttons."""

from typing import Any

import discord
from discord import app_commands

from bot.commands.desk import Desk, press_of
from bot.delivery.reply import Reply
from bot.league import ladder, wins
from bot.screens import leaderboard
from bot.screens.ids import Topic
from bot.screens.parts import Screen


def command(desk: Desk) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(name="leaderboard", description="Who has won most in this server")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def show_leaderboard(interaction: discord.Interaction) -> None:
        async with desk.answering(interaction, public=True) as reply:
            await reply.public(await _page(desk, interaction, Topic.WINS, 1))

    return show_leaderboard


async def turn_to(desk: Desk, reply: Reply, board: Topic, number: int) -> None:
    await reply.update(await _page(desk, reply.interaction, board, number))


async def _page(desk: Desk, interaction: discord.Interaction, board: Topic, number: int) -> Screen:
    server_id = press_of(interaction).server_id
    reader = desk.database.reader
    if board is Topic.WINS:
        return leaderboard.wins(await wins.page(reader, server_id, number))
    page = await ladder.page(reader, server_id, number)
    return leaderboard.rungs(page, await ladder.records(reader, server_id))
