"""Registers the work of each server's calendar, and the posts that it makes."""

from collections.abc import Sequence
from functools import partial

from bot.commands.context import CommandContext
from bot.commands.feature import Board, Feature, Registry
from bot.features.announcements import ids
from bot.features.announcements.commands import PingButtons
from bot.features.announcements.screens.posts import content
from bot.features.announcements.service.extras import Extras
from bot.features.announcements.service.posts import Posts, welcome
from bot.features.announcements.service.rollover import DayRollover
from bot.features.announcements.service.weekly import WeeklyEvents, WeeklyKind
from bot.store.deadlines import MIDNIGHT


def register(context: CommandContext, registry: Registry, events: Sequence[WeeklyKind]) -> Feature:
    unit_of_work, actions = registry.unit_of_work, registry.actions
    posts = Posts(unit_of_work)
    extras = Extras(unit_of_work, actions, posts)
    weekly = WeeklyEvents(unit_of_work, {each.kind: each for each in events}, extras)
    rollover = DayRollover(unit_of_work, posts, weekly, extras)
    return Feature(
        buttons={ids.PINGS: PingButtons(context, extras).on_press},
        boards=[Board(posts, content)],
        deadlines={MIDNIGHT: rollover.on_deadline, **extras.deadlines},
        personal_data=extras,
        greeter=partial(welcome, posts, actions),
    )
