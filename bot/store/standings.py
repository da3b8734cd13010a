"""A server's players in order, for each of its leaderboards."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Reader

PLACEMENT_MATCHES = 10


class Board(StrEnum):
    WINS = "wins"
    # A rating board bears the name of its game.
    COINS = "penney-ranked"
    DICE = "dice-ranked"
    LADDER = "ladder"


class Standing(NamedTuple):
    rank: int
    name: str
    score: int
    tries: int


_RATINGS = """
    SELECT user_id, CAST(round(rating) AS INTEGER) AS score, matches AS tries FROM ratings
    WHERE server_id = :server_id AND game = :board AND matches >= :placement"""
_TOTALS = {
    Board.WINS: """
        SELECT user_id, count(*) FILTER (WHERE outcome = 'win') AS score, count(*) AS tries
        FROM results WHERE server_id = :server_id AND against_people = 1 GROUP BY user_id""",
    Board.COINS: _RATINGS,
    Board.DICE: _RATINGS,
    Board.LADDER: """
        SELECT user_id, sum(earned) AS score, count(*) AS tries
        FROM rungs WHERE server_id = :server_id GROUP BY user_id HAVING sum(earned) > 0""",
}


async def count(reader: Reader, board: Board, server_id: int) -> int:
    sql = f"SELECT count(*) FROM ({_TOTALS[board]}) AS totals"  # noqa: S608 (a query from above)
    [(players,)] = await reader.rows(sql, **_values(board, server_id))
    return int(players)


async def stretch(
    reader: Reader, board: Board, server_id: int, skip: int, size: int
) -> list[Standing]:
    sql = f"""SELECT rank() OVER (ORDER BY score DESC), name, score, tries
              FROM ({_TOTALS[board]}) AS totals JOIN players USING (user_id)
              WHERE server_id = :server_id
              ORDER BY score DESC, tries, user_id LIMIT :size OFFSET :skip"""  # noqa: S608
    rows = await reader.rows(sql, skip=skip, size=size, **_values(board, server_id))
    return [Standing(*row) for row in rows]


def _values(board: Board, server_id: int) -> dict[str, object]:
    return {"board": board, "server_id": server_id, "placement": PLACEMENT_MATCHES}
