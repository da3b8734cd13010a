"""Registers the tour's buttons."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature
from bot.features.tour import ids
from bot.features.tour.commands import TourButtons
from bot.features.tour.service import Tours


def register(context: CommandContext, tours: Tours) -> Feature:
    return Feature(buttons={ids.TOPIC: TourButtons(context, tours).on_press})
