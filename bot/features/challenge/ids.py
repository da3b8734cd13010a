from enum import StrEnum

from bot.screens.ids import Topic, join

TARGET = "week"


class Verb(StrEnum):
    SHOW = "show"
    TEXT = "text"
    TEAM = "team"
    ASK_NAME = "name"
    FOUND = "found"
    ASK_CODE = "code"
    JOIN = "join"
    LEAVE = "leave"
    PLAN = "plan"


def target(week: int) -> str:
    return f"{TARGET}.{week}"


def challenge(verb: Verb, *details: object) -> str:
    return join(Topic.CHALLENGE, verb, *details)
