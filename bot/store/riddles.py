"""Stores each player's latest practice riddle."""

from bot.store.database import Reader, Transaction


async def load(reader: Reader, server_id: int, user_id: int) -> str | None:
    row = await reader.row(
        "SELECT record FROM riddles WHERE server_id = :server_id AND user_id = :user_id",
        server_id=server_id,
        user_id=user_id,
    )
    return row[0] if row else None


async def save(tx: Transaction, server_id: int, user_id: int, record: str) -> None:
    await tx.run(
        """INSERT INTO riddles VALUES (:server_id, :user_id, :record)
           ON CONFLICT (server_id, user_id) DO UPDATE SET record = excluded.record""",
        server_id=server_id,
        user_id=user_id,
        record=record,
    )


async def delete(tx: Transaction, server_id: int, user_id: int) -> None:
    await tx.run(
        "DELETE FROM riddles WHERE server_id = :server_id AND user_id = :user_id",
        server_id=server_id,
        user_id=user_id,
    )
