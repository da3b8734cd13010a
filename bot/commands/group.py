"""A game is a group of slash commands. Listing it in app.py is all that registers it."""

from typing import Any, ClassVar, Literal

from discord import app_commands

from bot.commands.context import ButtonHandler, CommandContext
from bot.screens.game import GameScreen
from puzzles.language import N_

PaceName = Literal["live", "day"]
PACE_HELP = N_(
    "live: a couple of minutes a turn. day: a day a turn, for friends in other time zones"
)


class GameGroup(app_commands.Group):
    screens: ClassVar[tuple[GameScreen[Any, Any], ...]] = ()

    def __init__(self, context: CommandContext) -> None:
        super().__init__()
        self.context = context

    def buttons(self) -> dict[str, ButtonHandler]:
        """Returns handlers for buttons that are not a table's, by the first field of their ids."""
        return {}
