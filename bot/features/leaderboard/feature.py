"""Registers /leaderboard and /profile."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.leaderboard import ids
from bot.features.leaderboard.commands import LeaderboardCommands
from bot.features.leaderboard.service import Leaderboards


def register(context: CommandContext, registry: Registry) -> Feature:
    commands = LeaderboardCommands(context, Leaderboards(registry.tables), registry.actions)
    return Feature(commands=commands.slash_commands(), buttons={ids.TOPIC: commands.on_press})
