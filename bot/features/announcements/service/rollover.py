"""Closes a server's season, posts its daily and opens its weekly event, each when it is due.

Each step checks how far the server's calendar has got, so it happens once, however late or often
the deadline fires.
"""

from dataclasses import dataclass, replace

from bot.features.announcements.rules import PodiumEntry, Post
from bot.features.announcements.service.extras import Extras
from bot.features.announcements.service.posts import Posts
from bot.features.announcements.service.weekly import Prepared, WeeklyEvents
from bot.features.daily.rules.riddle import DayRiddle
from bot.features.daily.service import questions as dailies
from bot.features.daily.service.riddle import reveal
from bot.league import ratings, servers, switches
from bot.league.ranking import Ranking
from bot.league.rhythm import week_of
from bot.league.rules import FOR_A_PLACE, Leaderboard, with_ranks
from bot.league.server import DAY_SECONDS, Automatic, Server
from bot.store import boards, players, seasons, standings
from bot.store.database import Transaction
from bot.tables import random_ids
from bot.tables.player import Player
from bot.tables.scheduler import Due
from bot.tables.unit_of_work import UnitOfWork

BEST_OF_A_DAY = 3
MOST_SEASONS_AT_ONCE = 1200


@dataclass(frozen=True)
class DayRollover:
    unit_of_work: UnitOfWork
    posts: Posts
    weekly: WeeklyEvents
    extras: Extras

    async def on_deadline(self, due: Due) -> None:
        here = await servers.load(self.unit_of_work.reader, due.subject_id)
        prepared = await self.weekly.prepare(here)
        async with due.transaction() as tx:
            await self._roll_over(tx, await servers.load(tx, due.subject_id), prepared)

    async def _roll_over(self, tx: Transaction, here: Server, prepared: Prepared | None) -> None:
        now = self.unit_of_work.clock()
        today, this_season = here.day(now), here.season(now)
        here = await _undo_future(tx, here, now)
        daily_channel_id = _daily_channel(here, now)
        if daily_channel_id:
            # Posts that Discord has refused since an earlier day are no longer news.
            await boards.abandon_unsent(tx, here.id, self.posts.kind)
        await ratings.forget_meetings(self.unit_of_work, tx, here)
        unclosed = await standings.seasons(
            tx, here.id, Leaderboard.POINTS, here.closed_season, MOST_SEASONS_AT_ONCE
        )
        for season in sorted(season for season in unclosed if season < this_season):
            await self._close_season(tx, here, season)
            here = replace(here, closed_season=season)
        if daily_channel_id:
            await self._post_daily(tx, here, daily_channel_id, today)
            here = replace(here, daily_posted=today)
        here = await self.weekly.open_if_due(tx, here, prepared)
        await servers.save(tx, here)
        await self.extras.follow(tx, here)
        if here.announcements or any(season >= this_season for season in unclosed):
            await servers.wake_at_midnight(self.unit_of_work, tx, here)
        if here.posts(Automatic.DAILY) and here.daily_at(today) > now:
            await servers.wake_at(self.unit_of_work, tx, here, here.daily_at(today))

    async def _close_season(self, tx: Transaction, here: Server, season: int) -> None:
        podium = []
        ranking = Ranking(tx, here.id, Leaderboard.POINTS, season)
        for row in await ranking.up_to_rank(len(FOR_A_PLACE)):
            await seasons.add_title(tx, here.id, row.holder_id, season, row.rank)
            player = Player(row.holder_id, await players.name(tx, here.id, row.holder_id))
            podium.append(PodiumEntry(row.rank, player, row.score))
        if channel_id := here.posts(Automatic.PODIUM):
            await self._post(tx, here, channel_id, Automatic.PODIUM, season, podium)

    async def _post_daily(self, tx: Transaction, here: Server, channel_id: int, day: int) -> None:
        best = (await dailies.finished_on(tx, here.id, day - 1))[:BEST_OF_A_DAY]
        entries = [
            PodiumEntry(rank, attempt.player, attempt.right, attempt.seconds)
            for rank, attempt in with_ranks(best, lambda each: (each.right, -each.seconds))
            if attempt.right
        ]
        riddle = await reveal(tx, here.id, day - 1)
        await self._post(tx, here, channel_id, Automatic.DAILY, day, entries, riddle)

    async def _post(
        self,
        tx: Transaction,
        here: Server,
        channel_id: int,
        topic: Automatic,
        period: int,
        entries: list[PodiumEntry],
        riddle: DayRiddle | None = None,
    ) -> None:
        post = Post(random_ids.new_id(), here.id, channel_id, topic, period, tuple(entries), riddle)
        await self.posts.save(tx, replace(post, offers_pings=bool(here.ping_role)), None)


async def _undo_future(tx: Transaction, here: Server, now: int) -> Server:
    """Take back what was closed or posted while the clock was wrong, and far ahead."""
    today, this_season = here.day(now), here.season(now)
    if here.closed_season >= this_season:
        await seasons.remove_titles_from(tx, here.id, this_season)
    return replace(
        here,
        closed_season=min(here.closed_season, this_season - 1),
        daily_posted=min(here.daily_posted, today),
        challenge_opened=min(here.challenge_opened, week_of(now)),
        challenge_closed=min(here.challenge_closed, week_of(now) - 1),
        lead_posted_at=min(here.lead_posted_at, now),
        weekly_since=min(here.weekly_since, now),
        weekly_started=now if here.weekly_started > now + DAY_SECONDS else here.weekly_started,
    )


def _daily_channel(here: Server, now: int) -> int | None:
    today = here.day(now)
    is_due = today > here.daily_posted and now >= here.daily_at(today)
    return here.posts(Automatic.DAILY) if is_due and switches.DAILY not in here.games_off else None
