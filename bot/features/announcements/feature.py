"""Registers the work of each server's midnight, and the posts that it makes."""

from bot.commands.context import CommandContext
from bot.commands.feature import Board, Feature, Registry
from bot.features.announcements import screens
from bot.features.announcements.service import DayRollover, Posts
from bot.features.strategy.service.contests import Contests
from bot.store.deadlines import MIDNIGHT


def register(context: CommandContext, registry: Registry) -> Feature:
    posts = Posts(registry.unit_of_work)
    rollover = DayRollover(registry.unit_of_work, posts, Contests(registry.unit_of_work))
    return Feature(board=Board(posts, screens.content), deadlines={MIDNIGHT: rollover.on_deadline})
