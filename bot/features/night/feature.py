"""Registers /night and /nights, a night's board, and its teams' boards and tables."""

from functools import partial

from bot.commands.context import CommandContext
from bot.commands.feature import Board, Feature
from bot.features.night import ids
from bot.features.night.commands.host_panels import HostPanels
from bot.features.night.commands.hosting import HostControls
from bot.features.night.commands.opening import Opening
from bot.features.night.commands.plans import find_target
from bot.features.night.commands.playing import NightButtons
from bot.features.night.commands.programmes import ProgrammeCommands
from bot.features.night.screens import board, table, team
from bot.features.night.service.nights import Nights
from bot.features.night.service.programmes import Programmes
from bot.features.puzzles.service import Puzzles
from bot.league import switches
from bot.screens.parts import Button, Style
from bot.screens.switch import Door, Switch
from puzzles.language import N_


def register(context: CommandContext, nights: Nights, puzzles: Puzzles) -> Feature:
    programmes = Programmes(nights.unit_of_work, puzzles)
    opening = Opening(context, nights, programmes)
    controls = HostControls(context, nights, opening, HostPanels(context, nights))
    buttons = NightButtons(context, nights, controls)
    lists = ProgrammeCommands(context, nights, programmes, opening)
    return Feature(
        commands=[opening.slash_command(), lists.slash_command()],
        buttons={
            ids.NIGHT: buttons.on_press,
            ids.PAST: lists.on_past,
            ids.PROGRAMME: lists.on_press,
        },
        boards=[Board(nights, board.content), Board(nights.rooms, team.content)],
        opens_tables=(nights, table.FRAME),
        plan_targets={ids.TARGET: partial(find_target, context, nights)},
        switch=Switch(
            switches.NIGHT,
            N_("Club nights"),
            Button(N_("Club nights"), ids.PAST, Style.CHOICE),
            N_(
                "🎪 Host an hour of team puzzles for a class or a club. You can rehearse it alone "
                "first."
            ),
            door=Door.COMPETE,
            needs_a_server=True,
        ),
    )
