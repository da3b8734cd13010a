"""A server's settings, and its calendar.

A day is a date's ordinal, and a season is a month counted from year 0, both in the server's zone.
"""

from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.tables.table import LIVE_TURN_SECONDS, Pace, Timing


class Automatic(StrEnum):
    """What the bot posts by itself in the announcement channel."""

    DAILY = "daily"
    CONTEST = "contest"
    PODIUM = "podium"


@dataclass(frozen=True)
class Server:
    id: int
    announcements: int | None = None
    time_zone: str = "UTC"
    channels: tuple[int, ...] = ()
    """Where games may be played. With none, anywhere."""
    live_turn: int = LIVE_TURN_SECONDS
    games_off: tuple[str, ...] = ()
    """The names of games and of features."""
    posts_off: tuple[Automatic, ...] = ()
    closed_season: int = 0
    daily_posted: int = 0
    contest_opened: int = 0

    def timing(self, pace: Pace) -> Timing:
        return Timing(pace, self.live_turn)

    def posts(self, what: Automatic) -> int | None:
        """The channel for it, if it is to be posted."""
        return None if what in self.posts_off else self.announcements

    def day(self, now: int) -> int:
        return datetime.fromtimestamp(now, ZoneInfo(self.time_zone)).toordinal()

    def season(self, now: int) -> int:
        """A change of time zone never reopens a season that has closed."""
        today = date.fromordinal(self.day(now))
        return max(today.year * 12 + today.month - 1, self.closed_season + 1)

    def start_of_day(self, day: int) -> int:
        midnight = datetime.combine(date.fromordinal(day), time(), ZoneInfo(self.time_zone))
        return int(midnight.timestamp())

    def end_of_season(self, season: int) -> int:
        return self.start_of_day(first_of(season + 1).toordinal())

    def next_midnight(self, now: int) -> int:
        # Where the clocks go back across midnight, it may have come once already.
        return max(self.start_of_day(self.day(now) + 1), now + 1)


def first_of(season: int) -> date:
    return date(season // 12, season % 12 + 1, 1)
