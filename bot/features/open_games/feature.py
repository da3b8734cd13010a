"""Registers /games."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.open_games import ids
from bot.features.open_games.commands import OpenGamesCommands
from bot.features.open_games.service import OpenGames


def register(context: CommandContext, registry: Registry) -> Feature:
    open_games = OpenGames(registry.tables, registry.repositories)
    commands = OpenGamesCommands(context, open_games, registry.content_of)
    return Feature(commands=commands.slash_commands(), buttons={ids.TOPIC: commands.on_press})
