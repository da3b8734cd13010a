"""A feature's entry in /settings and /help."""

from dataclasses import dataclass

from bot.screens.parts import Button


@dataclass(frozen=True)
class Switch:
    name: str
    """That of its command. It is stored while a server has the feature turned off."""
    label: str
    help_button: Button | None = None
