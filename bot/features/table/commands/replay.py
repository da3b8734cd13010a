import re
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands.context import CommandContext, SlashCommand, press_of
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.table.screens import replay
from bot.features.table.service import Replays
from bot.screens import user_text
from bot.screens.parts import MENU_SIZE, Download, Screen
from bot.tables.table import Table
from puzzles.language import N_, _

CHECKING = N_(
    "This file holds every move of the game. To check that no luck was rigged, give it to the "
    "program `oddhat verify`."
)


@dataclass(frozen=True)
class ReplayCommands:
    context: CommandContext
    replays: Replays

    def slash_commands(self) -> list[SlashCommand]:
        async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
            labels = await self._labels(interaction, typed.strip())
            return [
                Choice(name=user_text.in_full(label), value=key) for key, label in labels.items()
            ]

        @app_commands.command(
            name="replay", description=N_("Step through a finished game, or get its record")
        )
        @app_commands.describe(
            game=N_("A player's name or a game's name to look for (the latest games)")
        )
        @app_commands.autocomplete(game=suggest)
        async def show_replay(interaction: discord.Interaction, game: str = "") -> None:
            async with self.context.answering(interaction, public=False) as reply:
                if re.fullmatch("[0-9]{1,19}", game) and int(game) < 2**63:
                    await self.show_step(reply, int(game), 0, in_place=False)
                else:
                    labels = await self._labels(interaction, game.strip())
                    await reply.private(replay.choose(labels, game.strip()))

        return [show_replay]

    async def _labels(self, interaction: discord.Interaction, typed: str) -> dict[str, str]:
        screens = self.context.screens
        games = replay.games_called(screens, typed)
        found = await self.replays.search(press_of(interaction), typed, games, MENU_SIZE)
        zone = ZoneInfo((await self.context.server(interaction)).time_zone)
        return {
            str(table.id): replay.label(
                screens[table.game.name], table, datetime.fromtimestamp(ended_at, zone)
            )
            for table, ended_at in found
        }

    async def on_choice(self, reply: Reply, fields: list[str]) -> None:
        await self.show_step(reply, int(fields[0]), 0, in_place=False)

    async def _get(self, reply: Reply, table_id: int) -> Table:
        table = await self.replays.get(press_of(reply.interaction), table_id)
        if table.shows_plan:
            await self.context.admit_to_answer(reply.interaction)
        return table

    async def show_step(self, reply: Reply, table_id: int, number: int, *, in_place: bool) -> None:
        table = await self._get(reply, table_id)
        screen = await self.context.draw(
            partial(replay.step, self.context.screens[table.game.name], table, number)
        )
        await (reply.update if in_place else reply.private)(screen)

    async def send_record(self, reply: Reply, table_id: int) -> None:
        table = await self._get(reply, table_id)
        permissions.require_files(reply.interaction)
        record = await self.replays.record_of(table)
        await reply.private(
            Screen([_(CHECKING), Download(f"oddhat-{table.id}.json", record.encode())])
        )
