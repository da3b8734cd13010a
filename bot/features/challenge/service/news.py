"""Posts a challenge's opening, its new leads and its result, and pays its season points."""

import asyncio
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction

from bot.features.challenge.rules import (
    SECONDS_BETWEEN_LEADS,
    Challenge,
    ChallengePost,
    News,
    Placed,
)
from bot.features.challenge.service import weeks
from bot.features.challenge.service.weeks import Weeks
from bot.league import points, servers
from bot.league.rhythm import EventKind, Occasion, week_of
from bot.league.rules import FOR_A_PLACE
from bot.league.server import Automatic, Server
from bot.panels.records import service as records
from bot.panels.records.rules import Division, Place
from bot.store import challenges, entries, entry_teams
from bot.store.database import Transaction
from bot.store.deadlines import Deadline
from bot.store.entries import Board
from bot.tables import places, random_ids
from bot.tables.activity import Closure
from bot.tables.player import Player
from bot.tables.repository import Repository
from bot.tables.scheduler import Due
from bot.tables.unit_of_work import UnitOfWork
from puzzles.hats.formulas.tidying import LONGEST_PLAN

NEW_LEAD = "challenge lead"
EVERY_ROW = 2**31 - 1


class ChallengeNews(Repository[ChallengePost]):
    kind = EventKind.CHALLENGE.value
    activity_type = ChallengePost

    def __init__(self, unit_of_work: UnitOfWork, made: Weeks) -> None:
        super().__init__(unit_of_work)
        self.weeks = made

    async def prepare_weekly(self, here: Server, event: Occasion) -> ChallengePost:
        place = random_ids.new_id(), here.id, event.channel_id
        return ChallengePost(*place, News.OPENING, await self.weeks.get())

    async def follow(self, tx: Transaction, challenge: Challenge, *, is_news: bool) -> None:
        """An entry makes the server's close due, and perhaps the post of a new lead."""
        if places.has_league(tx.server_id):
            await self._set(tx, self.kind, challenge.closes_at)
            if is_news:
                last = (await servers.load(tx, tx.server_id)).lead_posted_at
                await self._set(
                    tx, NEW_LEAD, max(self.unit_of_work.clock(), last + SECONDS_BETWEEN_LEADS)
                )

    async def post_lead(self, due: Due) -> None:
        async with due.transaction() as tx:
            here, now = await servers.load(tx, due.subject_id), self.unit_of_work.clock()
            if not (challenge := await weeks.load(tx, week_of(now))):
                return
            leads = {
                f"{challenge.week} {division} {lead.merit}": Placed(division, 1, lead)
                for division in Division
                for lead in await records.leads(tx, _board(tx, challenge, division), 1)
                if lead.mean > challenge.obvious
            }
            placed = [each for name, each in leads.items() if name not in here.leads_posted]
            if placed and await self._post(tx, here, News.LEAD, challenge, placed):
                await servers.save(tx, replace(here, lead_posted_at=now, leads_posted=(*leads,)))

    async def on_deadline(self, due: Due) -> None:
        """A post has no deadline. This is a server's, at which its week closes."""
        async with due.transaction() as tx:
            here, this_week = (
                await servers.load(tx, due.subject_id),
                week_of(self.unit_of_work.clock()),
            )
            for week, *__ in reversed(await challenges.listed(tx)):
                if here.challenge_closed < week <= this_week and (
                    challenge := await weeks.load(tx, week)
                ):
                    await self._close_or_wait(tx, here, challenge)
            await servers.save(tx, replace(here, challenge_closed=this_week - 1))

    async def close(self, tx: Transaction, activity: ChallengePost, why: Closure) -> None:
        """A post is never open."""

    def own_part(self, activity: ChallengePost, user_id: int) -> dict[str, object]:
        own = (each for each in activity.placed if each.entry.entrant.id == user_id)
        return {"news": activity.news, "places": {each.division: each.rank for each in own}}

    async def _close_or_wait(self, tx: Transaction, here: Server, challenge: Challenge) -> None:
        if not await entries.best_merit(tx, _board(tx, challenge, Division.OPEN)):
            return
        if self.unit_of_work.clock() < challenge.closes_at:
            await self._set(tx, self.kind, challenge.closes_at)
            return
        placed, record = [], []
        for division in Division:
            board = _board(tx, challenge, division)
            final = await records.places(tx, board, EVERY_ROW)
            for number, (rank, entry) in enumerate(final[: len(FOR_A_PLACE)]):
                __, plan = await records.plan_of(tx, board, entry.holder_id) or (None, "")
                is_shown = number == 0 and len(plan) <= LONGEST_PLAN
                placed.append(Placed(division, rank, entry, plan * is_shown))
            leads = await records.leads(tx, board, records.LEADS_SHOWN)
            record += [(division, lead.set_at, lead.mean) for lead in leads]
            if division is Division.SHORT:
                await self._pay(tx, here, challenge, final)
        await self._post(tx, here, News.RESULT, challenge, placed, tuple(record))

    async def _pay(
        self, tx: Transaction, here: Server, challenge: Challenge, final: list[Place]
    ) -> None:
        members = defaultdict(list)
        for team_id, user_id, __ in await entry_teams.everyone(tx, here.id, challenge.ranked.key):
            members[team_id].append(user_id)
        for place in final:
            for user_id in members.get(place.entry.holder_id, [place.entry.holder_id]):
                earned = Player(user_id, ""), points.Source.EVENT, challenge.points_for(place)
                await points.award(self.unit_of_work, tx, here, *earned)
            # A server may have thousands of entrants.
            await asyncio.sleep(0)

    async def _post(
        self,
        tx: Transaction,
        here: Server,
        news: News,
        challenge: Challenge,
        placed: list[Placed],
        record: tuple[tuple[Division, int, Fraction], ...] = (),
    ) -> bool:
        channel_id = here.allows(EventKind.CHALLENGE) and here.posts(Automatic.CONTEST)
        if channel_id:
            post = ChallengePost(
                random_ids.new_id(), here.id, channel_id, news, challenge, tuple(placed), record
            )
            await self.save(tx, post, None)
        return bool(channel_id)

    async def _set(self, tx: Transaction, kind: str, due_at: int) -> None:
        deadline = Deadline(kind, tx.server_id, tx.server_id, due_at)
        await self.unit_of_work.scheduler.set_date(tx, deadline)


def _board(tx: Transaction, challenge: Challenge, division: Division) -> Board:
    return Board(tx.server_id, challenge.ranked.key, division)
