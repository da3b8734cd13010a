"""The kinds of subject that keep a board in a channel."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from bot.league.contests import Contests
from bot.screens import table as table_screen
from bot.screens.parts import Screen
from bot.screens.strategy import contest as contest_screen
from bot.screens.table import AnyScreen
from bot.tables.service import Tables
from bot.tables.table import Closure


@dataclass(frozen=True)
class Posting:
    id: int
    server_id: int
    channel_id: int
    draw: Callable[[], Screen]
    has_channel: bool = True
    stage: str = ""
    """Those who are awaited get one ping for each stage."""
    awaited_ids: Sequence[int] = ()
    last_pressed_id: int | None = None
    ping: Callable[[list[int], str], str] = lambda user_ids, link: link


class Source(Protocol):
    async def posting(self, subject_id: int) -> Posting: ...

    async def lose_channel(self, subject_id: int) -> None: ...


@dataclass(frozen=True)
class TableSource:
    tables: Tables
    screens: Mapping[str, AnyScreen]

    async def posting(self, subject_id: int) -> Posting:
        table = await self.tables.get(subject_id)
        screen = self.screens[table.game.name]
        return Posting(
            table.id,
            table.server_id,
            table.channel_id,
            draw=partial(table_screen.board, screen, table),
            has_channel=table.closure is not Closure.CHANNEL_GONE,
            stage=table.stage,
            awaited_ids=[player.id for player in table.awaited],
            last_pressed_id=table.last_pressed_id,
            ping=partial(table_screen.ping, screen, table),
        )

    async def lose_channel(self, subject_id: int) -> None:
        await self.tables.close(subject_id, Closure.CHANNEL_GONE)


@dataclass(frozen=True)
class ContestSource:
    contests: Contests

    async def posting(self, subject_id: int) -> Posting:
        contest = await self.contests.get(subject_id)
        draw = partial(contest_screen.board, contest)
        return Posting(contest.id, contest.server_id, contest.channel_id, draw)

    async def lose_channel(self, subject_id: int) -> None:
        """A contest holds nobody up, so it is left to close at its deadline."""
