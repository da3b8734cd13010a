"""Registers /riddle."""

from bot.commands.context import CommandContext
from bot.commands.feature import Board, Feature, Registry
from bot.features.riddles import ids
from bot.features.riddles.commands.practice import PracticeButtons
from bot.features.riddles.commands.race import RaceButtons
from bot.features.riddles.commands.slash import riddle_command
from bot.features.riddles.screens import race
from bot.features.riddles.service.practice import Practice
from bot.features.riddles.service.races import Races
from bot.league import switches
from bot.screens.parts import Button, Style
from bot.screens.switch import Door, Switch
from puzzles.language import N_


def register(context: CommandContext, registry: Registry) -> Feature:
    practice, races = Practice(registry.unit_of_work), Races(registry.unit_of_work)
    practice_buttons, race_buttons = PracticeButtons(context, practice), RaceButtons(context, races)
    return Feature(
        commands=[riddle_command(context, practice_buttons, race_buttons)],
        buttons={ids.PRACTICE: practice_buttons.on_press, ids.RACE: race_buttons.on_press},
        boards=[Board(races, race.content)],
        personal_data=practice,
        switch=Switch(
            switches.RIDDLES,
            N_("Riddles"),
            Button(N_("Riddles"), ids.PRACTICE, Style.CHOICE),
            N_("🧩 Work out a secret from who knows what. `/riddle` also opens a race."),
            Door.SOLO,
        ),
    )
