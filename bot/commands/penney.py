"""/penney"""

from typing import Literal

import discord
from discord import app_commands

from bot.commands.group import OPPONENT_HELP, PACE_HELP, GameGroup
from bot.screens.duel.penney import PenneyScreen
from bot.tables.table import Pace
from puzzles.penney.game import MOST_RACES, PenneySettings

SCREEN = PenneyScreen()


class PenneyCommands(GameGroup, name="penney", description="Penney's game: races on a coin"):
    screens = (SCREEN,)

    @app_commands.command(description="Pick a run of heads and tails, and race it")
    @app_commands.describe(opponent=OPPONENT_HELP, races="How many races (5)", pace=PACE_HELP)
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        races: app_commands.Range[int, 1, MOST_RACES] = PenneySettings.races,
        pace: Literal["live", "day"] = "live",
    ) -> None:
        async with self.desk.answering(interaction, public=True) as reply:
            settings = PenneySettings(races=races)
            await self.desk.open_table(reply, SCREEN.game, settings, Pace(pace), opponent=opponent)
