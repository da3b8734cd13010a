"""The wins board. Only a win over a person counts, so bots and forfeits cannot be farmed."""

from bot.store import results
from bot.store.database import Transaction
from bot.store.results import Result
from bot.tables.table import Table
from puzzles.game import Sides


def counts(table: Table) -> bool:
    """Whether a game has a result, given any seats that a bot took over."""
    if table.game.sides is Sides.NONE or is_between_people(table):
        return True
    return not any(seat.taken_over for seat in table.seats)


def is_between_people(table: Table) -> bool:
    """Whether at least two rivals played to the end in person."""
    return table.game.sides is Sides.RIVALS and sum(not seat.is_bot for seat in table.seats) >= 2


async def record(tx: Transaction, table: Table, now: int) -> None:
    if not counts(table):
        return
    between_people = is_between_people(table)
    for seat, outcome in zip(table.seats, table.game.outcomes(table.state), strict=True):
        if seat.player and not seat.taken_over:
            result = Result(
                table_id=table.id,
                server_id=table.server_id,
                user_id=seat.player.id,
                name=seat.player.name,
                outcome=outcome,
                against_people=between_people,
                finished_at=now,
            )
            await results.add(tx, result)
