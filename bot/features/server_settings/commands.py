"""/settings, and its menus."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.server_settings import screens as settings_screen
from bot.features.server_settings import zones
from bot.league.server import Automatic, Server
from bot.screens.ids import Setting
from bot.screens.parts import MENU_SIZE


async def suggest_zones(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    return [Choice(name=zones.written(z), value=z) for z in zones.suggest(typed)[:MENU_SIZE]]


def commands(context: CommandContext) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="settings", description="Channels, time zone, clocks and games")
    @app_commands.describe(time_zone="Where midnight is, such as Europe/Paris (unchanged)")
    @app_commands.autocomplete(time_zone=suggest_zones)
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def show_settings(interaction: discord.Interaction, time_zone: str | None = None) -> None:
        async with context.answering(interaction, public=False) as reply:
            permissions.require_manager(interaction)
            if time_zone:
                await on_press(context, reply, Setting.ZONE, [time_zone])
            else:
                await _show(context, reply, await context.server(interaction))

    return [show_settings]


async def on_press(
    context: CommandContext, reply: Reply, setting: Setting, values: list[str]
) -> None:
    interaction = reply.interaction
    # A server can open the command to any role, and a panel outlasts its owner's rights.
    permissions.require_manager(interaction)
    if setting is Setting.ASK_ZONE:
        await reply.form(settings_screen.zone_form(await context.server(interaction)))
        return
    if setting is Setting.ANNOUNCE and values:
        permissions.require_room_to_announce(interaction.client, int(values[0]))
    change = _change(context, setting, values)
    here = await context.league.midnight.change_settings(press_of(interaction), change)
    async with error_replies.showing(reply):
        await _show(context, reply, here)


def _change(
    context: CommandContext, setting: Setting, values: list[str]
) -> Callable[[Server], Server]:
    fields: dict[str, Any]
    match setting:
        case Setting.ANNOUNCE:
            fields = {"announcements": int(values[0]) if values else None}
        case Setting.CHANNELS:
            fields = {"channels": tuple(map(int, values))}
        case Setting.POSTS:
            fields = {"posts_off": tuple(topic for topic in Automatic if topic not in values)}
        case Setting.GAMES:
            games = settings_screen.switches(context.screens.values())
            fields = {"games_off": tuple(name for name in games if name not in values)}
        case Setting.TURN:
            fields = {"live_turn": int(values[0])}
        case _:
            fields = {"time_zone": zones.read(values[0])}
    return lambda here: replace(here, **fields)


async def _show(context: CommandContext, reply: Reply, here: Server) -> None:
    await reply.panel(settings_screen.panel(here, context.screens.values(), context.clock()))
