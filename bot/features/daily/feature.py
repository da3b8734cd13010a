"""Registers /daily."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.daily import ids, service
from bot.features.daily.commands import DailyCommands
from bot.screens.ids import Topic
from bot.screens.parts import Button, Style
from bot.screens.switch import Door, Switch
from puzzles.language import N_


def register(context: CommandContext, registry: Registry) -> Feature:
    dailies = service.Dailies(registry.unit_of_work)
    commands = DailyCommands(context, dailies)
    return Feature(
        commands=commands.slash_commands(),
        buttons={Topic.DAILY: commands.on_press},
        deadlines={service.KIND: dailies.on_deadline},
        personal_data=dailies,
        switch=Switch(
            ids.SWITCH,
            N_("The daily"),
            Button(N_("The daily"), Topic.DAILY, Style.CHOICE),
            N_("☀️ Three quick questions, new each day."),
            Door.COMPETE,
        ),
    )
