"""Stores the plans on puzzles' record boards, and each board's history of leads."""

from typing import NamedTuple

from bot.store.database import Reader, Row, Rows, Transaction

_HERE = "e.server_id = :server_id AND e.puzzle = :puzzle AND e.board = :board"
_NAME = """coalesce(
    (SELECT '👥 ' || name FROM entry_teams AS t
     WHERE t.server_id = e.server_id AND t.user_id = e.user_id AND t.puzzle = e.puzzle),
    (SELECT name FROM players AS p WHERE p.server_id = e.server_id AND p.user_id = e.user_id),
    '')"""
_SHOWN = f"user_id, {_NAME}, mean, size, set_at"
_UNMEASURED = (
    "server_id = :server_id AND puzzle = :puzzle AND board IN ('unmeasured 0', 'unmeasured 1')"
)


class Board(NamedTuple):
    server_id: int
    puzzle: str
    board: str


async def save_if_better(tx: Transaction, board: Board, **entry: str | int) -> None:
    await tx.run(
        """INSERT INTO entries VALUES (:server_id, :puzzle, :board, :user_id, :holder_id, :merit,
                                       :mean, :size, :set_at, :plan)
           ON CONFLICT (server_id, user_id, puzzle, board) DO UPDATE
           SET merit = excluded.merit, mean = excluded.mean, size = excluded.size,
               set_at = excluded.set_at, plan = excluded.plan
           WHERE excluded.merit > entries.merit""",
        **board._asdict(),
        **entry,
    )


async def best_merit(reader: Reader, board: Board) -> str:
    sql = f"SELECT merit FROM entries AS e WHERE {_HERE} ORDER BY merit DESC LIMIT 1"
    row = await reader.row(sql, **board._asdict())
    return row[0] if row else ""


async def in_order(reader: Reader, board: Board, most: int) -> Rows:
    """Each member of a team has a row. Of equal plans, the earliest comes first."""
    return await reader.rows(
        f"""SELECT holder_id, {_SHOWN} FROM entries AS e WHERE {_HERE}
            ORDER BY merit DESC, set_at, holder_id LIMIT :most""",
        most=most,
        **board._asdict(),
    )


async def best_of(reader: Reader, board: Board, holder_id: int) -> Row | None:
    """The row is as `in_order` has it, and then has the plan."""
    # With a bare `merit`, SQLite would walk the whole board's index, and not the holder's rows.
    return await reader.row(
        f"""SELECT holder_id, {_SHOWN}, plan FROM entries AS e
            WHERE holder_id = :holder_id AND {_HERE} ORDER BY merit || '' DESC LIMIT 1""",
        holder_id=holder_id,
        **board._asdict(),
    )


async def holders_above(reader: Reader, board: Board, merit: str) -> int:
    sql = f"SELECT count(DISTINCT holder_id) FROM entries AS e WHERE {_HERE} AND merit > :merit"
    [count] = await reader.column(sql, merit=merit, **board._asdict())
    return int(count)


async def counts_everywhere(reader: Reader, puzzle: str, board: str, digits: int) -> Rows:
    """Counts the plans of all servers by the first digits of their merit."""
    return await reader.rows(
        f"""SELECT substr(merit, 1, {digits}), count(*) FROM entries
            WHERE puzzle = :puzzle AND board = :board GROUP BY 1""",
        puzzle=puzzle,
        board=board,
    )


async def above_everywhere(reader: Reader, puzzle: str, board: str, merit: str) -> int:
    sql = (
        "SELECT count(*) FROM entries WHERE puzzle = :puzzle AND board = :board AND merit > :merit"
    )
    [count] = await reader.column(sql, puzzle=puzzle, board=board, merit=merit)
    return int(count)


async def add_lead(tx: Transaction, board: Board, **lead: str | int) -> None:
    await tx.run(
        """INSERT INTO leads
           VALUES (:server_id, :puzzle, :board, :merit, :user_id, :mean, :size, :set_at)
           ON CONFLICT DO NOTHING""",
        **board._asdict(),
        **lead,
    )


async def leads(reader: Reader, board: Board, most: int) -> Rows:
    """The latest comes first."""
    return await reader.rows(
        f"SELECT user_id, {_SHOWN} FROM leads AS e WHERE {_HERE} ORDER BY merit DESC LIMIT :most",
        most=most,
        **board._asdict(),
    )


async def unmeasured(reader: Reader, server_id: int, puzzle: str) -> Rows:
    """These came from version 0.2.0, which had no boards. The earliest comes first."""
    sql = f"SELECT user_id, mean, set_at, plan FROM entries WHERE {_UNMEASURED} ORDER BY set_at"
    return await reader.rows(sql, server_id=server_id, puzzle=puzzle)


async def delete_unmeasured(tx: Transaction, server_id: int, puzzle: str) -> None:
    await tx.rows(f"DELETE FROM entries WHERE {_UNMEASURED}", server_id=server_id, puzzle=puzzle)
