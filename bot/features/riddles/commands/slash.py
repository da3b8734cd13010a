from typing import Literal

import discord
from discord import app_commands

from bot.commands.context import CommandContext, SlashCommand
from bot.features.riddles.commands.practice import PracticeButtons
from bot.features.riddles.commands.race import RaceButtons
from puzzles import PuzzleError
from puzzles.language import N_, _


def riddle_command(
    context: CommandContext, practice: PracticeButtons, races: RaceButtons
) -> SlashCommand:
    @app_commands.command(description=N_("Fresh logic riddles: “I don't know… now I know!”"))
    @app_commands.describe(
        mode=N_("practice: private, and rated. race: five minutes against this channel (practice)"),
        level=N_("Practise any level, with no rating (your own level, rated)"),
    )
    async def riddle(
        interaction: discord.Interaction,
        mode: Literal["practice", "race"] = "practice",
        level: app_commands.Range[int, 1, 5] | None = None,
    ) -> None:
        async with context.answering(interaction, public=mode == "race") as reply:
            if mode == "race" and level:
                raise PuzzleError(_("A race has riddles of every level. Leave `level` out."))
            await (races.open(reply) if mode == "race" else practice.show_current(reply, level))

    return riddle
