"""A server's settings, and its calendar.

A day is a date's ordinal, and a season is a month counted from year 0, both in the server's zone.
"""

from dataclasses import dataclass
from datetime import date, datetime, time
from enum import StrEnum
from zoneinfo import ZoneInfo

from bot.store import servers
from bot.store.database import Reader, Transaction
from bot.store.deadlines import Deadline
from bot.tables import serialization
from bot.tables.table import LIVE_TURN_SECONDS, Pace, Timing
from bot.tables.unit_of_work import UnitOfWork

MIDNIGHT = "midnight"
"""The kind of deadline at which a server's day turns, and with it perhaps its season."""


class Feature(StrEnum):
    """What a server can turn off, besides each game. Each bears the name of its command."""

    DAILY = "daily"
    STRATEGY = "strategy"
    TOURNAMENT = "tournament"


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
    posts_off: tuple[Automatic, ...] = ()
    closed_season: int = 0
    daily_posted: int = 0
    contest_opened: int = 0

    def timing(self, pace: Pace) -> Timing:
        return Timing(pace, self.live_turn)

    def posts(self, what: Automatic) -> int | None:
        """The channel for it, if it is to be posted."""
        feature = {Automatic.DAILY: Feature.DAILY, Automatic.CONTEST: Feature.STRATEGY}.get(what)
        return None if what in self.posts_off or feature in self.games_off else self.announcements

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


async def load(reader: Reader, server_id: int) -> Server:
    record = await servers.load(reader, server_id)
    return serialization.decode_plain(Server, record) if record else Server(server_id)


async def save(tx: Transaction, here: Server) -> None:
    await servers.save(tx, here.id, serialization.encode_plain(here))


async def wake_at_midnight(unit_of_work: UnitOfWork, tx: Transaction, here: Server) -> None:
    midnight = Deadline(MIDNIGHT, here.id, here.id, here.next_midnight(unit_of_work.clock()))
    await unit_of_work.scheduler.set_date(tx, midnight)
