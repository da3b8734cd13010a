"""Turns stored numbers into what a person can read, for their export."""

from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from typing import Any

from bot.league.rules import ALL_TIME
from bot.league.server import first_of

DISCORD_EPOCH = 1_420_070_400


def moment(seconds: int | None) -> str | None:
    if seconds is None:
        return None
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S} UTC"


def when_posted(message_id: int | None) -> str | None:
    """A message's id begins with its time."""
    return moment(DISCORD_EPOCH + (message_id >> 22) // 1000) if message_id else None


def row(stored: Mapping[str, object]) -> dict[str, object]:
    written = {}
    for column, value in stored.items():
        name, write = _COLUMNS.get(column, (column, lambda value: value))
        written[name] = write(value)
    return written


def _day(day: int) -> str | None:
    """A streak of wins has no day."""
    return date.fromordinal(day).isoformat() if day else None


def _season(season: int) -> str:
    return "all time" if season == ALL_TIME else f"{first_of(season):%Y-%m}"


def _person(user_id: int | str) -> str:
    return str(user_id) if int(user_id) > 0 else "someone who deleted their data"


# Ids are text, because many programs that read JSON round a number of their size.
_COLUMNS: dict[str, tuple[str, Callable[[Any], object]]] = {
    "day": ("day", _day),
    "season": ("season", _season),
    "set_at": ("set_at", moment),
    "earned": ("earned", bool),
    "is_shut": ("is_shut", bool),
    "rival_id": ("rival_id", _person),
    "roster": ("member_ids", lambda roster: [*map(_person, roster.split())]),
    "table_id": ("game_id", str),
    "subject_id": ("game_id", str),
}
