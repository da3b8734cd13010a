"""/monty"""

import discord
from discord import app_commands

from bot.commands.group import GameGroup
from bot.tables.table import Pace
from docs.monty.rules import Settings
from docs.monty.screen import MontyScreen

SCREEN = MontyScreen()


class MontyCommands(GameGroup, name="monty", description="The Monty Hall problem"):
    screens = (SCREEN,)

    @app_commands.command(description="Find the car behind one of three doors")
    async def play(self, interaction: discord.Interaction) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            await self.context.open_table(reply, SCREEN.game, Settings(), Pace.LIVE, alone=True)
