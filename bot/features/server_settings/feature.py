"""Registers /settings."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.server_settings import ids
from bot.features.server_settings.commands import SettingsCommands
from bot.features.server_settings.service import ServerSettings


def register(context: CommandContext, registry: Registry) -> Feature:
    commands = SettingsCommands(
        context,
        ServerSettings(registry.unit_of_work, registry.repositories),
        registry.switches,
        registry.actions,
    )
    return Feature(commands=commands.slash_commands(), buttons={ids.TOPIC: commands.on_press})
