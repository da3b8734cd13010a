"""The daily's name in /settings, and its button ids."""

from enum import StrEnum

from bot.screens.ids import Topic, join

SWITCH = "daily"


class DailyVerb(StrEnum):
    START = "start"
    ASK = "ask"
    ANSWER = "answer"
    EXPLAIN = "explain"
    SHARE = "share"


def daily(day: int, verb: DailyVerb, *details: object) -> str:
    return join(Topic.DAILY, day, verb, *details)
