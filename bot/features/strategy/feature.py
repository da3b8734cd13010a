"""Registers /strategy: the ladder and contests."""

from collections.abc import Sequence

from bot.commands.context import CommandContext, SlashCommand
from bot.commands.feature import Board, Feature
from bot.commands.plan_target import UNPREFIXED
from bot.features.strategy import ids
from bot.features.strategy.commands.contest import ContestButtons
from bot.features.strategy.commands.ladder import LadderButtons
from bot.features.strategy.commands.slash import StrategyCommands
from bot.features.strategy.screens import contest
from bot.features.strategy.service.contests import CHECK_PING, Contests
from bot.features.strategy.service.ladder_progress import LadderProgress
from bot.league import switches
from bot.screens.ids import Topic
from bot.screens.parts import Button, Style
from bot.screens.switch import Switch
from puzzles.language import N_


def register(
    context: CommandContext,
    contests: Contests,
    progress: LadderProgress,
    more: Sequence[SlashCommand],
) -> Feature:
    ladder = LadderButtons(context, progress)
    buttons = ContestButtons(context, contests, ladder)
    group = StrategyCommands(context, ladder, contests)
    for command in more:
        group.add_command(command)
    return Feature(
        commands=[group],
        buttons={Topic.LADDER: ladder.on_press, ids.CONTEST: buttons.on_press},
        plan_targets={UNPREFIXED: buttons.find_target},
        boards=[Board(contests, contest.content)],
        deadlines={CHECK_PING: contests.check_ping},
        switch=Switch(
            switches.STRATEGY,
            N_("Strategies"),
            Button(N_("The ladder"), Topic.LADDER, Style.CHOICE),
            N_("📜 Hat puzzles, from easy to unsolved. Find a plan, and I prove it."),
        ),
    )
