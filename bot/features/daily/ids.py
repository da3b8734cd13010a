"""The daily's name in /settings, and its button ids."""

from collections.abc import Collection
from enum import StrEnum

from bot.screens.ids import Topic, join

SWITCH = "daily"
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
    """With no details, today's."""
    return join(Topic.DAILY, RIDDLE, *details)


def riddle_with(day: int, crossed: Collection[int] = ()) -> str:
    """What a player has crossed out travels in the ids, as bits, so that it needs no storing."""
    return riddle(day, sum(1 << place for place in crossed))


def crossed_in(field: str) -> tuple[int, ...]:
    bits = int(field)
    return tuple(place for place in range(bits.bit_length()) if bits >> place & 1)
