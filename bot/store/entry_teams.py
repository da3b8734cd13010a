"""Stores who shares a place on a puzzle's record boards."""

from bot.store.database import Reader, Rows, Transaction

_THEIRS = "server_id = :server_id AND user_id = :user_id AND puzzle = :puzzle"


async def holder_id(reader: Reader, server_id: int, puzzle: str, user_id: int) -> int:
    """Someone with no team holds their own place."""
    sql = f"SELECT team_id FROM entry_teams WHERE {_THEIRS}"
    row = await reader.row(sql, server_id=server_id, puzzle=puzzle, user_id=user_id)
    return int(row[0]) if row else user_id


async def members(reader: Reader, server_id: int, puzzle: str, team_id: int) -> Rows:
    """Each row has the team's name, and a member's id and name."""
    return await reader.rows(
        """SELECT entry_teams.name, user_id, players.name
           FROM entry_teams JOIN players USING (server_id, user_id)
           WHERE team_id = :team_id AND server_id = :server_id AND puzzle = :puzzle
           ORDER BY user_id""",
        server_id=server_id,
        puzzle=puzzle,
        team_id=team_id,
    )


async def everyone(reader: Reader, server_id: int, puzzle: str) -> Rows:
    """Each row has a team's id, a member's id and the team's name."""
    sql = """SELECT team_id, user_id, name FROM entry_teams
             WHERE server_id = :server_id AND puzzle = :puzzle"""
    return await reader.rows(sql, server_id=server_id, puzzle=puzzle)


async def move(tx: Transaction, puzzle: str, user_id: int, team_id: int | None, name: str) -> None:
    """A player's plans go with them, into a team or out of one."""
    them = {"server_id": tx.server_id, "puzzle": puzzle, "user_id": user_id}
    await tx.run(f"DELETE FROM entry_teams WHERE {_THEIRS}", **them)
    if team_id:
        sql = "INSERT INTO entry_teams VALUES (:server_id, :puzzle, :user_id, :team_id, :name)"
        await tx.run(sql, team_id=team_id, name=name, **them)
    sql = f"UPDATE entries SET holder_id = :holder_id WHERE {_THEIRS}"
    await tx.run(sql, holder_id=team_id or user_id, **them)
