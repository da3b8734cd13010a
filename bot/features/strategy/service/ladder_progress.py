"""Each player's progress on the strategy ladder, and a server's records on its unsettled rungs."""

from bot.league import server
from bot.store import plans, players, standings
from bot.store.database import Reader, Transaction
from bot.store.plans import BestPlan
from bot.store.standings import Leaderboard, Tally
from bot.tables.player import DMS
from bot.tables.unit_of_work import Press
from puzzles.strategy.ladder import Rung, rungs
from puzzles.strategy.problem import Grade


async def progress(reader: Reader, press: Press) -> dict[str, BestPlan]:
    found = await plans.of_player(reader, press.server_id, press.player.id)
    return {best.rung_id: best for best in found}


async def keep_if_better(
    tx: Transaction, press: Press, rung: Rung, plan: str, grade: Grade, now: int
) -> None:
    """Only a plan that is proved counts."""
    before, merit = (await progress(tx, press)).get(rung.id), rung.problem.merit
    if grade.exact and (
        not before or merit(grade.mean, grade.worst) > merit(before.mean, before.worst)
    ):
        player, earned = press.player, rung.problem.is_met_by(grade)
        await players.note_name(tx, press.server_id, player.id, player.name)
        best = BestPlan(rung.id, player.name, grade.mean, grade.worst, earned)
        await plans.save_best(tx, press.server_id, player.id, best, plan, now)
        if earned and not (before and before.earned):
            season = (await server.load(tx, press.server_id)).season(now)
            await standings.add(
                tx, Tally(press.server_id, Leaderboard.LADDER, season, player.id, 1)
            )


async def record_on(reader: Reader, server_id: int, rung: Rung) -> BestPlan | None:
    """The best on an unsettled rung. Of equals, the first to get there holds it."""
    if server_id == DMS or rung.problem.proven:
        return None
    tries = await plans.on_rung(reader, server_id, rung.id)
    return max(tries, key=lambda best: best.mean, default=None)


async def records(reader: Reader, server_id: int) -> list[BestPlan]:
    found = [await record_on(reader, server_id, rung) for rung in rungs().values()]
    return [best for best in found if best]
