"""Stores players' names, and the teams that they have made."""

import secrets
from collections.abc import Collection

from bot.store.database import Reader, Transaction
from puzzles.typed import unaccented


async def note_name(tx: Transaction, server_id: int, user_id: int, name: str) -> None:
    """It leaves a stored name as it is, since a record's copy may be old."""
    await tx.run(
        """INSERT INTO players VALUES (:server_id, :user_id, :name, :folded)
           ON CONFLICT (server_id, user_id) DO NOTHING""",
        server_id=server_id,
        user_id=user_id,
        name=name,
        folded=unaccented(name),
    )


async def rename(tx: Transaction, server_id: int, user_id: int, name: str) -> None:
    """Does nothing for someone who is not yet stored."""
    await tx.run(
        """UPDATE players SET name = :name, folded = :folded
           WHERE server_id = :server_id AND user_id = :user_id
             AND (name <> :name OR folded <> :folded)""",
        server_id=server_id,
        user_id=user_id,
        name=name,
        folded=unaccented(name),
    )


async def any_in(reader: Reader, server_id: int) -> bool:
    sql = "SELECT 1 FROM players WHERE server_id = :server_id LIMIT 1"
    return bool(await reader.row(sql, server_id=server_id))


async def names(reader: Reader, server_id: int) -> dict[int, str]:
    sql = "SELECT user_id, name FROM players WHERE server_id = :server_id"
    return {row[0]: row[1] for row in await reader.rows(sql, server_id=server_id)}


async def name(reader: Reader, server_id: int, user_id: int) -> str:
    """The name is empty for someone who has deleted their data."""
    row = await reader.row(
        "SELECT name FROM players WHERE server_id = :server_id AND user_id = :user_id",
        server_id=server_id,
        user_id=user_id,
    )
    return row[0] if row else ""


async def matching(reader: Reader, server_id: int, part: str, most: int) -> list[int]:
    """Lists those whose name holds this text, shortest name first.

    Version 0.1.0 kept the accents in `folded`, and they stay until that player's next press.
    """
    return await reader.column(
        """SELECT user_id FROM players
           WHERE server_id = :server_id AND (replace(folded, :part, '') <> folded
                                             OR replace(folded, :accented, '') <> folded)
           ORDER BY length(folded), user_id LIMIT :most""",
        server_id=server_id,
        part=unaccented(part),
        accented=part.casefold(),
        most=most,
    )


def roster(user_ids: Collection[int]) -> str:
    return f" {' '.join(map(str, sorted(user_ids)))} "


async def team(tx: Transaction, server_id: int, user_ids: Collection[int]) -> int:
    """Returns the id of exactly these people as a team, which is made on their first game."""
    values = {"server_id": server_id, "roster": roster(user_ids)}
    known = await tx.row(
        "SELECT id FROM teams WHERE server_id = :server_id AND roster = :roster", **values
    )
    if not known:
        known = [secrets.randbits(63)]
        await tx.run("INSERT INTO teams VALUES (:id, :server_id, :roster)", id=known[0], **values)
        for user_id in user_ids:
            sql = "INSERT INTO team_members VALUES (:server_id, :user_id, :id)"
            await tx.run(sql, server_id=server_id, user_id=user_id, id=known[0])
    return int(known[0])


async def members(reader: Reader, team_id: int) -> list[int]:
    [listed] = await reader.column("SELECT roster FROM teams WHERE id = :id", id=team_id)
    return [*map(int, listed.split())]
