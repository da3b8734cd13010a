"""A slash group that starts games. Listing it in app.py is all that registers a game."""

from typing import ClassVar

from discord import app_commands

from bot.commands.desk import Desk
from bot.screens.table import AnyScreen

PACE_HELP = "live: two minutes a turn. day: a day a turn, for friends in other time zones"
BOT_HELP = "How well a bot plays (perfect)"
OPPONENT_HELP = "Keep the other seat for this person"


class GameGroup(app_commands.Group):
    screens: ClassVar[tuple[AnyScreen, ...]] = ()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
