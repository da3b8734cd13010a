"""Registers tables' boards and buttons, and /replay."""

from functools import partial

from bot.commands.context import CommandContext
from bot.commands.feature import Board, Feature, Registry
from bot.features.table import ids
from bot.features.table.commands.play import TableButtons
from bot.features.table.commands.replay import ReplayCommands
from bot.features.table.commands.team_plan import TeamPlanButtons
from bot.features.table.screens import frame
from bot.features.table.service import Replays
from bot.panels.plans.service import Drafts
from bot.screens.ids import Topic


def register(context: CommandContext, registry: Registry, drafts: Drafts) -> Feature:
    replays = ReplayCommands(context, Replays(registry.tables))
    plans = TeamPlanButtons(context, registry.tables, drafts)
    buttons = TableButtons(context, registry.tables, replays, plans)
    content = partial(frame.content, context.screens, registry.event_frames)
    return Feature(
        commands=replays.slash_commands(),
        buttons={Topic.TABLE: buttons.on_press, ids.REPLAY: replays.on_choice},
        plan_targets={ids.PLAN_TARGET: plans.find_target},
        boards=[Board(registry.tables, content)],
    )
