"""Games and features share these button ids. An id is fields joined by colons.

It says all that a press means, so buttons outlive the process that sent them. They stay in channels
for good: a field's value may be added, but never renamed.
"""

from enum import StrEnum


class Topic(StrEnum):
    """A topic is an id's first field. Games link to these, and a feature declares its others."""

    TABLE = "table"
    GAME = "game"
    DAILY = "daily"
    LADDER = "ladder"
    CHALLENGE = "challenge"
    HELP = "help"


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
    RETURN = "back"
    LOOK = "look"
    RULES = "rules"
    REMATCH = "rematch"
    STEP = "step"
    RECORD = "record"
    PLAN = "plan"
    WRITE_PLAN = "write"
    SEND_PLAN = "written"
    DROP_PLAN = "unplan"


class GameVerb(StrEnum):
    ALONE = "alone"
    OPEN = "open"
    RULES = "rules"


def table(table_id: int, verb: TableVerb, *details: object) -> str:
    return join(Topic.TABLE, table_id, verb, *details)


def game(name: str, verb: GameVerb, *mode: str) -> str:
    return join(Topic.GAME, name, verb, *mode)


def names(button_id: object, activity_id: int) -> bool:
    return str(activity_id) in str(button_id).split(":")


def join(*fields: object) -> str:
    return ":".join(map(str, fields))
