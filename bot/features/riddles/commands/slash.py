from typing import Literal

import discord
from discord import app_commands

from bot.commands.context import CommandContext, SlashCommand
from bot.features.riddles.commands.practice import PracticeButtons
from bot.features.riddles.commands.race import RaceButtons
from puzzles.language import N_


def riddle_command(
    context: CommandContext, practice: PracticeButtons, races: RaceButtons
) -> SlashCommand:
    @app_commands.command(description=N_("Fresh logic riddles: “I don't know… now I know!”"))
    @app_commands.describe(
        mode=N_("practice: private, and rated. race: five minutes against this channel (practice)")
    )
    async def riddle(
        interaction: discord.Interaction, mode: Literal["practice", "race"] = "practice"
    ) -> None:
        async with context.answering(interaction, public=mode == "race") as reply:
            await (races.open if mode == "race" else practice.show_current)(reply)

    return riddle
