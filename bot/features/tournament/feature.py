"""Registers /tournament, its board and its matches."""

from functools import partial

from bot.commands.context import CommandContext
from bot.commands.feature import Board, Feature
from bot.features.tournament import ids
from bot.features.tournament.commands import TournamentCommands
from bot.features.tournament.screens import event, match
from bot.features.tournament.service import Tournaments
from bot.league import switches
from bot.screens.switch import Door, Switch
from puzzles.language import N_


def register(context: CommandContext, tournaments: Tournaments) -> Feature:
    commands = TournamentCommands(context, tournaments)
    return Feature(
        commands=commands.slash_commands(),
        buttons={ids.TOPIC: commands.on_press},
        boards=[Board(tournaments, partial(event.content, context.screens))],
        opens_tables=(tournaments, match.FRAME),
        switch=Switch(
            switches.TOURNAMENT,
            N_("Tournaments"),
            pitch=N_("🏟️ `/tournament` runs ranked duels for 4 to 64 players, all by itself."),
            door=Door.COMPETE,
            needs_a_server=True,
        ),
    )
