"""/hats"""

from typing import Literal

import discord
from discord import app_commands

from bot.commands.group import PACE_HELP, GameGroup
from bot.screens.hats.board import HatsScreen
from bot.tables.table import Pace
from puzzles.hats.colours import COLOURS
from puzzles.hats.game import MOST_SEATS, HatSettings

SCREEN = HatsScreen()


class HatCommands(GameGroup, name="hats", description="Hat puzzles, played as a team"):
    screens = (SCREEN,)

    @app_commands.command(description="Stand in a line, and work out your own hat")
    @app_commands.describe(
        seats="How many seats, with bots in the empty ones (as many as join, or 5 alone)",
        colours="How many hat colours (2)",
        pace=PACE_HELP,
    )
    async def play(
        self,
        interaction: discord.Interaction,
        seats: app_commands.Range[int, 2, MOST_SEATS] | None = None,
        colours: app_commands.Range[int, 2, len(COLOURS)] = HatSettings.colours,
        pace: Literal["live", "day"] = "live",
    ) -> None:
        async with self.desk.answering(interaction, public=True) as reply:
            settings = HatSettings(seats=seats, colours=colours)
            await self.desk.open_table(reply, SCREEN.game, settings, Pace(pace))
