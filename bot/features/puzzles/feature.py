"""Registers /puzzle: the builder, and the puzzles that a server has."""

from functools import partial

from bot.commands.context import CommandContext
from bot.commands.feature import Feature
from bot.features.puzzles import ids
from bot.features.puzzles.commands.builder import Builder
from bot.features.puzzles.commands.plans import find_target
from bot.features.puzzles.commands.puzzle import PuzzleButtons
from bot.features.puzzles.commands.slash import PuzzleCommands
from bot.features.puzzles.ids import PuzzleVerb
from bot.features.puzzles.service import Puzzles
from bot.league import switches
from bot.screens.parts import Button, Style
from bot.screens.switch import Switch
from puzzles.language import N_


def register(context: CommandContext, puzzles: Puzzles) -> Feature:
    buttons = PuzzleButtons(context, puzzles)
    builder = Builder(context, puzzles, buttons)
    return Feature(
        commands=[PuzzleCommands(context, puzzles, buttons, builder)],
        buttons={
            ids.PUZZLE: buttons.on_press,
            ids.BUILD: builder.on_press,
            ids.EDIT: builder.on_edit,
        },
        plan_targets={ids.TARGET: partial(find_target, context, puzzles)},
        switch=Switch(
            switches.PUZZLES,
            N_("Players' puzzles"),
            Button(N_("Puzzles"), ids.puzzle(PuzzleVerb.LIST), Style.CHOICE),
            N_("🧩 Make your own hat puzzle, or try a classic. I draw it and solve it."),
        ),
    )
