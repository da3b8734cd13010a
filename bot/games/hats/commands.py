"""/hats"""

from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands.context import CommandContext
from bot.commands.group import PACE_HELP, GameGroup, PaceName
from bot.games.bluff.commands import BLUFF, RANKED_BLUFF, bluff_command
from bot.games.hats import analysis
from bot.games.hats.board import HatsScreen
from bot.games.hats.endless import EndlessScreen
from bot.games.hats.talk.board import TalkScreen
from bot.tables.table import Pace
from puzzles import PuzzleError
from puzzles.hats.games import line
from puzzles.hats.games.endless_game import MOST_COLOURS, EndlessSettings
from puzzles.hats.games.modes import Mode
from puzzles.hats.games.talk import TalkSettings
from puzzles.hats.games.team import MOST_DEALS, Dealer, HatSettings
from puzzles.hats.model.colours import COLOURS, MOST_SEATS
from puzzles.language import N_, _, listed

HATS, ENDLESS, TALK = HatsScreen(), EndlessScreen(), TalkScreen()

HINTS_HELP = N_("False hides hints and solutions, for a class (true)")


class HatCommands(GameGroup, name="hats", description=N_("Hat puzzles, played as a team")):
    screens = (HATS, ENDLESS, TALK, BLUFF, RANKED_BLUFF)

    def __init__(self, context: CommandContext) -> None:
        super().__init__(context)
        description = N_("Bid on the hats that you can't see, and call your friends' bluffs")
        self.add_command(bluff_command(context, BLUFF, description))

    @app_commands.command(description=N_("Work out your own hat from everyone else's"))
    @app_commands.describe(
        mode=N_(
            "Line: shout or whisper. Room: pass, rainbow, together or majority. No plan: logic"
        ),
        seats=N_("How many seats, with bots in the empty ones (enough for those who join)"),
        colours=N_("How many hat colours (2)"),
        deals=N_("How many rounds in a row, each with new hats (1)"),
        dealer=N_("In whisper, the dealer can follow a pattern for you to spot"),
        hints=HINTS_HELP,
        pace=PACE_HELP,
    )
    async def play(
        self,
        interaction: discord.Interaction,
        mode: Literal[Mode, "logic"] = HatSettings.mode,
        seats: Range[int, 2, MOST_SEATS] | None = None,
        colours: Range[int, 2, len(COLOURS)] | None = None,
        deals: Range[int, 1, MOST_DEALS] = HatSettings.deals,
        dealer: Dealer = HatSettings.dealer,
        hints: bool = True,
        pace: PaceName = "live",
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            if mode == "logic":
                _refuse_for_logic(
                    colours=colours is not None,
                    deals=deals != HatSettings.deals,
                    dealer=dealer != HatSettings.dealer,
                    hints=not hints,
                )
                await self.context.open_table(reply, TALK.game, TalkSettings(seats), Pace(pace))
                return
            settings = HatSettings(mode, seats, colours, deals, dealer, hints)
            await self.context.open_table(reply, HATS.game, settings, Pace(pace))

    @app_commands.command(description=N_("Take a seat in a line of hats that never ends"))
    @app_commands.describe(
        colours=N_("How many hat colours. Past 8, hats bear numbers (2)"),
        numbered=N_("Let a hat bear any whole number: infinitely many colours"),
        hints=HINTS_HELP,
        pace=PACE_HELP,
    )
    async def infinite(
        self,
        interaction: discord.Interaction,
        colours: Range[int, 2, MOST_COLOURS] | None = None,
        numbered: bool = False,
        hints: bool = True,
        pace: PaceName = "live",
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            settings = EndlessSettings.chosen(colours, numbered=numbered, hints=hints)
            await self.context.open_table(reply, ENDLESS.game, settings, Pace(pace))

    @app_commands.command(description=N_("Work through a line of hats, seat by seat"))
    @app_commands.describe(
        hats=N_("The line from the back, such as B W W R blue"),
        colours=N_("How many hat colours (as few as hold your hats)"),
    )
    async def solve(
        self,
        interaction: discord.Interaction,
        hats: str,
        colours: Range[int, 2, len(COLOURS)] | None = None,
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            worn, palette = line.read_in_own_colours(hats, colours)
            await self.context.analyse(reply, analysis.solve, worn, palette)

    @app_commands.command(
        description=N_("See how many get their hat right by shouting, and by whispering")
    )
    @app_commands.describe(
        seats=N_("How long the line is (100)"),
        colours=N_("How many hat colours (2)"),
        deals=N_("How many deals to play (10,000)"),
    )
    async def simulate(
        self,
        interaction: discord.Interaction,
        seats: Range[int, 2, MOST_SEATS] = MOST_SEATS,
        colours: Range[int, 2, len(COLOURS)] = 2,
        deals: Range[int, 1, line.MOST_DEALS] = 10_000,
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            await self.context.analyse(reply, analysis.simulate, seats, colours, deals)


def _refuse_for_logic(**is_given: bool) -> None:
    if options := [f"`{name}`" for name, given in is_given.items() if given]:
        raise PuzzleError(
            _(
                "`mode: logic` takes only `seats` and `pace`. Leave out {options}.",
                options=listed(options),
            )
        )
