"""Registers the tour's buttons."""

from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Registry
from bot.features.tour import ids
from bot.features.tour.commands import TourButtons
from bot.features.tour.service import Tours


def register(context: CommandContext, registry: Registry) -> Feature:
    return Feature(buttons={ids.TOPIC: TourButtons(context, Tours(registry.unit_of_work)).on_press})
