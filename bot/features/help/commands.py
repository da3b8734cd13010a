"""/help, and its buttons."""

from typing import Any

import discord
from discord import app_commands

from bot.commands.context import CommandContext
from bot.delivery.reply import Reply
from bot.features.help import screens as help_screen
from bot.screens.game import AnyScreen
from bot.screens.ids import GameVerb
from bot.tables.player import DMS
from bot.tables.table import Pace


def commands(context: CommandContext) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="help", description="See what there is to play, and start a game")
    async def show_help(interaction: discord.Interaction) -> None:
        async with context.answering(interaction, public=False) as reply:
            await show_overview(context, reply)

    return [show_help]


async def show_overview(context: CommandContext, reply: Reply) -> None:
    here = await context.server(reply.interaction)
    await reply.private(help_screen.overview(context.screens.values(), here.games_off))


async def show_commands(context: CommandContext, reply: Reply) -> None:
    here = await context.server(reply.interaction)
    by_topic = {
        top.description: [f"/{each.qualified_name}" for each in getattr(top, "commands", [top])]
        for top in context.tree.get_commands(type=discord.AppCommandType.chat_input)
        if here.id != DMS or not top.allowed_contexts or top.allowed_contexts.dm_channel
    }
    await reply.private(help_screen.commands(by_topic, context.screens.values(), here.games_off))


async def on_press(
    context: CommandContext, reply: Reply, screen: AnyScreen, verb: GameVerb, mode: str = ""
) -> None:
    if verb is GameVerb.RULES:
        await reply.private(help_screen.about(screen))
    else:
        settings = screen.game.settings_type(**({"mode": mode} if mode else {}))
        await context.open_table(
            reply, screen.game, settings, Pace.LIVE, alone=verb is GameVerb.ALONE
        )
