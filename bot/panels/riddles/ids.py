"""Each feature puts its own prefix before these verbs, to make its riddle's button ids."""

from enum import StrEnum


class RiddleVerb(StrEnum):
    PICTURE = "picture"
    NOTES = "notes"
    CROSS = "cross"
    ANSWER = "answer"
    EXPLAIN = "explain"
