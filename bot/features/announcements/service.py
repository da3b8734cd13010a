"""At a server's midnight, closes the season and posts the daily and the weekly contest.

Each step checks how far the server's calendar has got, so it happens once, however late or often
the deadline fires.
"""

from dataclasses import dataclass, replace
from functools import partial

from bot.features.announcements.rules import PodiumEntry, Post
from bot.features.daily import ids as daily_ids
from bot.features.daily.rules.riddle import DayRiddle
from bot.features.daily.service import questions as dailies
from bot.features.daily.service.riddle import reveal
from bot.features.strategy import ids as strategy_ids
from bot.features.strategy.service.contests import Contests
from bot.league import ratings, servers
from bot.league.ranking import Ranking
from bot.league.rules import FOR_A_PLACE, Leaderboard
from bot.league.server import Automatic, Server
from bot.store import boards, players, seasons, standings
from bot.store.database import Transaction
from bot.tables import random_ids
from bot.tables.activity import Closure
from bot.tables.player import Player
from bot.tables.repository import Repository
from bot.tables.scheduler import Due
from bot.tables.unit_of_work import UnitOfWork
from puzzles.strategy import fresh
from puzzles.strategy.posed import Posed

DAYS_BETWEEN_CONTESTS = 7
BEST_OF_A_DAY = 3
MOST_SEASONS_AT_ONCE = 1200


class Posts(Repository[Post]):
    kind = "post"
    activity_type = Post

    async def on_deadline(self, due: Due) -> None:
        """A post has none."""

    async def close(self, tx: Transaction, activity: Post, why: Closure) -> None:
        """A post is never open."""

    def own_part(self, activity: Post, user_id: int) -> dict[str, object]:
        entry = next(entry for entry in activity.entries if entry.player.id == user_id)
        return {"topic": activity.topic, "place": entry.rank, "score": entry.score}


@dataclass(frozen=True)
class DayRollover:
    unit_of_work: UnitOfWork
    posts: Posts
    contests: Contests

    async def on_deadline(self, due: Due) -> None:
        now, weekly = self.unit_of_work.clock(), None
        if _contest_channel(await servers.load(self.unit_of_work.reader, due.subject_id), now):
            seed = random_ids.new_seed()
            weekly = await self.unit_of_work.think(partial(fresh.generate, seed)), seed
        async with due.transaction() as tx:
            await self._roll_over(tx, await servers.load(tx, due.subject_id), weekly)

    async def _roll_over(
        self, tx: Transaction, here: Server, weekly: tuple[Posed, str] | None
    ) -> None:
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
        if (channel_id := _contest_channel(here, now)) and weekly:
            closes_at = here.start_of_day(today + DAYS_BETWEEN_CONTESTS)
            await self.contests.open_weekly(tx, here.id, channel_id, *weekly, closes_at)
            here = replace(here, contest_opened=today)
        elif channel_id:
            # It became due after the look above, so it has no puzzle yet.
            await servers.wake_now(self.unit_of_work, tx, here)
        await servers.save(tx, here)
        if here.announcements or any(season >= this_season for season in unclosed):
            await servers.wake_at_midnight(self.unit_of_work, tx, here)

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
        marks = [(attempt.right, attempt.seconds) for attempt in best]
        entries = [
            PodiumEntry(marks.index(mark) + 1, attempt.player, *mark)
            for attempt, mark in zip(best, marks, strict=True)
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
        await self.posts.save(tx, post, None)


async def _undo_future(tx: Transaction, here: Server, now: int) -> Server:
    """Take back what was closed or posted while the clock was wrong, and far ahead."""
    today, this_season = here.day(now), here.season(now)
    if here.closed_season >= this_season:
        await seasons.remove_titles_from(tx, here.id, this_season)
    return replace(
        here,
        closed_season=min(here.closed_season, this_season - 1),
        daily_posted=min(here.daily_posted, today),
        contest_opened=min(here.contest_opened, today),
    )


def _daily_channel(here: Server, now: int) -> int | None:
    """Where to post the daily, if it is due."""
    is_due = here.day(now) > here.daily_posted and daily_ids.SWITCH not in here.games_off
    return here.posts(Automatic.DAILY) if is_due else None


def _contest_channel(here: Server, now: int) -> int | None:
    """Where to open the weekly contest, if it is due."""
    is_due = here.day(now) >= here.contest_opened + DAYS_BETWEEN_CONTESTS
    is_on = strategy_ids.SWITCH not in here.games_off
    return here.posts(Automatic.CONTEST) if is_due and is_on else None
