"""Each player's progress on the strategy ladder, and a server's records on its unsettled rungs."""

from bot.store import plans, results
from bot.store.database import Reader, Transaction
from bot.store.plans import Best
from bot.tables.service import Press
from bot.tables.table import DMS
from puzzles.strategy.challenge import Grade
from puzzles.strategy.ladder import Rung, rungs


async def progress(reader: Reader, press: Press) -> dict[str, Best]:
    found = await plans.of_player(reader, press.server_id, press.player.id)
    return {best.rung_id: best for best in found}


async def record(
    tx: Transaction, press: Press, rung: Rung, plan: str, grade: Grade, now: int
) -> None:
    """Keep a plan if it is proved, and better than the player's best so far."""
    before, merit = (await progress(tx, press)).get(rung.id), rung.challenge.merit
    if grade.exact and (
        not before or merit(grade.mean, grade.worst) > merit(before.mean, before.worst)
    ):
        player, earned = press.player, rung.challenge.is_met_by(grade)
        await results.note_name(tx, press.server_id, player.id, player.name)
        best = Best(rung.id, player.name, grade.mean, grade.worst, earned)
        await plans.save_best(tx, press.server_id, player.id, best, plan, now)


async def records(reader: Reader, server_id: int) -> dict[str, Best]:
    """The best on each unsettled rung. Of equals, the first to get there holds it."""
    if server_id == DMS:
        return {}
    unsettled = [rung.id for rung in rungs().values() if not rung.challenge.proven]
    tries = [await plans.on_rung(reader, server_id, rung_id) for rung_id in unsettled]
    return {found[0].rung_id: max(found, key=lambda best: best.mean) for found in tries if found}
