"""Defines what an event adds to the boards of the tables that it opens."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.screens.game import AnyScreen
from bot.screens.parts import Button, Part
from bot.tables.table import Table

Body = tuple[list[Part], list[Button]]
"""A body has a board's parts, and the buttons that stand beside Rules."""


@dataclass(frozen=True)
class EventFrame:
    """A frame is pickled, so its functions must be those of a module."""

    label: str
    """The label goes before the game's settings in the heading."""
    waiting: Callable[[AnyScreen, Table], Body]
    """This draws the board while the players get ready."""
    summons: str
    """This ping has the placeholders `players` and `game`. It and `label` are marked `N_`."""
    afterwards: Callable[[int], Button]
    """This gets the event's id, and makes the button that takes the place of Rematch."""
    if_ended: Callable[[Table], str]
    """This says what ending a table early means for the event. The closed board says the same."""
