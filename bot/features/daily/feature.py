"""Registers /daily."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.daily.commands.questions import DailyCommands
from bot.features.daily.commands.riddle import RiddleButtons
from bot.features.daily.service.questions import KIND, Dailies
from bot.features.daily.service.riddle import DailyRiddles
from bot.league import switches
from bot.screens.ids import Topic
from bot.screens.parts import Button, Style
from bot.screens.switch import Door, Switch
from puzzles.language import N_


def register(context: CommandContext, registry: Registry) -> Feature:
    dailies = Dailies(registry.unit_of_work)
    riddle_buttons = RiddleButtons(context, DailyRiddles(registry.unit_of_work))
    commands = DailyCommands(context, dailies, riddle_buttons)
    return Feature(
        commands=commands.slash_commands(),
        buttons={Topic.DAILY: commands.on_press},
        deadlines={KIND: dailies.on_deadline},
        personal_data=dailies,
        switch=Switch(
            switches.DAILY,
            N_("The daily"),
            Button(N_("The daily"), Topic.DAILY, Style.CHOICE),
            N_("☀️ Three quick questions and a riddle, new each day."),
            Door.COMPETE,
        ),
    )
