"""The feature's name in /settings, and the button ids of plans, contests and the ladder."""

from enum import StrEnum

from bot.screens.ids import Topic, join

SWITCH = "strategy"
PLAN, CONTEST = "plan", "contest"


class PlanVerb(StrEnum):
    OPEN = "open"
    TYPE = "type"
    EDIT_TAPPED = "edit"
    TYPED = "typed"
    TAP = "tap"
    PICK = "pick"
    PAGE = "page"
    BUILT = "built"
    ANSWER = "answer"
    TAPPED = "tapped"
    HINT = "hint"
    SOLUTION = "solution"
    REVEAL = "reveal"
    GUIDE = "guide"
    PLAY = "play"


class ContestVerb(StrEnum):
    FOUND = "found"
    NAMED = "named"
    JOIN = "join"
    WITHDRAW = "withdraw"
    LET_IN = "admit"
    TURN_AWAY = "refuse"
    LEAVE = "leave"
    PLAN = "plan"


def plan(target: str, verb: PlanVerb, *details: object) -> str:
    """The target is a rung's id, or a contest's."""
    return join(PLAN, target, verb, *details)


def contest(contest_id: int, verb: ContestVerb, *details: object) -> str:
    return join(CONTEST, contest_id, verb, *details)


def host_prefix(contest_id: int) -> str:
    return join(CONTEST, contest_id)


def ladder(half: int | None = None) -> str:
    """The ladder itself, or the menu of one half of it."""
    return Topic.LADDER if half is None else join(Topic.LADDER, half)
