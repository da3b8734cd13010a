"""Reads or deletes every row that is about one person or one server."""

from bot.store import players
from bot.store.database import Reader, Transaction

_OWN_ROWS = {
    "players": ("user_id", "name"),
    "ratings": (
        "user_id",
        "game, matches, rating, deviation, volatility, played, given_away, luck",
    ),
    "points": ("user_id", "day, source, points"),
    "titles": ("user_id", "season, place"),
    "rivalries": ("user_id", "rival_id, outcome, games"),
    "tallies": ("holder_id", "board, season, score, tries"),
    "streaks": ("holder_id", "kind, length, longest, day"),
    "drafts": ("user_id", "target, plan"),
    "rungs": ("user_id", "rung_id, mean, worst, earned, plan, set_at"),
}
"""For each table, the column that holds the person's id, and those that they are given."""


async def servers_of(reader: Reader, user_id: int) -> list[int]:
    return await reader.column(
        """SELECT server_id FROM players WHERE user_id = :user_id
           UNION SELECT server_id FROM drafts WHERE user_id = :user_id""",
        user_id=user_id,
    )


async def rows_of(
    reader: Reader, server_id: int, user_id: int
) -> dict[str, list[dict[str, object]]]:
    found = {}
    for table, (owner, columns) in _OWN_ROWS.items():
        rows = await reader.rows(
            f"SELECT {columns} FROM {table} WHERE server_id = :server_id AND {owner} = :user_id",
            server_id=server_id,
            user_id=user_id,
        )
        found[table] = [dict(zip(columns.split(", "), row, strict=True)) for row in rows]
    return found


async def delete_person(tx: Transaction, server_id: int, user_id: int, stand_in_id: int) -> None:
    """All but their subjects, their dailies and their meetings."""
    owners = [(table, owner) for table, (owner, _) in _OWN_ROWS.items()]
    for table, owner in [*owners, ("rivalries", "rival_id"), ("on_the_clock", "user_id")]:
        await tx.rows(
            f"DELETE FROM {table} WHERE server_id = :server_id AND {owner} = :user_id",
            server_id=server_id,
            user_id=user_id,
        )
    await tx.rows(
        """UPDATE teams SET roster = replace(roster, :them, :stand_in)
           WHERE server_id = :server_id AND roster LIKE '%' || :them || '%'""",
        server_id=server_id,
        them=players.roster([user_id]),
        stand_in=players.roster([stand_in_id]),
    )
    await tx.rows(
        """UPDATE boards SET pinged = replace(pinged, :them, '')
           WHERE server_id = :server_id AND pinged LIKE '%' || :them || '%'""",
        server_id=server_id,
        them=str(user_id),
    )


async def delete_server(tx: Transaction, server_id: int) -> None:
    for table in await tx.tables():
        await tx.rows(f"DELETE FROM {table} WHERE server_id = :server_id", server_id=server_id)
