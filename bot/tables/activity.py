"""An activity is anything that keeps a board in a channel: a table, a contest or a post."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol, Self, TypeVar

from bot.tables.player import Player


class Closure(StrEnum):
    EXPIRED = "expired"
    DECLINED = "declined"
    HOST_LEFT = "withdrawn"
    NO_SHOW = "no-show"
    ENDED = "ended"
    TIME_UP = "time up"
    UNSEEN = "unseen"
    CHANNEL_GONE = "channel gone"


class Activity(Protocol):
    """An activity is a frozen dataclass, which is stored as JSON."""

    @property
    def id(self) -> int: ...
    @property
    def server_id(self) -> int: ...
    @property
    def channel_id(self) -> int: ...
    @property
    def host_id(self) -> int: ...
    @property
    def due_at(self) -> int | None: ...
    @property
    def is_open(self) -> bool: ...
    @property
    def players(self) -> Sequence[Player]:
        """List everyone whose name or id is in the record."""

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        """Return a copy in which the stand-in replaces one person, who has deleted their data."""


ActivityT = TypeVar("ActivityT", bound=Activity)
