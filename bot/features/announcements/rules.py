"""Defines one of the bot's own posts: a welcome, a warning, the daily or a season's podium."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Final, Literal, Self

from bot.features.daily.rules.riddle import DayRiddle
from bot.league.server import Automatic
from bot.tables.player import NOBODY, Player
from bot.tables.serialization import stored_as

WELCOME: Final = "welcome"
UNSAFE_ROLE: Final = "unsafe role"


@dataclass(frozen=True)
class PodiumEntry:
    rank: int
    player: Player
    score: int
    seconds: int = 0


@dataclass(frozen=True)
class Post:
    id: int
    server_id: int
    channel_id: int
    topic: Automatic | Literal["welcome", "unsafe role"]
    period: int
    """The period is the daily's day, or the podium's season."""
    entries: Annotated[tuple[PodiumEntry, ...], stored_as("honours")]
    """The entries are yesterday's best players, or the season's podium."""
    riddle: DayRiddle | None = None
    offers_pings: bool = False

    host_id: ClassVar = NOBODY
    due_at: ClassVar = None
    is_open: ClassVar = False

    @property
    def players(self) -> list[Player]:
        return [entry.player for entry in self.entries]

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        entries = (replace(e, player=e.player.unless(user_id, stand_in)) for e in self.entries)
        return replace(self, entries=tuple(entries))
