"""Registers /leaderboard and /profile."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.leaderboard import ids
from bot.features.leaderboard.commands import LeaderboardCommands
from bot.features.leaderboard.service import Leaderboards
from bot.features.strategy.service.ladder_progress import LadderProgress


def register(context: CommandContext, registry: Registry, ladder: LadderProgress) -> Feature:
    commands = LeaderboardCommands(context, Leaderboards(registry.tables, ladder), registry.actions)
    return Feature(commands=commands.slash_commands(), buttons={ids.TOPIC: commands.on_press})
