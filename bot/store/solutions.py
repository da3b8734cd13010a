"""Stores which solutions each player has opened, and the rungs that they passed afterwards."""

from bot.store.database import Reader, Transaction


async def note(
    tx: Transaction, server_id: int, user_id: int, rung_id: str, *, learnt: bool
) -> None:
    """A rung that is learnt stays so."""
    await tx.run(
        """INSERT INTO solutions VALUES (:server_id, :user_id, :rung_id, :learnt)
           ON CONFLICT (user_id, rung_id, server_id)
           DO UPDATE SET learnt = excluded.learnt WHERE excluded.learnt = 1""",
        server_id=server_id,
        user_id=user_id,
        rung_id=rung_id,
        learnt=int(learnt),
    )


async def opened(reader: Reader, user_id: int) -> list[str]:
    """Every server is searched, since a solution can be carried from one to another."""
    sql = "SELECT DISTINCT rung_id FROM solutions WHERE user_id = :user_id"
    return await reader.column(sql, user_id=user_id)


async def learnt(reader: Reader, server_id: int, user_id: int) -> list[str]:
    return await reader.column(
        """SELECT rung_id FROM solutions
           WHERE user_id = :user_id AND server_id = :server_id AND learnt = 1""",
        server_id=server_id,
        user_id=user_id,
    )
