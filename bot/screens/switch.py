"""Defines a feature's entry in /settings and /help."""

from dataclasses import dataclass
from enum import StrEnum

from bot.screens.parts import Button


class Door(StrEnum):
    SOLO = "solo"
    FRIENDS = "friends"
    COMPETE = "compete"
    EXPLORE = "explore"


@dataclass(frozen=True)
class Switch:
    """A switch's texts are marked with `N_`, and translated where they are shown."""

    name: str
    """The name is that of the feature's command. It is stored while a server has it turned off."""
    label: str
    help_button: Button | None = None
    pitch: str = ""
    """The pitch is the feature's line in /help."""
    door: Door = Door.EXPLORE
    needs_a_server: bool = False
