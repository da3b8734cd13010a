from enum import StrEnum

from bot.screens.ids import Topic, join

RIDDLE = "riddle"


class DailyVerb(StrEnum):
    START = "start"
    ASK = "ask"
    ANSWER = "answer"
    EXPLAIN = "explain"
    SHARE = "share"
    ARCHIVE = "archive"


def daily(day: int, verb: DailyVerb, *details: object) -> str:
    return join(Topic.DAILY, day, verb, *details)


def riddle(*details: object) -> str:
    return join(Topic.DAILY, RIDDLE, *details)


def on_panel(day: int) -> str:
    return riddle(day, 0)


def crossed_in(bits: int) -> tuple[int, ...]:
    """A panel from version 0.2.0 has its crosses in its ids, as bits. A newer one has 0."""
    return tuple(place for place in range(bits.bit_length()) if bits >> place & 1)
