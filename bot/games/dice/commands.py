"""Defines /dice."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.commands.context import ButtonHandler, CommandContext
from bot.commands.error_replies import UnknownButtonError
from bot.commands.group import PACE_HELP, GameGroup, PaceName
from bot.delivery.reply import Reply
from bot.games.bluff.commands import LIARS_DICE, bluff_command
from bot.games.dice import analysis, design
from bot.games.dice.board import DiceScreen
from bot.games.dice.sets import ABOUT, TOPIC, catalogue
from bot.games.duel.commands import BOT_HELP, OPPONENT_HELP, open_duel
from bot.games.duel.ranked import RankedScreen
from bot.tables.table import Pace
from puzzles.dice.beats import read_beats
from puzzles.dice.game import MOST_SUMMED, MOST_THROWS, DiceSettings, Mode, RankedDice
from puzzles.dice.reading import read_dice
from puzzles.dice.sets import MOST_FACES, MOST_ROLLS, SETS
from puzzles.dice.throws import affordable_throws
from puzzles.duel.bots import Level
from puzzles.language import N_, _
from puzzles.simulation import MOST_TRIALS

SCREEN = DiceScreen()
RANKED = RankedScreen(RankedDice(), SCREEN)

DICE_HELP = N_("A set's name, or your own faces, such as 2 2 4 4 9 9 / 1 1 6 6 8 8")
ROLLS_HELP = N_("How many rolls of each die are added up (1)")


async def suggest_sets(__: discord.Interaction, typed: str) -> list[Choice[str]]:
    wanted = typed.strip().lower()
    return [
        Choice(name=_(title), value=key)
        for key, (title, __) in ABOUT.items()
        if wanted in key or wanted in _(title).lower()
    ]


class DiceCommands(GameGroup, name="dice", description=N_("Dice with no best die")):
    screens = (SCREEN, RANKED, LIARS_DICE)

    def __init__(self, context: CommandContext) -> None:
        super().__init__(context)
        description = N_("Liar's dice: bid on everyone's dice, and call your friends' bluffs")
        self.add_command(bluff_command(context, LIARS_DICE, description))

    @app_commands.command(description=N_("Pick a die, and see if it can be beaten"))
    @app_commands.describe(
        opponent=OPPONENT_HELP,
        mode=N_(
            "sealed: secret picks. party: for 3. build: make a die. dealt: new set. ranked: rated"
        ),
        dice=DICE_HELP,
        rolls=ROLLS_HELP,
        throws=N_("How many throws (9)"),
        bot=BOT_HELP,
        pace=PACE_HELP,
    )
    @app_commands.autocomplete(dice=suggest_sets)
    async def duel(
        self,
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        mode: Literal[Mode, "ranked"] = DiceSettings.mode,
        dice: str | None = None,
        rolls: Range[int, 1, MOST_SUMMED] = DiceSettings.rolls,
        throws: Range[int, 1, MOST_THROWS] = DiceSettings.throws,
        bot: Level = DiceSettings.level,
        pace: PaceName = "live",
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            settings = DiceSettings(
                "classic" if mode == "ranked" else mode,
                read_dice(dice) if dice else None,
                rolls,
                throws,
                bot,
            )
            await open_duel(
                self.context, reply, SCREEN, settings, Pace(pace), opponent, ranked=mode == "ranked"
            )

    @app_commands.command(description=N_("Which die beats which, with the exact odds"))
    @app_commands.describe(dice=DICE_HELP, rolls=ROLLS_HELP)
    @app_commands.autocomplete(dice=suggest_sets)
    async def odds(
        self, interaction: discord.Interaction, dice: str, rolls: Range[int, 1, MOST_ROLLS] = 1
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            await self.context.analyse(reply, analysis.odds, read_dice(dice), rolls)

    @app_commands.command(
        name="design", description=N_("Say who should beat whom, and get dice that do it")
    )
    @app_commands.describe(
        beats=N_("Such as: rock beats scissors, scissors beats paper. Or: circle of 5"),
        faces=N_("How many faces each die has (the fewest that will do)"),
    )
    async def design_dice(
        self,
        interaction: discord.Interaction,
        beats: str,
        faces: Range[int, 1, MOST_FACES] | None = None,
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            await self.context.analyse(reply, design.screen, *read_beats(beats), faces)

    @app_commands.command(description=N_("The famous sets of dice"))
    async def sets(self, interaction: discord.Interaction) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            await self.context.analyse(reply, catalogue)

    @app_commands.command(description=N_("Throw real dice, and plot them against the exact odds"))
    @app_commands.describe(dice=DICE_HELP, throws=N_("How many throws (100,000)"), rolls=ROLLS_HELP)
    @app_commands.autocomplete(dice=suggest_sets)
    async def simulate(
        self,
        interaction: discord.Interaction,
        dice: str,
        throws: Range[int, 1, MOST_TRIALS] | None = None,
        rolls: Range[int, 1, MOST_ROLLS] = 1,
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            chosen = read_dice(dice)
            throws = affordable_throws(chosen, throws, rolls)
            await self.context.analyse(reply, analysis.simulate, chosen, throws, rolls)

    def buttons(self) -> dict[str, ButtonHandler]:
        return {TOPIC: self._show_set, design.TOPIC: self._duel_with_them}

    async def _duel_with_them(self, reply: Reply, fields: list[str]) -> None:
        self.context.check_rate_limit(reply.interaction.user.id)
        settings = DiceSettings(dice=design.dice_in(reply.pressed_text()))
        await self.context.open_table(reply, SCREEN.game, settings, Pace.LIVE)

    async def _show_set(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [name] if name in SETS:
                job = partial(analysis.odds, SETS[name], 1)
                await reply.private(await self.context.work_out(reply, job))
            case _:
                raise UnknownButtonError
