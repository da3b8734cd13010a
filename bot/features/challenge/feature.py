"""Registers the weekly challenge. Its command belongs under /strategy."""

from bot.commands.context import CommandContext
from bot.commands.feature import Board, Feature
from bot.features.challenge import ids
from bot.features.challenge.commands import slash
from bot.features.challenge.commands.buttons import ChallengeButtons
from bot.features.challenge.screens import posts
from bot.features.challenge.service.entries import ChallengeEntries
from bot.features.challenge.service.news import NEW_LEAD, ChallengeNews
from bot.panels.records.service import Records
from bot.screens.ids import Topic


def register(context: CommandContext, news: ChallengeNews, records: Records) -> Feature:
    entries = ChallengeEntries(news.unit_of_work, news)
    buttons = ChallengeButtons(context, news.weeks, entries, records)
    return Feature(
        commands=[slash.command(buttons)],
        buttons={Topic.CHALLENGE: buttons.on_press},
        plan_targets={ids.TARGET: buttons.find_target},
        boards=[Board(news, posts.content)],
        deadlines={NEW_LEAD: news.post_lead},
        chore=news.weeks.keep_ahead,
    )
