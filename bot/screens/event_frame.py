"""What an event adds to the boards of the tables that it opens."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.screens.game import AnyScreen
from bot.screens.parts import Button, Part
from bot.tables.table import Table

Body = tuple[list[Part], list[Button]]
"""A board's parts, and the buttons that stand beside Rules."""


@dataclass(frozen=True)
class EventFrame:
    """It is pickled, so its functions must be those of a module."""

    label: str
    """Goes before the game's settings in the heading."""
    waiting: Callable[[AnyScreen, Table], Body]
    """The board while its players get ready."""
    summons: str
    """Their ping, with the placeholders `players` and `game`. It and `label` are marked `N_`."""
    afterwards: Callable[[int], Button]
    """From the event's id, the button that takes the place of Rematch."""
    if_ended: Callable[[Table], str]
    """What ending it early means for the event. The closed board says the same."""
