"""How finished games ended for each player, and the standings that follow."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Result(NamedTuple):
    table_id: int
    server_id: int
    user_id: int
    name: str
    outcome: str
    against_people: bool
    finished_at: int


class Standing(NamedTuple):
    rank: int
    name: str
    wins: int
    played: int


async def add(tx: Transaction, result: Result) -> None:
    await tx.run(
        """INSERT INTO players VALUES (:server_id, :user_id, :name)
           ON CONFLICT (server_id, user_id) DO UPDATE SET name = excluded.name""",
        **result._asdict(),
    )
    await tx.run(
        """INSERT INTO results
           VALUES (:table_id, :user_id, :server_id, :outcome, :against_people, :finished_at)""",
        **result._asdict(),
    )


async def count_rivals(reader: Reader, server_id: int) -> int:
    [(count,)] = await reader.rows(
        """SELECT count(DISTINCT user_id) FROM results
           WHERE server_id = :server_id AND against_people = 1""",
        server_id=server_id,
    )
    return int(count)


async def standings(reader: Reader, server_id: int, skip: int, count: int) -> list[Standing]:
    rows = await reader.rows(
        """WITH totals AS (
               SELECT user_id, count(*) FILTER (WHERE outcome = 'win') AS wins, count(*) AS played
               FROM results WHERE server_id = :server_id AND against_people = 1 GROUP BY user_id
           )
           SELECT rank() OVER (ORDER BY wins DESC), name, wins, played
           FROM totals JOIN players USING (user_id) WHERE server_id = :server_id
           ORDER BY wins DESC, played, user_id LIMIT :count OFFSET :skip""",
        server_id=server_id,
        skip=skip,
        count=count,
    )
    return [Standing(*row) for row in rows]
