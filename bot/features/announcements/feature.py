"""Registers the work of each server's calendar, and the posts that it makes."""

from functools import partial

from bot.commands.context import CommandContext
from bot.commands.feature import Board, Feature, Registry
from bot.features.announcements import ids
from bot.features.announcements.commands import PingButtons
from bot.features.announcements.screens.posts import content
from bot.features.announcements.service.extras import Extras
from bot.features.announcements.service.posts import Posts, welcome
from bot.features.announcements.service.rollover import DayRollover
from bot.features.announcements.service.weekly import WeeklyEvents
from bot.features.night.service.nights import Nights
from bot.features.strategy.service.contests import Contests
from bot.features.tournament.service import Tournaments
from bot.store.deadlines import MIDNIGHT


def register(context: CommandContext, registry: Registry) -> Feature:
    unit_of_work, tables, actions = registry.unit_of_work, registry.tables, registry.actions
    posts = Posts(unit_of_work)
    extras = Extras(unit_of_work, actions, posts)
    nights = Nights(tables, registry.threads)
    weekly = WeeklyEvents(unit_of_work, Contests(unit_of_work), Tournaments(tables), nights, extras)
    rollover = DayRollover(unit_of_work, posts, weekly, extras)
    return Feature(
        buttons={ids.PINGS: PingButtons(context, extras).on_press},
        board=Board(posts, content),
        deadlines={MIDNIGHT: rollover.on_deadline, **extras.deadlines},
        personal_data=extras,
        greeter=partial(welcome, posts, actions),
    )
