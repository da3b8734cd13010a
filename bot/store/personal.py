"""Reads or deletes every row that is about one person or one server."""

from collections.abc import Iterator

from bot.store import players, standings
from bot.store.database import Reader, Rows, Transaction

_OWN_ROWS = {
    "players": ("user_id", "name"),
    "ratings": (
        "user_id",
        "game, matches, rating, deviation, volatility, played, given_away, luck, table_id",
    ),
    "points": ("user_id", "day, source, points"),
    "titles": ("user_id", "season, place"),
    "rivalries": ("user_id", "rival_id, outcome, games"),
    "tallies": ("holder_id", "board, season, score, tries"),
    "streaks": ("holder_id", "kind, length, longest, day"),
    "drafts": ("user_id", "target, plan"),
    "rungs": ("user_id", "rung_id, mean, worst, earned, plan, set_at"),
    "solutions": ("user_id", "rung_id, learnt"),
    "puzzles": ("user_id", "version, title, story, rules, is_shut, set_at"),
    "entries": ("user_id", "puzzle, board, mean, size, plan, set_at"),
    "leads": ("user_id", "puzzle, board, mean, size, set_at"),
    "entry_teams": ("user_id", "puzzle, name"),
    "programmes": ("user_id", "title, rounds, questions, set_at"),
    "daily_riddle_crosses": ("user_id", "day, crossed"),
    "table_sources": ("user_id", "subject_id, title, story"),
    "tours": ("user_id", "step"),
    "casual_meetings": ("user_id", "rival_id, day, games"),
}
"""Each table has a column that holds the person's id, and columns that they are given."""

_OWN_TEAMS = "SELECT team_id FROM team_members WHERE server_id = :server_id AND user_id = :user_id"


async def servers_of(reader: Reader, user_id: int) -> list[int]:
    """A server counts even if all that it has is what outlasts a deletion."""
    return await reader.column(
        """SELECT server_id FROM players WHERE user_id = :user_id
           UNION SELECT server_id FROM drafts WHERE user_id = :user_id
           UNION SELECT server_id FROM champion_roles WHERE user_id = :user_id
           UNION SELECT server_id FROM dailies WHERE user_id = :user_id
           UNION SELECT server_id FROM casual_meetings WHERE rival_id = :user_id
           UNION SELECT server_id FROM meetings WHERE user_id = :user_id
           UNION SELECT server_id FROM meetings WHERE rival_id = :user_id""",
        user_id=user_id,
    )


async def rows_of(
    reader: Reader, server_id: int, user_id: int
) -> dict[str, Iterator[dict[str, object]]]:
    async def select(columns: str, sql: str) -> Iterator[dict[str, object]]:
        rows, names = (
            await reader.rows(sql, server_id=server_id, user_id=user_id),
            columns.split(", "),
        )
        return (dict(zip(names, row, strict=True)) for row in rows)

    found = {}
    for table, (owner, columns) in _OWN_ROWS.items():
        sql = f"SELECT {columns} FROM {table} WHERE server_id = :server_id AND {owner} = :user_id"
        found[table] = await select(columns, sql)
    found["ranked_matches_toward_a_daily_limit"] = await select(
        "rival_id, day, matches",
        """SELECT rival_id, day, matches FROM meetings
           WHERE server_id = :server_id AND user_id = :user_id
           UNION ALL SELECT user_id, day, matches FROM meetings
           WHERE server_id = :server_id AND rival_id = :user_id""",
    )
    found["casual_games_toward_a_rivals_limit"] = await select(
        "rival_id, day, games",
        """SELECT user_id, day, games FROM casual_meetings
           WHERE server_id = :server_id AND rival_id = :user_id""",
    )
    found["hat_teams"] = await select(
        "roster, wins_in_a_row, longest",
        f"""SELECT roster, length, longest FROM teams
            LEFT JOIN streaks ON streaks.server_id = teams.server_id AND holder_id = id
            WHERE id IN ({_OWN_TEAMS})""",
    )
    found["on_the_clock"] = await select(
        "subject_id",
        "SELECT subject_id FROM on_the_clock WHERE server_id = :server_id AND user_id = :user_id",
    )
    return found


async def activities_of(reader: Reader, server_id: int, user_id: int) -> Rows:
    """Returns the columns, the board's id and the pinged of each activity that names them."""
    return await reader.rows(
        """SELECT id, kind, channel_id, host_id, is_open, seats.finished_at, message_id, pinged
           FROM seats JOIN subjects ON id = subject_id LEFT JOIN boards USING (subject_id)
           WHERE user_id = :user_id AND seats.server_id = :server_id
           ORDER BY coalesce(message_id, 0)""",
        server_id=server_id,
        user_id=user_id,
    )


async def delete_person(tx: Transaction, server_id: int, user_id: int, stand_in_id: int) -> None:
    """Deletes all but their subjects, their dailies and their meetings."""
    tx.erases = True
    await tx.rows(
        f"UPDATE teams SET roster = replace(roster, :them, :stand_in) WHERE id IN ({_OWN_TEAMS})",
        server_id=server_id,
        user_id=user_id,
        them=players.roster([user_id]),
        stand_in=players.roster([stand_in_id]),
    )
    await standings.remove_holder(tx, server_id, user_id)
    owners = [(table, owner) for table, (owner, _) in _OWN_ROWS.items()]
    owners += [
        (table, "user_id") for table in ("on_the_clock", "provisional_ratings", "team_members")
    ]
    for table, owner in [*owners, ("rivalries", "rival_id")]:
        await tx.rows(
            f"DELETE FROM {table} WHERE server_id = :server_id AND {owner} = :user_id",
            server_id=server_id,
            user_id=user_id,
        )
    await tx.rows(
        """UPDATE boards SET pinged = replace(pinged, :them, '')
           WHERE server_id = :server_id AND pinged > '' AND pinged LIKE '%' || :them || '%'""",
        server_id=server_id,
        them=str(user_id),
    )


async def delete_server(tx: Transaction, server_id: int) -> None:
    tx.erases = True
    for table in await tx.tables():
        # Presses expire by themselves, and an index for this would slow every one.
        if table != "presses":
            await tx.rows(f"DELETE FROM {table} WHERE server_id = :server_id", server_id=server_id)
