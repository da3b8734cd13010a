"""Stores each player's rating after each match, and how often a pair has met today."""

from collections.abc import Sequence
from itertools import permutations

from bot.store.database import Reader, Row, Rows, Transaction

_HISTORY = """
    SELECT matches, rating, deviation, volatility, played, given_away, luck FROM ratings
    WHERE server_id = :server_id AND user_id = :user_id AND game = :game
    ORDER BY matches DESC LIMIT :most"""


async def history(reader: Reader, server_id: int, user_id: int, game: str, most: int) -> Rows:
    """The newest comes first."""
    return await reader.rows(_HISTORY, server_id=server_id, user_id=user_id, game=game, most=most)


async def latest(reader: Reader, server_id: int, user_id: int, game: str) -> Row | None:
    return await reader.row(_HISTORY, server_id=server_id, user_id=user_id, game=game, most=1)


async def add(
    tx: Transaction, server_id: int, user_id: int, game: str, table_id: int, **rated: float
) -> None:
    await tx.run(
        """INSERT INTO ratings VALUES (:server_id, :user_id, :game, :matches, :rating, :deviation,
                                       :volatility, :played, :given_away, :luck, :table_id)""",
        server_id=server_id,
        user_id=user_id,
        game=game,
        table_id=table_id,
        **rated,
    )


async def note_meeting(tx: Transaction, server_id: int, pair: Sequence[int], day: int) -> int:
    """Returns how many matches the pair has now played that day."""
    row = await tx.row(
        """INSERT INTO meetings VALUES (:server_id, :user_id, :rival_id, :day, 1)
           ON CONFLICT (server_id, user_id, rival_id) DO UPDATE SET day = excluded.day,
           matches = CASE WHEN meetings.day = excluded.day THEN meetings.matches + 1 ELSE 1 END
           RETURNING matches""",
        server_id=server_id,
        user_id=min(pair),
        rival_id=max(pair),
        day=day,
    )
    assert row is not None
    return int(row[0])


async def note_casual_meeting(
    tx: Transaction, server_id: int, pair: Sequence[int], day: int
) -> int:
    """Returns how many casual games the pair has now played that day."""
    counts = []
    for user_id, rival_id in permutations(pair):
        row = await tx.row(
            """INSERT INTO casual_meetings AS met VALUES (:server_id, :user_id, :rival_id, :day, 1)
               ON CONFLICT (server_id, user_id, rival_id) DO UPDATE SET day = excluded.day,
               games = CASE WHEN met.day = excluded.day THEN met.games + 1 ELSE 1 END
               RETURNING games""",
            server_id=server_id,
            user_id=user_id,
            rival_id=rival_id,
            day=day,
        )
        assert row is not None
        counts.append(int(row[0]))
    return max(counts)


async def forget_meetings(tx: Transaction, server_id: int, before_day: int) -> bool:
    """Returns whether any are left."""
    any_left = False
    for table in ("meetings", "casual_meetings"):
        sql = f"FROM {table} WHERE server_id = :server_id"
        await tx.rows(f"DELETE {sql} AND day < :day", server_id=server_id, day=before_day)
        any_left |= bool(await tx.row(f"SELECT 1 {sql} LIMIT 1", server_id=server_id))
    return any_left


async def note_provisional(
    tx: Transaction, server_id: int, user_id: int, game: str, matches: int, rating: float
) -> None:
    await tx.run(
        """INSERT INTO provisional_ratings VALUES (:server_id, :user_id, :game, :matches, :rating)
           ON CONFLICT (server_id, user_id, game)
           DO UPDATE SET matches = excluded.matches, rating = excluded.rating""",
        server_id=server_id,
        user_id=user_id,
        game=game,
        matches=matches,
        rating=rating,
    )


async def end_provisional(tx: Transaction, server_id: int, user_id: int, game: str) -> None:
    await tx.run(
        """DELETE FROM provisional_ratings
           WHERE server_id = :server_id AND user_id = :user_id AND game = :game""",
        server_id=server_id,
        user_id=user_id,
        game=game,
    )


async def provisional(reader: Reader, server_id: int, game: str, most: int) -> Rows:
    """The best comes first."""
    return await reader.rows(
        """SELECT user_id, rating, matches FROM provisional_ratings
           WHERE server_id = :server_id AND game = :game
           ORDER BY rating DESC, user_id LIMIT :most""",
        server_id=server_id,
        game=game,
        most=most,
    )
