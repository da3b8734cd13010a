"""Builds the services that several features use, once, and hands each feature what it needs."""

from dataclasses import replace

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.announcements import feature as announcements
from bot.features.challenge import feature as challenge
from bot.features.challenge.service.news import ChallengeNews
from bot.features.challenge.service.weeks import Weeks
from bot.features.daily import feature as daily
from bot.features.help import feature as help_
from bot.features.leaderboard import feature as leaderboard
from bot.features.night import feature as night
from bot.features.night.service.nights import Nights
from bot.features.open_games import feature as open_games
from bot.features.privacy import feature as privacy
from bot.features.puzzles import feature as puzzles
from bot.features.puzzles.service import Puzzles
from bot.features.riddles import feature as riddles
from bot.features.server_settings import feature as server_settings
from bot.features.strategy import feature as strategy
from bot.features.strategy.service.contests import Contests
from bot.features.strategy.service.ladder_progress import LadderProgress
from bot.features.table import feature as table
from bot.features.tour import feature as tour
from bot.features.tour.service import Tours
from bot.features.tournament import feature as tournament
from bot.features.tournament.service import Tournaments
from bot.panels.plans import ids as plan_ids
from bot.panels.plans.commands.editor import PlanEditor
from bot.panels.plans.service import Drafts
from bot.panels.records.service import Records
from bot.runtime.job_process import RunJob
from bot.tables.private_threads import PrivateThreads
from bot.tables.service import Tables


class Services:
    def __init__(self, tables: Tables, threads: PrivateThreads, solve: RunJob) -> None:
        unit_of_work = tables.unit_of_work
        self.nights, self.tournaments = Nights(tables, threads), Tournaments(tables)
        self.guard_answer = self.nights.require_not_competing
        self.contests = Contests(unit_of_work)
        self.records = Records(unit_of_work)
        self.challenges = ChallengeNews(unit_of_work, Weeks(unit_of_work, solve))
        self.ladder = LadderProgress(unit_of_work, self.contests, self.records, self.guard_answer)
        self.puzzles = Puzzles(unit_of_work, self.contests, self.records, self.guard_answer)
        self.drafts, self.tours = Drafts(unit_of_work), Tours(unit_of_work)


def features(context: CommandContext, registry: Registry, services: Services) -> list[Feature]:
    """/help lists their commands in this order."""
    editor = PlanEditor(context, services.drafts, registry.plan_targets)
    weekly = challenge.register(context, services.challenges, services.records)
    events = services.challenges, services.contests, services.tournaments, services.nights
    return [
        Feature(buttons={plan_ids.TOPIC: editor.on_press}),
        strategy.register(context, services.contests, services.ladder, weekly.commands),
        replace(weekly, commands=()),
        puzzles.register(context, services.puzzles),
        help_.register(context, registry, services.tours),
        tour.register(context, services.tours),
        daily.register(context, registry),
        riddles.register(context, registry),
        tournament.register(context, services.tournaments),
        night.register(context, services.nights, services.puzzles),
        leaderboard.register(context, registry, services.ladder),
        table.register(context, registry, services.drafts),
        open_games.register(context, registry),
        server_settings.register(context, registry),
        privacy.register(context, registry),
        announcements.register(context, registry, events),
    ]
