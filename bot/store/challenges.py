"""Stores each week's challenge, which all servers share."""

from bot.store.database import NO_SERVER, Reader, Rows, Transaction


async def add(tx: Transaction, **challenge: str | int) -> None:
    """Where several processes make one for the same week, the first stands."""
    await tx.run(
        """INSERT INTO challenges VALUES (:week, :server_id, :title, :key, :record, :plan)
           ON CONFLICT (week) DO NOTHING""",
        server_id=NO_SERVER,
        **challenge,
    )


async def record(reader: Reader, week: int) -> str | None:
    row = await reader.row("SELECT record FROM challenges WHERE week = :week", week=week)
    return row[0] if row else None


async def plan(reader: Reader, week: int) -> str:
    [found] = await reader.column("SELECT plan FROM challenges WHERE week = :week", week=week)
    return str(found)


async def listed(reader: Reader) -> Rows:
    """Each row has a week, its title and its puzzle's key. The latest comes first."""
    return await reader.rows("SELECT week, title, key FROM challenges ORDER BY week DESC")
