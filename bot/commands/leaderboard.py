"""/leaderboard, and its buttons."""

from typing import Any

import discord
from discord import app_commands

from bot.commands.desk import Desk, press_of
from bot.delivery.reply import Reply
from bot.league import ladder, paging
from bot.screens.leaderboard import leaderboard
from bot.screens.parts import Screen
from bot.store.standings import Board


def command(desk: Desk) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(name="leaderboard", description="This server's wins, ratings and ladder")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def show_leaderboard(interaction: discord.Interaction) -> None:
        async with desk.answering(interaction, public=True) as reply:
            await reply.public(await _page(desk, interaction, Board.WINS, 1))

    return show_leaderboard


async def turn_to(desk: Desk, reply: Reply, board: Board, number: int) -> None:
    await reply.update(await _page(desk, reply.interaction, board, number))


async def _page(desk: Desk, interaction: discord.Interaction, board: Board, number: int) -> Screen:
    reader, server_id = desk.database.reader, press_of(interaction).server_id
    records = await ladder.records(reader, server_id) if board is Board.LADDER else {}
    return leaderboard(board, await paging.page(reader, board, server_id, number), records)
