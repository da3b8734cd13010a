"""The ids of the buttons for the weekly event's pings."""

from bot.screens.ids import join

PINGS = "pings"
"""Alone, it turns them on for someone who has none, and else off."""
ON, OFF = "on", "off"


def pings(wish: str) -> str:
    return join(PINGS, wish)
