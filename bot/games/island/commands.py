"""Defines /island."""

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands.group import PACE_HELP, GameGroup, PaceName
from bot.games.island import analysis
from bot.games.island import chain as chains
from bot.games.island.board import IslandScreen
from bot.tables.table import Pace
from puzzles.island.game import FEWEST_SEATS, MOST_SEATS, IslandSettings, Mode
from puzzles.island.reading import read_counts, read_story
from puzzles.language import N_

SCREEN = IslandScreen()


class IslandCommands(GameGroup, name="island", description=N_("The blue-eyed island")):
    screens = (SCREEN,)

    @app_commands.command(
        description=N_("Work out your own eye colour, and sail on the right night")
    )
    @app_commands.describe(
        mode=N_("riddle: two or three fresh clues. classic: the famous one"),
        seats=N_("How many seats, with bots in the empty ones (as many as join, or 5 alone)"),
        pace=PACE_HELP,
    )
    async def play(
        self,
        interaction: discord.Interaction,
        mode: Mode = IslandSettings.mode,
        seats: Range[int, FEWEST_SEATS, MOST_SEATS] | None = None,
        pace: PaceName = "live",
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            await self.context.open_table(
                reply, SCREEN.game, IslandSettings(mode, seats), Pace(pace)
            )

    @app_commands.command(description=N_("Work out who sails when, for any island and any story"))
    @app_commands.describe(
        counts=N_("How many have each colour of eyes (100 blue, 100 green)"),
        story=N_(
            "Such as: at least 1 blue; day 2: remove green; given: blue % 3 == 0 (the famous clue)"
        ),
        chain=N_("Show instead what the stranger told them that was new, on a small island"),
    )
    async def solve(
        self,
        interaction: discord.Interaction,
        counts: str = "100 blue, 100 green",
        story: str | None = None,
        chain: bool = False,
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            island = read_counts(counts)
            famous = f"at least 1 {next(name for name in island if island[name])}"
            items = read_story(story or famous, list(island))
            await self.context.analyse(
                reply, chains.solve if chain else analysis.solve, island, items
            )
