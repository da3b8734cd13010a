"""Stored contests."""

from bot.store.database import Reader, Transaction

KIND = "contest"


async def load(reader: Reader, contest_id: int) -> tuple[str, int | None] | None:
    """Its record, and when it closes."""
    return await reader.row(
        """SELECT record, due_at FROM contests
           LEFT JOIN deadlines ON kind = :kind AND subject_id = id WHERE id = :contest_id""",
        kind=KIND,
        contest_id=contest_id,
    )


async def save(tx: Transaction, contest_id: int, server_id: int, record: str) -> None:
    await tx.run(
        """INSERT INTO contests VALUES (:contest_id, :server_id, :record)
           ON CONFLICT (id) DO UPDATE SET record = excluded.record""",
        contest_id=contest_id,
        server_id=server_id,
        record=record,
    )
