"""/help, and its buttons."""

from typing import Any

import discord
from discord import app_commands

from bot.commands.desk import Desk
from bot.delivery.reply import Reply
from bot.screens import table as table_screen
from bot.screens.help import overview
from bot.screens.ids import GameVerb
from bot.screens.table import AnyScreen
from bot.tables.table import Pace


def command(desk: Desk) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(name="help", description="See what there is to play, and start a game")
    async def show_help(interaction: discord.Interaction) -> None:
        async with desk.answering(interaction, public=False) as reply:
            await reply.private(overview(desk.screens.values()))

    return show_help


async def press(
    desk: Desk, reply: Reply, screen: AnyScreen, verb: GameVerb, mode: str = ""
) -> None:
    settings = screen.game.settings_type(**({"mode": mode} if mode else {}))
    if verb is GameVerb.RULES:
        await reply.private(table_screen.rules(screen, settings))
    else:
        await desk.open_table(reply, screen.game, settings, Pace.LIVE, alone=verb is GameVerb.ALONE)
