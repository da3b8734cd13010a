"""Stores attempts at the daily, one for each player and day."""

from bot.store.database import Reader, Rows, Transaction


async def find(reader: Reader, server_id: int, day: int, user_id: int) -> int | None:
    row = await reader.row(
        "SELECT id FROM dailies WHERE server_id = :server_id AND day = :day AND user_id = :user_id",
        server_id=server_id,
        day=day,
        user_id=user_id,
    )
    return row[0] if row else None


async def load(reader: Reader, attempt_id: int) -> tuple[str, int | None] | None:
    """Returns an attempt's record and its deadline, or None if its player has deleted it."""
    return await reader.row(
        """SELECT record, due_at FROM dailies LEFT JOIN deadlines ON subject_id = id
           WHERE id = :id AND record IS NOT NULL""",
        id=attempt_id,
    )


async def save(
    tx: Transaction, attempt_id: int, server_id: int, user_id: int, day: int, record: str | None
) -> None:
    await tx.run(
        """INSERT INTO dailies VALUES (:id, :server_id, :user_id, :day, :record)
           ON CONFLICT (id) DO UPDATE SET record = excluded.record""",
        id=attempt_id,
        server_id=server_id,
        user_id=user_id,
        day=day,
        record=record,
    )


async def of_day(reader: Reader, server_id: int, day: int) -> list[str]:
    return await reader.column(
        """SELECT record FROM dailies
           WHERE server_id = :server_id AND day = :day AND record IS NOT NULL ORDER BY user_id""",
        server_id=server_id,
        day=day,
    )


async def of_player(reader: Reader, server_id: int, user_id: int) -> Rows:
    """Returns the id, day and record of each attempt."""
    return await reader.rows(
        """SELECT id, day, record FROM dailies
           WHERE server_id = :server_id AND user_id = :user_id ORDER BY day""",
        server_id=server_id,
        user_id=user_id,
    )


async def blank(tx: Transaction, attempt_id: int) -> None:
    await tx.run("UPDATE dailies SET record = NULL WHERE id = :id", id=attempt_id)


async def delete(tx: Transaction, attempt_id: int) -> None:
    await tx.run("DELETE FROM dailies WHERE id = :id", id=attempt_id)
