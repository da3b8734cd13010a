"""Button ids. An id says all that a press means, so buttons outlive the process that sent them.

They stay in channels for good: a verb may be added, but never renamed.
"""

from enum import StrEnum


class Topic(StrEnum):
    TABLE = "table"
    GAME = "game"
    LEADERBOARD = "board"
    DICE_SET = "set"
    PLAN = "plan"
    CONTEST = "contest"
    LADDER = "ladder"
    REPLAY = "replay"


class TableVerb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    ANOTHER = "another"
    READY = "ready"
    DEAL = "deal"
    ADD_TIME = "time"
    MOVE = "move"
    PRIVATE_MOVE = "peek"
    FORFEIT = "forfeit"
    LOOK = "look"
    RULES = "rules"
    REMATCH = "rematch"
    STEP = "step"
    RECORD = "record"


class GameVerb(StrEnum):
    ALONE = "alone"
    OPEN = "open"
    RULES = "rules"


class PlanVerb(StrEnum):
    OPEN = "open"
    TYPE = "type"
    TYPED = "typed"
    TAP = "tap"
    ANSWER = "answer"
    TAPPED = "tapped"
    HINT = "hint"
    SOLUTION = "solution"
    GUIDE = "guide"


class ContestVerb(StrEnum):
    FOUND = "found"
    NAMED = "named"
    JOIN = "join"
    LEAVE = "leave"
    PLAN = "plan"


def plan(target: str, verb: PlanVerb, *details: object) -> str:
    """The target is a rung's id, or a contest's."""
    return _join(Topic.PLAN, target, verb, *details)


def contest(contest_id: int, verb: ContestVerb) -> str:
    return _join(Topic.CONTEST, contest_id, verb)


def ladder(half: int | None = None) -> str:
    """The ladder itself, or the menu of one half of it."""
    return Topic.LADDER if half is None else _join(Topic.LADDER, half)


def table(table_id: int, verb: TableVerb, *details: object) -> str:
    return _join(Topic.TABLE, table_id, verb, *details)


def game(name: str, verb: GameVerb, *mode: str) -> str:
    return _join(Topic.GAME, name, verb, *mode)


def leaderboard(*board_and_page: object) -> str:
    """With neither, the menu of boards."""
    return _join(Topic.LEADERBOARD, *board_and_page)


def _join(*fields: object) -> str:
    return ":".join(map(str, fields))
