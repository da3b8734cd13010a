from enum import StrEnum

from bot.screens.ids import Topic, join

CONTEST = "contest"


class ContestVerb(StrEnum):
    FOUND = "found"
    NAMED = "named"
    JOIN = "join"
    JOIN_WITH = "with"
    WITHDRAW = "withdraw"
    LET_IN = "admit"
    TURN_AWAY = "refuse"
    LEAVE = "leave"
    PLAN = "plan"


def contest(contest_id: int, verb: ContestVerb, *details: object) -> str:
    return join(CONTEST, contest_id, verb, *details)


def host_prefix(contest_id: int) -> str:
    return join(CONTEST, contest_id)


def ladder(half: int | None = None) -> str:
    return Topic.LADDER if half is None else join(Topic.LADDER, half)
