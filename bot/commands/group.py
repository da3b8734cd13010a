"""A slash group that starts games. Listing it in app.py is all that registers a game."""

from typing import ClassVar, Literal

from discord import app_commands

from bot.commands.context import CommandContext
from bot.screens.game import AnyScreen

PaceName = Literal["live", "day"]

PACE_HELP = "live: a couple of minutes a turn. day: a day a turn, for friends in other time zones"


class GameGroup(app_commands.Group):
    screens: ClassVar[tuple[AnyScreen, ...]] = ()

    def __init__(self, desk: CommandContext) -> None:
        super().__init__()
        self.desk = desk
