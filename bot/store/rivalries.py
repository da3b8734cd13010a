"""Stores how each player has done against each other one."""

from bot.store.database import Reader, Transaction


async def add(tx: Transaction, server_id: int, user_id: int, rival_id: int, outcome: str) -> None:
    await tx.run(
        """INSERT INTO rivalries VALUES (:server_id, :user_id, :rival_id, :outcome, 1)
           ON CONFLICT (server_id, user_id, rival_id, outcome)
           DO UPDATE SET games = rivalries.games + 1""",
        server_id=server_id,
        user_id=user_id,
        rival_id=rival_id,
        outcome=outcome,
    )


async def between(reader: Reader, server_id: int, user_id: int, rival_id: int) -> dict[str, int]:
    """Counts the games with each outcome for the first of the two players."""
    rows = await reader.rows(
        """SELECT outcome, games FROM rivalries
           WHERE server_id = :server_id AND user_id = :user_id AND rival_id = :rival_id""",
        server_id=server_id,
        user_id=user_id,
        rival_id=rival_id,
    )
    return {outcome: games for outcome, games in rows}  # noqa: C416 (rows need not be tuples)
