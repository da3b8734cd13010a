"""The turn of a server's day: seasons close, and the daily and the weekly contest are posted.

Each step checks how far the server's calendar has got, so it happens once, however late or often
the deadline fires.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.features.announcements.rules import PodiumEntry, Post, Posts
from bot.features.daily import service as dailies
from bot.features.strategy.service.contests import Contests
from bot.league import points, server
from bot.league.server import Automatic, Server
from bot.store import boards, players, ratings, seasons, standings
from bot.store.database import Transaction
from bot.store.seasons import Title
from bot.store.standings import Leaderboard, Scope
from bot.tables import random_ids
from bot.tables.player import Player
from bot.tables.unit_of_work import Press, UnitOfWork
from puzzles.strategy import fresh

DAYS_BETWEEN_CONTESTS = 7
BEST_OF_A_DAY = 3
MOST_SEASONS_AT_ONCE = 1200


@dataclass(frozen=True)
class DayRollover:
    unit_of_work: UnitOfWork
    posts: Posts
    contests: Contests

    async def change_settings(self, press: Press, change: Callable[[Server], Server]) -> Server:
        """A new channel or time zone takes effect at once."""
        async with self.unit_of_work.handling(press) as tx:
            here = change(await server.load(tx, press.server_id))
            await server.save(tx, here)
            await self.on_deadline(tx, here.id)
            return here

    async def on_deadline(self, tx: Transaction, server_id: int) -> None:
        here, now = await server.load(tx, server_id), self.unit_of_work.clock()
        today, this_season = here.day(now), here.season(now)
        daily_channel_id = here.posts(Automatic.DAILY) if today > here.daily_posted else None
        if daily_channel_id:
            # Posts that Discord has refused since an earlier day are no longer news.
            await boards.abandon_unsent(tx, server_id, self.posts.kind)
        await self.forget_meetings(tx, here)
        unclosed = await standings.seasons(
            tx, server_id, Leaderboard.POINTS, here.closed_season, MOST_SEASONS_AT_ONCE
        )
        for season in sorted(season for season in unclosed if season < this_season):
            await self._close_season(tx, here, season)
            here = replace(here, closed_season=season)
        if daily_channel_id:
            await self._post_daily(tx, here, daily_channel_id, today)
            here = replace(here, daily_posted=today)
        is_due = today >= here.contest_opened + DAYS_BETWEEN_CONTESTS
        if is_due and (channel_id := here.posts(Automatic.CONTEST)):
            seed, closes_at = (
                random_ids.new_seed(),
                here.start_of_day(today + DAYS_BETWEEN_CONTESTS),
            )
            puzzle = await asyncio.to_thread(fresh.generate, seed)
            await self.contests.open_weekly(tx, server_id, channel_id, puzzle, seed, closes_at)
            here = replace(here, contest_opened=today)
        await server.save(tx, here)
        if here.announcements or any(season >= this_season for season in unclosed):
            await server.wake_at_midnight(self.unit_of_work, tx, here)

    async def forget_meetings(self, tx: Transaction, here: Server) -> None:
        """Those of earlier days now, and today's at midnight."""
        if await ratings.forget_meetings(tx, here.id, here.day(self.unit_of_work.clock())):
            await server.wake_at_midnight(self.unit_of_work, tx, here)

    async def _close_season(self, tx: Transaction, here: Server, season: int) -> None:
        podium = []
        scope = Scope(here.id, Leaderboard.POINTS, season)
        for row in await standings.up_to_rank(tx, scope, len(points.FOR_A_PLACE)):
            await seasons.add_title(tx, here.id, row.holder_id, Title(season, row.rank))
            player = Player(row.holder_id, await players.name(tx, here.id, row.holder_id))
            podium.append(PodiumEntry(row.rank, player, row.score))
        if channel_id := here.posts(Automatic.PODIUM):
            await self._post(tx, here, channel_id, Automatic.PODIUM, season, podium)

    async def _post_daily(self, tx: Transaction, here: Server, channel_id: int, day: int) -> None:
        best = (await dailies.finished_on(tx, here.id, day - 1))[:BEST_OF_A_DAY]
        marks = [(attempt.right, attempt.seconds) for attempt in best]
        honours = [
            PodiumEntry(marks.index(mark) + 1, attempt.player, *mark)
            for attempt, mark in zip(best, marks, strict=True)
            if attempt.right
        ]
        await self._post(tx, here, channel_id, Automatic.DAILY, day, honours)

    async def _post(
        self,
        tx: Transaction,
        here: Server,
        channel_id: int,
        topic: Automatic,
        period: int,
        honours: list[PodiumEntry],
    ) -> None:
        post = Post(random_ids.new_id(), here.id, channel_id, topic, period, tuple(honours))
        await self.posts.save(tx, post, None)
