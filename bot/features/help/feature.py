"""Registers /help, and the buttons that start a game from anywhere."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.help import ids
from bot.features.help.commands import HelpCommands
from bot.features.tour.service import Tours
from bot.screens.ids import Topic


def register(context: CommandContext, registry: Registry, tours: Tours) -> Feature:
    commands = HelpCommands(context, registry.switches, registry.commands, tours, registry.host)
    return Feature(
        commands=commands.slash_commands(),
        buttons={
            Topic.HELP: commands.show_overview,
            ids.COMMANDS: commands.show_commands,
            Topic.GAME: commands.on_game,
        },
    )
