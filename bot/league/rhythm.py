"""A server may choose a weekly event, and what goes with it, to keep itself lively."""

from dataclasses import dataclass
from enum import StrEnum

from bot.league import switches

SATURDAY = 5
WEEK_SECONDS, FIRST_MONDAY = 7 * 24 * 60 * 60, 4 * 24 * 60 * 60
SIGN_UP_SECONDS, SHORTEST_SIGN_UP = 30 * 60, 10 * 60


class EventKind(StrEnum):
    """Each value is also the kind of the event's activity."""

    CHALLENGE = "challenge"
    """A server that has chosen no event has this one, which keeps the same week everywhere."""
    CONTEST = "contest"
    TOURNAMENT = "tournament"
    NIGHT = "night"


SWITCHES = {
    EventKind.CHALLENGE: switches.STRATEGY,
    EventKind.CONTEST: switches.STRATEGY,
    EventKind.TOURNAMENT: switches.TOURNAMENT,
    EventKind.NIGHT: switches.NIGHT,
}
TOURNAMENT_GAMES = {"penney": "penney-ranked", "dice": "dice-ranked", "bluff": "bluff-ranked"}


@dataclass(frozen=True)
class Weekly:
    kind: EventKind
    weekday: int = SATURDAY
    """Monday is 0."""
    hour: int = 18


@dataclass(frozen=True)
class Occasion:
    kind: EventKind
    channel_id: int
    starts_at: int
    next_starts_at: int

    @property
    def opens_at(self) -> int:
        """The event's board is posted then. Only a live event needs a sign-up."""
        return self.starts_at - SIGN_UP_SECONDS * (
            self.kind in (EventKind.TOURNAMENT, EventKind.NIGHT)
        )

    def sign_up_ends_at(self, now: int) -> int:
        """An event that opens late still gives people time to join."""
        return max(self.starts_at, now + SHORTEST_SIGN_UP)

    @property
    def too_late_at(self) -> int:
        """After an outage, nobody is still waiting for a live event, but a contest has all week."""
        if self.kind is EventKind.CONTEST:
            return self.next_starts_at - 24 * 60 * 60
        return self.starts_at + SIGN_UP_SECONDS


@dataclass(frozen=True)
class Opened:
    activity_id: int
    at: int
    is_listed: bool
    """A listed event has a scheduled event in Discord, which goes once it is over."""


class Extra(StrEnum):
    """Each extra needs a permission that the bot is not invited with."""

    LISTING = "listing"
    """This is the weekly event's entry among the server's scheduled events."""
    PING = "ping"
    CHAMPION = "champion"


class Obstacle(StrEnum):
    CREATE_EVENTS = "create events"
    MANAGE_ROLES = "manage roles"
    ROLE_GONE = "role gone"
    ROLE_TOO_HIGH = "role too high"
    ROLE_HAS_POWERS = "role has powers"
    ROLE_UNCHECKED = "role unchecked"
    UNMENTIONABLE = "unmentionable"
    REFUSED = "refused"


UNSAFE = (Obstacle.ROLE_HAS_POWERS, Obstacle.ROLE_UNCHECKED)
NEEDS_A_NEW_ROLE = (Obstacle.ROLE_GONE, *UNSAFE)


def week_of(moment: int) -> int:
    """A week begins on Monday in UTC, and weeks count from 1970."""
    return (moment - FIRST_MONDAY) // WEEK_SECONDS


def start_of_week(week: int) -> int:
    return FIRST_MONDAY + week * WEEK_SECONDS
