from bot.screens.ids import join

PINGS = "pings"
"""This id alone turns the pings on for someone who has none, and otherwise off."""
ON, OFF = "on", "off"


def pings(wish: str) -> str:
    return join(PINGS, wish)
