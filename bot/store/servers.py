"""Stores each server's record."""

from bot.store.database import Reader, Transaction


async def load(reader: Reader, server_id: int) -> str | None:
    row = await reader.row("SELECT record FROM servers WHERE server_id = :id", id=server_id)
    return row[0] if row else None


async def save(tx: Transaction, server_id: int, record: str) -> None:
    await tx.run(
        """INSERT INTO servers VALUES (:server_id, :record)
           ON CONFLICT (server_id) DO UPDATE SET record = excluded.record""",
        server_id=server_id,
        record=record,
    )


async def ours(reader: Reader) -> list[int]:
    return await reader.column(f"SELECT server_id FROM servers WHERE {reader.ours}")


async def with_a_language(reader: Reader) -> list[int]:
    sql = f"SELECT server_id FROM servers WHERE record LIKE :chosen AND {reader.ours}"
    return await reader.column(sql, chosen='%"language":"%')
