"""Ratings, and the matches that made them."""

from collections.abc import Sequence

from bot.store.database import Reader, Transaction


async def load(reader: Reader, server_id: int, game: str, user_id: int) -> Sequence[float]:
    """The rating, its deviation and its volatility, or nothing for a newcomer."""
    row = await reader.row(
        """SELECT rating, deviation, volatility FROM ratings
           WHERE server_id = :server_id AND game = :game AND user_id = :user_id""",
        server_id=server_id,
        game=game,
        user_id=user_id,
    )
    return row or ()


async def save(tx: Transaction, server_id: int, game: str, user_id: int, **numbers: float) -> int:
    """Returns the number of matches that the player has now had rated."""
    [(matches,)] = await tx.rows(
        """INSERT INTO ratings
           VALUES (:server_id, :game, :user_id, :rating, :deviation, :volatility, 1)
           ON CONFLICT (server_id, game, user_id) DO UPDATE
           SET rating = excluded.rating, deviation = excluded.deviation,
               volatility = excluded.volatility, matches = ratings.matches + 1
           RETURNING matches""",
        server_id=server_id,
        game=game,
        user_id=user_id,
        **numbers,
    )
    return int(matches)


async def matches_since(reader: Reader, server_id: int, pair: Sequence[int], since: int) -> int:
    [(matches,)] = await reader.rows(
        """SELECT count(*) FROM rated_matches WHERE server_id = :server_id
           AND one_id = :one_id AND other_id = :other_id AND finished_at >= :since""",
        server_id=server_id,
        one_id=min(pair),
        other_id=max(pair),
        since=since,
    )
    return int(matches)


async def add_match(
    tx: Transaction, table_id: int, server_id: int, pair: Sequence[int], now: int
) -> None:
    await tx.run(
        "INSERT INTO rated_matches VALUES (:table_id, :server_id, :one_id, :other_id, :now)",
        table_id=table_id,
        server_id=server_id,
        one_id=min(pair),
        other_id=max(pair),
        now=now,
    )
