"""Stores contests. Each change is one transaction."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from bot.features.strategy import rules
from bot.features.strategy.rules import CLOSING_STAGE, Contest, Entry
from bot.league import points
from bot.league.rhythm import Occasion
from bot.league.server import Server
from bot.store import activities, boards, players
from bot.store.database import Transaction
from bot.store.deadlines import Deadline
from bot.tables import random_ids
from bot.tables.activity import Closure
from bot.tables.places import DMS
from bot.tables.player import Player, Press
from bot.tables.repository import Repository
from bot.tables.scheduler import Due
from bot.tables.serialization import to_plain
from bot.tables.source import Source
from puzzles.hats.catalogue import fresh
from puzzles.hats.plans.grading import grade_and_play
from puzzles.hats.plans.problem import Grade, Problem
from puzzles.hats.text import stored
from puzzles.hats.text.comparing import key_of_stored

CHECK_PING = "contest ping"
CHECK_PING_AFTER_SECONDS = 60

Graded = tuple[Grade, tuple[int, ...]]


class Contests(Repository[Contest]):
    kind = "contest"
    activity_type = Contest

    async def open(self, press: Press, puzzle: Problem | str, seed: str, seconds: int) -> Contest:
        async with self.unit_of_work.handling(press) as tx:
            contest = self._new(press.server_id, press.channel_id, press.player, seed, seconds)
            if isinstance(puzzle, str):
                return await self.save(tx, replace(contest, puzzle=puzzle), None)
            return await self.save(tx, replace(contest, generated=puzzle), None)

    async def open_posed(
        self, press: Press, rules_id: str, posed: Problem, source: Source, seconds: int
    ) -> Contest:
        async with self.unit_of_work.handling(press) as tx:
            if source.author and not await players.name(tx, press.server_id, source.author.id):
                # They have deleted their data since the puzzle was loaded.
                source = Source(is_shut=source.is_shut)
            seed = random_ids.new_seed()
            contest = self._new(press.server_id, press.channel_id, press.player, seed, seconds)
            contest = replace(contest, puzzle=rules_id, posed=posed, source=source)
            return await self.save(tx, contest, None)

    async def prepare_weekly(self, here: Server, event: Occasion) -> Contest:
        seed = random_ids.new_seed()
        puzzle = await self.unit_of_work.think(partial(fresh.generate, seed))
        seconds = event.next_starts_at - self.unit_of_work.clock()
        contest = self._new(here.id, event.channel_id, None, seed, seconds)
        return replace(contest, generated=puzzle, due_at=event.next_starts_at)

    def _new(
        self, server_id: int, channel_id: int, host: Player | None, seed: str, seconds: int
    ) -> Contest:
        place = (random_ids.new_id(), server_id, channel_id)
        due_at = self.unit_of_work.clock() + seconds
        return Contest(*place, seed, "", host, False, due_at, length=seconds)

    async def enter(
        self,
        press: Press,
        contest: Contest,
        plan: str,
        sent_at: int,
        run: Callable[[Callable[[], Graded]], Awaitable[Graded]],
    ) -> tuple[Contest, Grade]:
        """A plan is graded only for a team, and entered only if its grade is exact."""
        contest.require_open_at(sent_at)
        contest.require_team(press.player.id)
        grade, answers = await run(partial(_graded, plan, contest))
        if grade.exact:
            entry = Entry(plan, grade.mean, grade.worst, answers)
            contest = await self.act(press, contest.id, partial(rules.enter, entry=entry))
        return contest, grade

    async def is_using(self, press: Press, key: str) -> bool:
        """Say whether an open contest in the press's server has the puzzle with this key."""
        reader = self.unit_of_work.reader
        open_ids = await activities.open_of_kind(reader, press.server_id, self.kind) if key else []
        for contest in await self.get_readable(open_ids):
            # All DMs share one server's number.
            is_here = press.server_id != DMS or contest.channel_id == press.channel_id
            if is_here and key == (contest.key or await self._old_key(contest)):
                return True
        return False

    async def _old_key(self, contest: Contest) -> str:
        posed = contest.generated or contest.posed
        text = posed.text if posed else stored.text_of(contest.problem.puzzle.outline)
        return await self.unit_of_work.think(partial(key_of_stored, text))

    async def on_deadline(self, due: Due) -> None:
        async with due.transaction() as tx:
            # A contest is open for as long as it has a deadline, so it has just closed.
            contest = replace(await self.load(tx, due.subject_id), shares_ties=True)
            if contest.gives_points:
                ranks = [(place.rank, place.team.members) for place in contest.standings()]
                await points.award_event(self.unit_of_work, tx, contest.server_id, ranks)
            await self.save(tx, replace(contest, requests=(), pings_entrants=True), contest)
            if contest.teams:
                check_at = self.unit_of_work.clock() + CHECK_PING_AFTER_SECONDS
                check = Deadline(CHECK_PING, contest.id, contest.server_id, check_at)
                await self.unit_of_work.scheduler.set_date(tx, check)
            if contest.host is None:
                # A week of other posts has buried its board.
                await self.mark(tx, contest, anew=True)

    async def check_ping(self, due: Due) -> None:
        """A ping follows its board, and the process may have died between the two."""
        async with due.transaction() as tx:
            if (await boards.load_ping(tx, due.subject_id)).ping_stage != CLOSING_STAGE:
                await self.mark(tx, await self.load(tx, due.subject_id))

    async def close(self, tx: Transaction, activity: Contest, why: Closure) -> None:
        await self.save(tx, replace(activity, due_at=None, closure=why, requests=()), activity)

    def own_part(self, activity: Contest, user_id: int) -> dict[str, object]:
        team = activity.team_of(user_id)
        source, own = activity.source, dict[str, object]()
        if source.is_by(user_id):
            own["your_puzzle"] = {"title": source.title, "story": source.story}
        if team is None:
            return own
        plans = [to_plain(Entry, entry, exclude={"answers"}) for entry in team.entries]
        places = [] if activity.is_open or activity.closure else activity.standings()
        rank = next((place.rank for place in places if place.team == team), None)
        return own | {"team": team.name, "plans": plans, "place": rank}


def _graded(plan: str, contest: Contest) -> Graded:
    """This needs a worker, since even reading a large puzzle is slow."""
    return grade_and_play(plan, contest.problem.rules, contest.example_deal)
