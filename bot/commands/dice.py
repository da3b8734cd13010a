"""/dice"""

from typing import Literal

import discord
from discord import app_commands

from bot.commands.group import OPPONENT_HELP, PACE_HELP, GameGroup
from bot.screens.duel.dice import DiceScreen
from bot.tables.table import Pace
from puzzles.dice.game import MOST_THROWS, DiceSettings
from puzzles.dice.sets import SETS

SCREEN = DiceScreen()


class DiceCommands(GameGroup, name="dice", description="Dice with no best die"):
    screens = (SCREEN,)

    @app_commands.command(description="Pick a die, and see if it can be beaten")
    @app_commands.describe(
        opponent=OPPONENT_HELP,
        dice="Which set of dice (trio)",
        throws="How many throws (9)",
        pace=PACE_HELP,
    )
    async def duel(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        dice: Literal["trio", "efron"] = "trio",
        throws: app_commands.Range[int, 1, MOST_THROWS] = DiceSettings.throws,
        pace: Literal["live", "day"] = "live",
    ) -> None:
        async with self.desk.answering(interaction, public=True) as reply:
            settings = DiceSettings(dice=SETS[dice], throws=throws)
            await self.desk.open_table(reply, SCREEN.game, settings, Pace(pace), opponent=opponent)
