"""/replay, and its buttons."""

import asyncio
import re
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands.desk import Desk, press_of
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.screens import replay
from bot.screens.parts import MENU_SIZE, Download, Screen
from bot.tables import audit
from bot.tables.table import DMS, Phase, Table
from puzzles import PuzzleError

CHECKING = "`oddhat verify` recomputes every draw in this file from its seed."


def command(desk: Desk) -> app_commands.Command[Any, ..., None]:
    async def finished(interaction: discord.Interaction, name: str) -> list[Table]:
        who = press_of(interaction)
        # All DMs share one server's number, so there the list is only one's own games.
        own = who.player.id if who.server_id == DMS else None
        return await desk.tables.finished(who.server_id, MENU_SIZE, named=name.strip(), user_id=own)

    async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        found = await finished(interaction, typed)
        return [
            Choice(name=replay.label(desk.screens[t.game.name], t), value=str(t.id)) for t in found
        ]

    @app_commands.command(
        name="replay", description="Step through a finished game, or get its record"
    )
    @app_commands.describe(game="Type a player's name to find their games (the latest games)")
    @app_commands.autocomplete(game=suggest)
    async def show_replay(interaction: discord.Interaction, game: str = "") -> None:
        async with desk.answering(interaction, public=False) as reply:
            if re.fullmatch("[0-9]{1,19}", game) and int(game) < 2**63:
                await show_step(desk, reply, int(game), 0, in_place=False)
            else:
                await reply.private(replay.choose(desk.screens, await finished(interaction, game)))

    return show_replay


async def show_step(
    desk: Desk, reply: Reply, table_id: int, number: int, *, in_place: bool
) -> None:
    table = await _finished_here(desk, reply, table_id)
    screen = await asyncio.to_thread(replay.step, desk.screens[table.game.name], table, number)
    await (reply.update if in_place else reply.private)(screen)


async def send_record(desk: Desk, reply: Reply, table_id: int) -> None:
    table = await _finished_here(desk, reply, table_id)
    if not permissions.can_attach_in_reply(reply.interaction):
        raise PuzzleError("I need **Attach Files** here to send a record.")
    record = await asyncio.to_thread(audit.export, table)
    await reply.private(Screen([CHECKING, Download(f"oddhat-{table.id}.json", record.encode())]))


async def _finished_here(desk: Desk, reply: Reply, table_id: int) -> Table:
    table, who = await desk.tables.get(table_id), press_of(reply.interaction)
    is_here = table.server_id == who.server_id and (
        table.server_id != DMS or table.host_id == who.player.id
    )
    if not is_here or table.phase is not Phase.FINISHED:
        raise PuzzleError("That isn't a finished game from here. `/replay` lists them.")
    return table
