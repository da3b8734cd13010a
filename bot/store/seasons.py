"""Stores season points by the day, and the titles that they earned."""

from bot.store.database import Reader, Rows, Transaction


async def points_on(reader: Reader, server_id: int, user_id: int, day: int, source: str) -> int:
    row = await reader.row(
        """SELECT points FROM points WHERE server_id = :server_id AND user_id = :user_id
           AND day = :day AND source = :source""",
        server_id=server_id,
        user_id=user_id,
        day=day,
        source=source,
    )
    return int(row[0]) if row else 0


async def add_points(
    tx: Transaction, server_id: int, user_id: int, day: int, source: str, points: int
) -> None:
    await tx.run(
        """INSERT INTO points VALUES (:server_id, :user_id, :day, :source, :points)
           ON CONFLICT (server_id, user_id, day, source)
           DO UPDATE SET points = points.points + excluded.points""",
        server_id=server_id,
        user_id=user_id,
        day=day,
        source=source,
        points=points,
    )


async def add_title(tx: Transaction, server_id: int, user_id: int, season: int, place: int) -> None:
    await tx.run(
        "INSERT INTO titles VALUES (:server_id, :user_id, :season, :place)",
        server_id=server_id,
        user_id=user_id,
        season=season,
        place=place,
    )


async def remove_titles_from(tx: Transaction, server_id: int, season: int) -> None:
    sql = "DELETE FROM titles WHERE server_id = :server_id AND season >= :season"
    await tx.run(sql, server_id=server_id, season=season)


async def titles(reader: Reader, server_id: int, user_id: int) -> Rows:
    """The newest comes first."""
    return await reader.rows(
        """SELECT season, place FROM titles WHERE server_id = :server_id AND user_id = :user_id
           ORDER BY season DESC""",
        server_id=server_id,
        user_id=user_id,
    )
