"""Stores each server's riddles of the day, and each player's crosses and one try."""

from bot.store.database import Reader, Rows, Transaction


async def load(reader: Reader, server_id: int, day: int) -> tuple[str, int] | None:
    """Returns a riddle's record, and whether its answer has been given out."""
    return await reader.row(
        "SELECT record, is_revealed FROM daily_riddles WHERE server_id = :server_id AND day = :day",
        server_id=server_id,
        day=day,
    )


async def save(tx: Transaction, server_id: int, day: int, record: str) -> None:
    """Crosses on a riddle that this replaces go with it."""
    await tx.run(
        """INSERT INTO daily_riddles VALUES (:server_id, :day, :record, 0)
           ON CONFLICT (server_id, day) DO UPDATE SET record = excluded.record""",
        server_id=server_id,
        day=day,
        record=record,
    )
    await tx.rows(
        "DELETE FROM daily_riddle_crosses WHERE server_id = :server_id AND day = :day",
        server_id=server_id,
        day=day,
    )


async def reveal(tx: Transaction, server_id: int, day: int) -> None:
    await tx.run(
        "UPDATE daily_riddles SET is_revealed = 1 WHERE server_id = :server_id AND day = :day",
        server_id=server_id,
        day=day,
    )


async def days_before(reader: Reader, server_id: int, day: int, most: int) -> list[int]:
    """The latest day comes first."""
    return await reader.column(
        """SELECT day FROM daily_riddles WHERE server_id = :server_id AND day < :day
           ORDER BY day DESC LIMIT :most""",
        server_id=server_id,
        day=day,
        most=most,
    )


async def turnout(reader: Reader, server_id: int, day: int) -> tuple[int, int]:
    """Counts those who have solved the riddle, and those who have tried."""
    [(solved, tried)] = await reader.rows(
        """SELECT coalesce(sum(is_right), 0), count(*) FROM daily_riddle_tries
           WHERE server_id = :server_id AND day = :day""",
        server_id=server_id,
        day=day,
    )
    return solved, tried


async def load_try(
    reader: Reader, server_id: int, day: int, user_id: int
) -> tuple[int, int] | None:
    """Returns whether the try was right, and whether it has been shared."""
    return await reader.row(
        """SELECT is_right, is_shared FROM daily_riddle_tries
           WHERE server_id = :server_id AND day = :day AND user_id = :user_id""",
        server_id=server_id,
        day=day,
        user_id=user_id,
    )


async def save_try(
    tx: Transaction, server_id: int, day: int, user_id: int, *, is_right: bool, is_shared: bool
) -> None:
    await tx.run(
        """INSERT INTO daily_riddle_tries VALUES (:server_id, :day, :user_id, :is_right, :is_shared)
           ON CONFLICT (server_id, day, user_id) DO UPDATE SET is_shared = excluded.is_shared""",
        server_id=server_id,
        day=day,
        user_id=user_id,
        is_right=int(is_right),
        is_shared=int(is_shared),
    )


async def tries_of(reader: Reader, server_id: int, user_id: int) -> Rows:
    """Returns the day of each try, whether it was right, and whether it has been shared."""
    return await reader.rows(
        """SELECT day, is_right, is_shared FROM daily_riddle_tries
           WHERE server_id = :server_id AND user_id = :user_id ORDER BY day""",
        server_id=server_id,
        user_id=user_id,
    )


async def delete_tries(tx: Transaction, server_id: int, user_id: int) -> None:
    await tx.run(
        "DELETE FROM daily_riddle_tries WHERE server_id = :server_id AND user_id = :user_id",
        server_id=server_id,
        user_id=user_id,
    )


async def load_crosses(reader: Reader, server_id: int, day: int, user_id: int) -> tuple[int, ...]:
    row = await reader.row(
        """SELECT crossed FROM daily_riddle_crosses
           WHERE server_id = :server_id AND user_id = :user_id AND day = :day""",
        server_id=server_id,
        day=day,
        user_id=user_id,
    )
    return tuple(map(int, row[0].split())) if row else ()


async def save_crosses(
    tx: Transaction, server_id: int, day: int, user_id: int, crossed: tuple[int, ...]
) -> None:
    await tx.run(
        """INSERT INTO daily_riddle_crosses VALUES (:server_id, :user_id, :day, :crossed)
           ON CONFLICT (server_id, user_id, day) DO UPDATE SET crossed = excluded.crossed"""
        if crossed
        else """DELETE FROM daily_riddle_crosses
                WHERE server_id = :server_id AND user_id = :user_id AND day = :day""",
        server_id=server_id,
        day=day,
        user_id=user_id,
        crossed=" ".join(map(str, crossed)),
    )
