"""Registers /privacy."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.privacy import ids
from bot.features.privacy.commands import PrivacyCommands
from bot.features.privacy.service import Privacy


def register(context: CommandContext, registry: Registry) -> Feature:
    privacy = Privacy(registry.unit_of_work, registry.repositories, registry.personal_data)
    commands = PrivacyCommands(context, privacy, registry.host)
    return Feature(
        commands=commands.slash_commands(),
        buttons={ids.TOPIC: commands.on_press},
        needs_the_bot=False,
    )
