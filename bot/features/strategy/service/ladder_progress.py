"""Keeps players' best plans on the ladder, and decides who may see a rung's solution."""

from dataclasses import dataclass
from fractions import Fraction

from bot.features.strategy.rules import SHUT, BestPlan, Progress
from bot.features.strategy.service.contests import Contests
from bot.league import servers
from bot.league.rules import Leaderboard
from bot.panels.records.rules import Entry, Ranked
from bot.panels.records.service import Records
from bot.store import plans, players, solutions, standings
from bot.store.database import Reader, Rows
from bot.store.standings import Tally
from bot.tables.player import AnswerGuard, Press
from bot.tables.unit_of_work import UnitOfWork
from puzzles import PuzzleError
from puzzles.hats.catalogue.ladder import Rung, rungs
from puzzles.hats.plans.problem import Grade
from puzzles.language import _


@dataclass(frozen=True)
class LadderProgress:
    unit_of_work: UnitOfWork
    contests: Contests
    records: Records
    guard_answer: AnswerGuard

    async def of_player(self, server_id: int, user_id: int) -> Progress:
        return await _progress(self.unit_of_work.reader, server_id, user_id)

    async def is_shut(self, press: Press, rung: Rung) -> bool:
        return await self.contests.is_using(press, rung.key)

    async def require_not_shut(self, press: Press, rung: Rung) -> None:
        if await self.is_shut(press, rung):
            raise PuzzleError(_(SHUT))

    async def require_may_solve(self, press: Press, rung: Rung) -> None:
        await self.require_not_shut(press, rung)
        await self.guard_answer(press.player.id, rung.id)

    async def open_solution(self, press: Press, rung: Rung) -> None:
        await self.require_may_solve(press, rung)
        server_id, player = press.server_id, press.player
        async with self.unit_of_work.database.write(server_id) as tx:
            await players.note_name(tx, server_id, player.id, player.name)
            await solutions.note(tx, server_id, player.id, rung.id, learnt=False)

    async def keep_if_better(self, press: Press, rung: Rung, plan: str, grade: Grade) -> None:
        """Only a plan that is proved counts. After the solution, it counts only as learning."""
        if not grade.exact:
            return
        server_id, player, merit = press.server_id, press.player, rung.problem.merit
        async with self.unit_of_work.database.write(server_id) as tx:
            progress = await _progress(tx, server_id, player.id)
            earned, now = rung.problem.is_met_by(grade), self.unit_of_work.clock()
            await players.note_name(tx, server_id, player.id, player.name)
            if rung.id in progress.opened:
                if earned and not progress.is_earned(rung.id):
                    await solutions.note(tx, server_id, player.id, rung.id, learnt=True)
                return
            before = progress.best.get(rung.id)
            if before and merit(grade.mean, grade.worst) <= merit(before.mean, before.worst):
                return
            await plans.save_best(
                tx,
                server_id,
                player.id,
                plan,
                now,
                rung_id=rung.id,
                mean=str(grade.mean),
                worst=int(grade.worst),
                earned=earned,
            )
            if earned and not progress.is_earned(rung.id):
                season = (await servers.load(tx, server_id)).season(now)
                await standings.add(tx, Tally(server_id, Leaderboard.LADDER, season, player.id, 1))

    async def record_on(self, server_id: int, user_id: int, rung: Rung) -> Entry | None:
        if not rung.keeps_a_record:
            return None
        found = await self.records.best(server_id, user_id, Ranked(rung.id, rung.problem))
        return found[0] if found else None

    async def open_records(self, server_id: int, user_id: int) -> dict[str, Entry]:
        """The best score on a settled rung can never rise, so it shows only on that rung."""
        unsettled = [rung for rung in rungs().values() if not rung.problem.is_proved]
        found = {rung.id: await self.record_on(server_id, user_id, rung) for rung in unsettled}
        return {rung_id: entry for rung_id, entry in found.items() if entry}


async def _progress(reader: Reader, server_id: int, user_id: int) -> Progress:
    found = _best_plans(await plans.of_player(reader, server_id, user_id))
    return Progress(
        {best.rung_id: best for best in found},
        frozenset(await solutions.opened(reader, user_id)),
        frozenset(await solutions.learnt(reader, server_id, user_id)),
    )


def _best_plans(rows: Rows) -> list[BestPlan]:
    return [
        BestPlan(rung_id, name, Fraction(mean), worst, bool(earned))
        for rung_id, name, mean, worst, earned in rows
    ]
