"""The ids of the menus in /settings."""

from enum import StrEnum

from bot.screens.ids import join

TOPIC = "setting"


class Setting(StrEnum):
    ANNOUNCE = "announce"
    POSTS = "posts"
    CHANNELS = "channels"
    GAMES = "games"
    TURN = "turn"
    ASK_ZONE = "ask-zone"
    ZONE = "zone"


def setting(which: Setting) -> str:
    return join(TOPIC, which)
