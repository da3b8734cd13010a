"""The verbs of a riddle panel's buttons. Each feature puts its own prefix before them."""

from enum import StrEnum


class RiddleVerb(StrEnum):
    PICTURE = "picture"
    NOTES = "notes"
    CROSS = "cross"
    ANSWER = "answer"
    EXPLAIN = "explain"
