"""The bot's own posts in an announcement channel: the daily, and a season's podium."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from bot.league.server import Automatic
from bot.store.database import Transaction
from bot.tables.player import NOBODY, Player
from bot.tables.repository import Repository
from bot.tables.table import Closure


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
    topic: Automatic
    period: int
    """The daily's day, or the podium's season."""
    honours: tuple[PodiumEntry, ...]
    """Yesterday's best, or the podium."""

    host_id: ClassVar = NOBODY
    due_at: ClassVar = None
    is_open: ClassVar = False

    @property
    def players(self) -> list[Player]:
        return [honour.player for honour in self.honours]

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        honours = (replace(h, player=h.player.unless(user_id, stand_in)) for h in self.honours)
        return replace(self, honours=tuple(honours))


class Posts(Repository[Post]):
    kind = "post"
    activity_type = Post

    async def on_deadline(self, tx: Transaction, activity_id: int) -> None:
        """A post has none."""

    async def close(self, tx: Transaction, activity: Post, why: Closure) -> None:
        """A post is never open."""
