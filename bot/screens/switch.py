"""A feature's entry in /settings and /help."""

from dataclasses import dataclass
from enum import StrEnum

from bot.screens.parts import Button


class Door(StrEnum):
    """A page of /help."""

    SOLO = "solo"
    FRIENDS = "friends"
    COMPETE = "compete"
    EXPLORE = "explore"


@dataclass(frozen=True)
class Switch:
    """Its texts are marked with `N_`, and translated where they are shown."""

    name: str
    """That of its command. It is stored while a server has the feature turned off."""
    label: str
    help_button: Button | None = None
    pitch: str = ""
    """Its line in /help."""
    door: Door = Door.EXPLORE
    needs_a_server: bool = False
