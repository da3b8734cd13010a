from enum import StrEnum

from bot.screens.ids import join

PRACTICE = "riddle"
RACE = "race"
LEVEL = "level"


class Verb(StrEnum):
    GIVE_UP = "quit"
    JOIN = "join"
    START = "start"
    SOLVE = "solve"
    REVIEW = "review"


def attempt(attempt_id: int, *details: object) -> str:
    return join(PRACTICE, attempt_id, *details)


def unrated(*level: int) -> str:
    return join(PRACTICE, LEVEL, *level)


def race(race_id: int, *details: object) -> str:
    return join(RACE, race_id, *details)
