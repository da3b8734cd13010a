"""A server's players in order, for each of its leaderboards."""

from typing import LiteralString, NamedTuple

from bot.store.database import Reader

# Each board is a query for every player's successes, and how many tries those are out of.
WINS: LiteralString = """
    SELECT user_id, count(*) FILTER (WHERE outcome = 'win') AS won, count(*) AS tried
    FROM results WHERE server_id = :server_id AND against_people = 1 GROUP BY user_id"""
RUNGS: LiteralString = """
    SELECT user_id, sum(earned) AS won, count(*) AS tried
    FROM rungs WHERE server_id = :server_id GROUP BY user_id HAVING sum(earned) > 0"""


class Standing(NamedTuple):
    rank: int
    name: str
    won: int
    tried: int


async def count(reader: Reader, board: LiteralString, server_id: int) -> int:
    sql = f"SELECT count(*) FROM ({board}) AS totals"  # noqa: S608 (a query from above)
    [(players,)] = await reader.rows(sql, server_id=server_id)
    return int(players)


async def stretch(
    reader: Reader, board: LiteralString, server_id: int, skip: int, size: int
) -> list[Standing]:
    sql = f"""SELECT rank() OVER (ORDER BY won DESC), name, won, tried
              FROM ({board}) AS totals JOIN players USING (user_id) WHERE server_id = :server_id
              ORDER BY won DESC, tried, user_id LIMIT :size OFFSET :skip"""  # noqa: S608
    return [
        Standing(*row) for row in await reader.rows(sql, server_id=server_id, skip=skip, size=size)
    ]
