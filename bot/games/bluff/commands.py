"""Defines the `bluff` command, which /hats and /dice share."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.commands.context import CommandContext
from bot.commands.group import PaceName
from bot.games.bluff.board import BluffScreen, LiarsDiceScreen, RankedBluffScreen
from bot.games.duel.commands import OPPONENT_HELP
from bot.tables.table import Pace
from puzzles import PuzzleError
from puzzles.bluff.game import MOST_SEATS
from puzzles.duel.bots import Level
from puzzles.language import N_, _

BLUFF, LIARS_DICE, RANKED_BLUFF = BluffScreen(), LiarsDiceScreen(), RankedBluffScreen()


def bluff_command(
    context: CommandContext, screen: BluffScreen, description: str
) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(description=description)
    @app_commands.describe(
        opponent=OPPONENT_HELP,
        mode=N_("ranked: a rated match for two"),
        seats=N_("How many seats, with bots in the empty ones (enough for those who join)"),
        bot=N_("How well bots play. With more than two seats, perfect is only strong (casual)"),
        pace=N_("live: a short clock. day: a day a turn, for friends in other time zones"),
    )
    async def bluff(
        interaction: discord.Interaction,
        opponent: discord.User | None = None,
        mode: Literal["classic", "ranked"] = "classic",
        seats: Range[int, 2, MOST_SEATS] | None = None,
        bot: Level | None = None,
        pace: PaceName = "live",
    ) -> None:
        async with context.answering(interaction, public=True) as reply:
            if mode == "ranked" and seats not in (None, 2):
                raise PuzzleError(_("A ranked match is for two. Leave `seats` out."))
            if opponent and seats not in (None, 2):
                raise PuzzleError(_("A challenge is for two. Leave `seats` or `opponent` out."))
            game = RANKED_BLUFF.game if mode == "ranked" else screen.game
            chosen = {"kind": screen.game.kind, "seats": seats or (2 if opponent else None)}
            settings = game.usual_settings(**chosen, **({"level": bot} if bot else {}))
            await context.open_table(reply, game, settings, Pace(pace), opponent=opponent)

    return bluff
