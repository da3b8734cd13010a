from enum import StrEnum

from bot.screens.ids import join

TOPIC = "setting"
AS_DISCORD, NO_EVENT, CHALLENGE = "discord", "none", "plain"
MAKE = "make"


class Page(StrEnum):
    MAIN = "main"
    WEEKLY = "weekly"
    SET_UP = "set-up"


class Setting(StrEnum):
    ANNOUNCE = "announce"
    POSTS = "posts"
    CHANNELS = "channels"
    GAMES = "games"
    TURN = "turn"
    ASK_ZONE = "ask-zone"
    ZONE = "zone"
    LANGUAGE = "language"
    KIND = "kind"
    WEEKDAY = "weekday"
    HOUR = "hour"
    DAILY_HOUR = "daily-hour"
    LISTING = "listing"
    PING_ROLE = "ping-role"
    CHAMPION_ROLE = "champion-role"
    RETRY = "retry"
    PROPOSE = "propose"
    """This chooses a channel that the set-up shows, and has yet to save."""


def page(which: Page) -> str:
    return join(TOPIC, which)


def setting(which: Setting, *values: object) -> str:
    return join(TOPIC, which, *values)


def weekly(which: Setting, *values: object) -> str:
    return join(TOPIC, Page.WEEKLY, which, *values)


def set_up(proposed: int | None, which: Setting, *values: object) -> str:
    """Each control carries the proposed channel, which is stored nowhere else."""
    return join(TOPIC, Page.SET_UP, proposed or 0, which, *values)
