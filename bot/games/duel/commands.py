"""Holds what the commands of coin and dice duels share."""

import discord

from bot.commands.context import CommandContext
from bot.delivery.reply import Reply
from bot.games.duel.board import DuelScreen, DuelSettingsT
from bot.tables.table import Pace
from puzzles import PuzzleError
from puzzles.duel.board import RaceT
from puzzles.duel.game import BoardT
from puzzles.language import N_, _

BOT_HELP = N_("How well a bot plays (perfect)")
OPPONENT_HELP = N_("Keep the other seat for this person")


async def open_duel(
    context: CommandContext,
    reply: Reply,
    screen: DuelScreen[DuelSettingsT, BoardT, RaceT],
    settings: DuelSettingsT,
    pace: Pace,
    opponent: discord.User | None,
    *,
    ranked: bool,
) -> None:
    """For a ranked match, the settings are the options read as if for classic mode."""
    if not ranked:
        await context.open_table(reply, screen.game, settings, pace, opponent=opponent)
        return
    if settings != screen.game.usual_settings(level=settings.level):
        raise PuzzleError(
            _("A ranked match deals its own boards. It takes only `opponent`, `bot` and `pace`.")
        )
    game = context.screens[screen.ranked].game
    ranked_settings = game.usual_settings(level=settings.level)
    await context.open_table(reply, game, ranked_settings, pace, opponent=opponent)
