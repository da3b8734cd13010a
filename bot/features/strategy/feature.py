"""Registers /strategy: the ladder and contests."""

from bot.commands.context import CommandContext
from bot.commands.feature import Board, Feature, Registry
from bot.features.strategy import ids
from bot.features.strategy.commands.contest import ContestButtons
from bot.features.strategy.commands.plans import PlanButtons
from bot.features.strategy.commands.slash import StrategyCommands
from bot.features.strategy.commands.solutions import Solutions
from bot.features.strategy.screens import contest
from bot.features.strategy.service.contests import CHECK_PING, Contests
from bot.features.strategy.service.ladder_progress import LadderProgress
from bot.panels.plans import ids as plan_ids
from bot.screens.ids import Topic
from bot.screens.parts import Button, Style
from bot.screens.switch import Switch
from puzzles.language import N_


def register(context: CommandContext, registry: Registry) -> Feature:
    contests = Contests(registry.unit_of_work)
    progress = LadderProgress(registry.unit_of_work)
    solutions = Solutions(context, progress, contests)
    plans = PlanButtons(context, progress, contests, solutions, registry.plan_targets)
    return Feature(
        commands=[StrategyCommands(context, plans, contests)],
        buttons={
            Topic.LADDER: plans.on_ladder,
            plan_ids.TOPIC: plans.on_press,
            ids.CONTEST: ContestButtons(context, contests, solutions).on_press,
        },
        board=Board(contests, contest.content),
        deadlines={CHECK_PING: contests.check_ping},
        switch=Switch(
            ids.SWITCH,
            N_("Strategies"),
            Button(N_("The ladder"), Topic.LADDER, Style.CHOICE),
            N_("📜 Thirty hat puzzles, from easy to unsolved. Find a plan, and I prove it."),
        ),
    )
