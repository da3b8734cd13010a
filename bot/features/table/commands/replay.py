"""/replay, and its buttons."""

import asyncio
import re
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands.context import CommandContext, press_of
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.table.screens import replay
from bot.screens import user_text
from bot.screens.parts import MENU_SIZE, Download, Screen
from bot.store import activities, players
from bot.tables import game_record
from bot.tables.player import DMS
from bot.tables.table import Phase, Table
from puzzles import PuzzleError

MOST_NAMESAKES = 10
CHECKING = "`oddhat verify` recomputes every draw in this file from its seed."


def commands(context: CommandContext) -> list[app_commands.Command[Any, ..., None]]:
    async def finished(interaction: discord.Interaction, name: str) -> list[Table]:
        press = press_of(interaction)
        reader, name = context.reader, name.strip()
        if press.server_id == DMS:
            # All DMs share one server's number, so there the list is only one's own games.
            found = await activities.finished_by(reader, DMS, [press.player.id], MENU_SIZE)
        elif name:
            named = await players.matching(reader, press.server_id, name, MOST_NAMESAKES)
            found = await activities.finished_by(reader, press.server_id, named, MENU_SIZE)
        else:
            found = await activities.finished(reader, press.server_id, MENU_SIZE)
        return [await context.league.tables.get(table_id) for table_id in found]

    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = await finished(interaction, typed)
        labels = {str(t.id): replay.label(context.screens[t.game.name], t) for t in found}
        return [Choice(name=user_text.in_full(label), value=key) for key, label in labels.items()]

    @app_commands.command(
        name="replay", description="Step through a finished game, or get its record"
    )
    @app_commands.describe(game="Type a player's name to find their games (the latest games)")
    @app_commands.autocomplete(game=suggest)
    async def show_replay(interaction: discord.Interaction, game: str = "") -> None:
        async with context.answering(interaction, public=False) as reply:
            if re.fullmatch("[0-9]{1,19}", game) and int(game) < 2**63:
                await show_step(context, reply, int(game), 0, in_place=False)
            else:
                found = await finished(interaction, game)
                await reply.private(replay.choose(context.screens, found, game.strip()))

    return [show_replay]


async def show_step(
    context: CommandContext, reply: Reply, table_id: int, number: int, *, in_place: bool
) -> None:
    table = await _finished_here(context, reply, table_id)
    screen = await context.draw(
        partial(replay.step, context.screens[table.game.name], table, number)
    )
    await (reply.update if in_place else reply.private)(screen)


async def send_record(context: CommandContext, reply: Reply, table_id: int) -> None:
    table = await _finished_here(context, reply, table_id)
    permissions.require_files(reply.interaction, "a record")
    record = await asyncio.to_thread(game_record.export, table)
    await reply.private(Screen([CHECKING, Download(f"oddhat-{table.id}.json", record.encode())]))


async def _finished_here(context: CommandContext, reply: Reply, table_id: int) -> Table:
    table, press = await context.league.tables.get(table_id), press_of(reply.interaction)
    is_here = table.server_id == press.server_id and (
        table.server_id != DMS or table.host_id == press.player.id
    )
    if not is_here or table.phase is not Phase.FINISHED:
        raise PuzzleError("That isn't a finished game from here. `/replay` lists them.")
    return table
