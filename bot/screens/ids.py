"""Button ids. An id says all that a press means, so buttons outlive the process that sent them.

They stay in channels for good: a verb may be added, but never renamed.
"""

from enum import StrEnum


class Topic(StrEnum):
    TABLE = "table"
    GAME = "game"
    WINS = "wins"
    DICE_SET = "set"


class TableVerb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    ANOTHER = "another"
    READY = "ready"
    DEAL = "deal"
    ADD_TIME = "time"
    MOVE = "move"
    LOOK = "look"
    RULES = "rules"
    REMATCH = "rematch"


class GameVerb(StrEnum):
    ALONE = "alone"
    OPEN = "open"
    RULES = "rules"


def table(table_id: int, verb: TableVerb, *details: object) -> str:
    return _join(Topic.TABLE, table_id, verb, *details)


def game(name: str, verb: GameVerb) -> str:
    return _join(Topic.GAME, name, verb)


def wins(page: int) -> str:
    return _join(Topic.WINS, page)


def _join(*fields: object) -> str:
    return ":".join(map(str, fields))
