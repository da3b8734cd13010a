"""Stores streaks of days played, and of games won."""

from bot.store.database import Reader, Row, Transaction


async def load(reader: Reader, server_id: int, holder_id: int, kind: str) -> Row | None:
    return await reader.row(
        """SELECT length, longest, day FROM streaks
           WHERE server_id = :server_id AND holder_id = :holder_id AND kind = :kind""",
        server_id=server_id,
        holder_id=holder_id,
        kind=kind,
    )


async def save(tx: Transaction, server_id: int, holder_id: int, kind: str, **streak: int) -> None:
    await tx.run(
        """INSERT INTO streaks VALUES (:server_id, :holder_id, :kind, :length, :longest, :day)
           ON CONFLICT (server_id, holder_id, kind)
           DO UPDATE SET length = excluded.length,
                         longest = excluded.longest, day = excluded.day""",
        server_id=server_id,
        holder_id=holder_id,
        kind=kind,
        **streak,
    )
