"""Defines /penney."""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands.group import PACE_HELP, GameGroup, PaceName
from bot.games.duel.commands import BOT_HELP, OPPONENT_HELP, open_duel
from bot.games.duel.ranked import RankedScreen
from bot.games.penney import analysis, cards
from bot.games.penney.board import PenneyScreen
from bot.tables.table import Pace
from puzzles import PuzzleError
from puzzles.duel.bots import Level
from puzzles.language import N_, _
from puzzles.penney.cards import runs_of_cards
from puzzles.penney.coin import read_coin
from puzzles.penney.game import LONGEST, MOST_RACES, SHORTEST, Mode, PenneySettings, RankedPenney
from puzzles.penney.odds import read_rivals
from puzzles.penney.races import affordable_races
from puzzles.penney.reading import RUNS_EXAMPLE, read_runs
from puzzles.penney.tables import LONGEST_FOR_TABLE
from puzzles.simulation import MOST_TRIALS

SCREEN = PenneyScreen()
CARDS = cards.CardScreen()
RANKED = RankedScreen(RankedPenney(), SCREEN)

HEADS_HELP = N_("The chance of heads, such as 60% or 3/5 (fair)")
RUNS_HELP = N_("Up to 8 runs (patterns of heads and tails), such as THH vs HHH")


class PenneyCommands(GameGroup, name="penney", description=N_("Penney's game: races on a coin")):
    screens = (SCREEN, RANKED, CARDS)

    @app_commands.command(
        description=N_("Pick a pattern of heads and tails, and see whose turns up first")
    )
    @app_commands.describe(
        opponent=OPPONENT_HELP,
        mode=N_(
            "sealed: secret picks. party: 3 to 8. flat: pure luck. dealt: random runs. "
            "cards. ranked: rated"
        ),
        length=N_("How many tosses make a run (3)"),
        heads=HEADS_HELP,
        races=N_("How many races (5), or decks of cards (1)"),
        bot=BOT_HELP,
        pace=PACE_HELP,
    )
    async def challenge(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        mode: Literal[Mode, "cards", "ranked"] = PenneySettings.mode,
        length: Range[int, SHORTEST, LONGEST] = PenneySettings.length,
        heads: str = "fair",
        races: Range[int, 1, MOST_RACES] | None = None,
        bot: Level = PenneySettings.level,
        pace: PaceName = "live",
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            screen = CARDS if mode == "cards" else SCREEN
            settings = screen.game.usual_settings(
                mode="classic" if mode in ("cards", "ranked") else mode,
                length=length,
                heads=read_coin(heads),
                level=bot,
                **({"races": races} if races else {}),
            )
            await open_duel(
                self.context, reply, screen, settings, Pace(pace), opponent, ranked=mode == "ranked"
            )

    @app_commands.command(description=N_("The exact chance that each run comes first, and why"))
    @app_commands.describe(
        patterns=N_("Up to 8 runs of tosses, such as THH vs HHH, or 2 of cards: BBR vs BRB"),
        heads=HEADS_HELP,
    )
    async def odds(
        self, interaction: discord.Interaction, patterns: str, heads: str = "fair"
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            coin = read_coin(heads)
            if runs := runs_of_cards(patterns):
                CARDS.game.usual_settings(heads=coin)
                await self.context.analyse(reply, cards.odds, *runs)
            else:
                await self.context.analyse(reply, analysis.odds, read_runs(patterns), coin)

    @app_commands.command(description=N_("The best reply to a run, or to several at once"))
    @app_commands.describe(
        patterns=N_("Up to 7 rivals' runs of up to 12 tosses, such as HTH"), heads=HEADS_HELP
    )
    async def best(
        self, interaction: discord.Interaction, patterns: str, heads: str = "fair"
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            await self.context.analyse(
                reply, analysis.best, read_rivals(patterns), read_coin(heads)
            )

    @app_commands.command(description=N_("A heat map of every run against every other"))
    @app_commands.describe(length=N_("How many tosses make a run (3)"))
    async def table(
        self, interaction: discord.Interaction, length: Range[int, 2, LONGEST_FOR_TABLE] = 3
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            await self.context.analyse(reply, analysis.table, length)

    @app_commands.command(description=N_("Toss real races, and plot them against the exact odds"))
    @app_commands.describe(
        patterns=RUNS_HELP,
        races=N_("How many races (100,000, or fewer if they are long)"),
        heads=HEADS_HELP,
    )
    async def simulate(
        self,
        interaction: discord.Interaction,
        patterns: str,
        races: Range[int, 1, MOST_TRIALS] | None = None,
        heads: str = "fair",
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            runs, coin = read_runs(patterns), read_coin(heads)
            if len(runs) == 1:
                raise PuzzleError(
                    _("A race needs at least two runs. {example}", example=_(RUNS_EXAMPLE))
                )
            races = affordable_races(runs, races, coin)
            await self.context.analyse(reply, analysis.simulate, runs, races, coin)
