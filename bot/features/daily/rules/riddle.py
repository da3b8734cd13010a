"""Defines the riddle of the day, as one player finds it."""

from dataclasses import dataclass
from datetime import date

from puzzles.hats.catalogue.riddles import Riddle

LEVELS = (1, 2, 2, 3, 3, 4, 5)
"""The levels run from Monday to Sunday."""
OPEN_PAST_DAYS = 25
"""This many past riddles can be played even if nobody opened them at the time."""


@dataclass(frozen=True)
class DayRiddle:
    day: int
    riddle: Riddle
    solved: int
    tried: int


@dataclass(frozen=True)
class Try:
    is_right: bool
    is_shared: bool = False


@dataclass(frozen=True)
class Visit:
    server_id: int
    of_day: DayRiddle
    closes_at: int | None
    """This is None once the riddle is in the archive. Only then may its answer be shown."""
    own: Try | None
    crossed: tuple[int, ...]


def level_of(day: int) -> int:
    return LEVELS[date.fromordinal(day).weekday()]


def recent_days(today: int) -> range:
    return range(today - 1, today - 1 - OPEN_PAST_DAYS, -1)
