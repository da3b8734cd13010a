"""Defines a server's settings, and its calendar.

A day is a date's ordinal, and a season is a month counted from year 0, both in the server's zone.
"""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from enum import StrEnum
from itertools import count
from typing import Self
from zoneinfo import ZoneInfo

from bot.league.rhythm import (
    SWITCHES,
    TOURNAMENT_GAMES,
    EventKind,
    Extra,
    Occasion,
    Opened,
    Weekly,
    start_of_week,
    week_of,
)
from bot.tables.table import LIVE_TURN_SECONDS, Pace, Timing


class Automatic(StrEnum):
    DAILY = "daily"
    CONTEST = "contest"
    """This stands for the weekly event, of any kind."""
    PODIUM = "podium"


DAY_SECONDS = 24 * 60 * 60
SHORTEST_DAY = DAY_SECONDS // 2
"""A day can be this short while the calendar catches up with a zone further east."""


@dataclass(frozen=True)
class ZoneChange:
    """This keeps the day on which the time zone last changed, and its bounds in the old zone."""

    day: int
    began_at: int
    ends_at: int


@dataclass(frozen=True)
class Server:
    id: int
    announcements: int | None = None
    time_zone: str = "UTC"
    channels: tuple[int, ...] = ()
    """Games may be played in these channels or, if there are none, anywhere."""
    live_turn: int = LIVE_TURN_SECONDS
    games_off: tuple[str, ...] = ()
    """This has the names of both games and features."""
    posts_off: tuple[Automatic, ...] = ()
    closed_season: int = 0
    daily_posted: int = 0
    challenge_opened: int = 0
    challenge_closed: int = 0
    """These are the last weeks whose challenge was posted here, and paid for."""
    lead_posted_at: int = 0
    leads_posted: tuple[str, ...] = ()
    """These name the leads of the challenge as they stood at that post."""
    zone_change: ZoneChange | None = None
    language: str | None = None
    """With no language chosen, the server's language in Discord is used."""
    daily_hour: int = 0
    """The daily is posted at this hour, though it can be played from midnight."""
    weekly: Weekly | None = None
    """With no weekly event chosen, each week's challenge is posted."""
    weekly_since: int = 0
    """The weekly plan last changed then. Nothing that would have opened earlier is made up for."""
    weekly_started: int = 0
    """This is the start of the last weekly event that was opened."""
    opened: Opened | None = None
    lists_event: bool = False
    listed: Occasion | None = None
    """This occasion is among the server's scheduled events."""
    ping_role: int | None = None
    champion_role: int | None = None
    own_roles: dict[Extra, int] = field(default_factory=dict)
    """The bot made these roles, in use or not. Version 0.2.0 let a moderator choose any other."""
    warned_of: tuple[int, ...] = ()
    """The moderators have been told that these roles are unsafe."""
    refused: tuple[Extra, ...] = ()
    """Discord refused these extras at the last try."""

    def timing(self, pace: Pace) -> Timing:
        return Timing(pace, self.live_turn)

    def posts(self, what: Automatic) -> int | None:
        """Return the channel for an automatic post, if it is to be made."""
        return None if what in self.posts_off else self.announcements

    def in_zone(self, time_zone: str, now: int) -> Self:
        """The new zone applies from a coming midnight: no day is repeated, skipped or cut off."""
        today = self.day(now)
        change = ZoneChange(today, self.start_of_day(today), self.start_of_day(today + 1))
        return replace(self, time_zone=time_zone, zone_change=change)

    def day(self, now: int) -> int:
        day = datetime.fromtimestamp(now, ZoneInfo(self.time_zone)).toordinal()
        if self.zone_change:
            return next(near for near in count(day + 2, -1) if self.start_of_day(near) <= now)
        return day

    def season(self, now: int) -> int:
        """A season that has closed stays so, unless a clock that was wrong closed it."""
        today = date.fromordinal(self.day(now))
        season = today.year * 12 + today.month - 1
        is_closed = self.closed_season >= season
        if is_closed and self.end_of_season(self.closed_season) < now + 2 * DAY_SECONDS:
            return self.closed_season + 1
        return season

    def start_of_day(self, day: int) -> int:
        midnight = datetime.combine(date.fromordinal(day), time(), ZoneInfo(self.time_zone))
        starts_at, change = int(midnight.timestamp()), self.zone_change
        if change is None:
            return starts_at
        if day <= change.day:
            return change.began_at - (change.day - day) * DAY_SECONDS
        return max(starts_at, change.ends_at + (day - change.day - 1) * SHORTEST_DAY)

    def end_of_season(self, season: int) -> int:
        return self.start_of_day(first_of(season + 1).toordinal())

    def next_midnight(self, now: int) -> int:
        # Where the clocks go back across midnight, it may have come once already.
        return max(self.start_of_day(self.day(now) + 1), now + 1)

    def daily_at(self, day: int) -> int:
        if not self.daily_hour:
            return self.start_of_day(day)
        # A change of zone or of the clocks can put that hour outside the day.
        latest = self.start_of_day(day + 1) - 60
        return min(max(self._at(day, self.daily_hour), self.start_of_day(day)), latest)

    @property
    def event_kind(self) -> EventKind:
        return self.weekly.kind if self.weekly else EventKind.CHALLENGE

    @property
    def tournament_games(self) -> list[str]:
        return [game for switch, game in TOURNAMENT_GAMES.items() if switch not in self.games_off]

    def allows(self, kind: EventKind) -> bool:
        has_a_game = kind is not EventKind.TOURNAMENT or bool(self.tournament_games)
        return has_a_game and SWITCHES[kind] not in self.games_off

    def next_event(self, now: int) -> Occasion | None:
        """Find the first event that is yet to open, which may be due already. No day has two."""
        weekly, channel_id = self.weekly, self.posts(Automatic.CONTEST)
        if not (weekly and channel_id and self.allows(weekly.kind)):
            return None
        today, started = self._date(now), self.weekly_started
        # After a change of zone, it may have been on a different day by the old calendar.
        last = max(self._date(started).toordinal(), self.day(started))
        latest = today.toordinal() - (today.weekday() - weekly.weekday) % 7
        events = (
            Occasion(
                weekly.kind, channel_id, self._at(day, weekly.hour), self._at(day + 7, weekly.hour)
            )
            for day in count(latest, 7)
            if day > last
        )
        return next(e for e in events if e.opens_at > self.weekly_since and e.too_late_at > now)

    def next_challenge(self, now: int) -> Occasion | None:
        """With no weekly event chosen, find the first challenge that is yet to be posted."""
        channel_id = self.posts(Automatic.CONTEST)
        if self.weekly or not (channel_id and self.allows(EventKind.CHALLENGE)):
            return None
        week = max(week_of(now), self.challenge_opened + 1)
        return Occasion(
            EventKind.CHALLENGE, channel_id, start_of_week(week), start_of_week(week + 1)
        )

    def _date(self, moment: int) -> date:
        return datetime.fromtimestamp(moment, ZoneInfo(self.time_zone)).date()

    def _at(self, day: int, hour: int) -> int:
        """An hour that the clocks skip comes an hour later, and one that they repeat comes once."""
        there = datetime.combine(date.fromordinal(day), time(hour), ZoneInfo(self.time_zone))
        return int(there.timestamp())


def first_of(season: int) -> date:
    return date(season // 12, season % 12 + 1, 1)
