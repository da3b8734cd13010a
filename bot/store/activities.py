"""Stores activities, and who is in each. The SQL calls an activity a subject."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Stored(NamedTuple):
    id: int
    kind: str
    server_id: int
    channel_id: int
    host_id: int
    is_open: bool
    record: str


async def load(reader: Reader, kind: str, subject_id: int) -> tuple[str, int | None] | None:
    """Returns an activity's record and its deadline."""
    return await reader.row(
        """SELECT record, due_at FROM subjects
           LEFT JOIN deadlines ON subject_id = id AND deadlines.kind = subjects.kind
           WHERE id = :subject_id AND subjects.kind = :kind""",
        kind=kind,
        subject_id=subject_id,
    )


async def load_all(reader: Reader, subject_ids: Iterable[int]) -> dict[int, tuple[str, int | None]]:
    """Returns the record and the deadline of each activity that exists."""
    rows = await reader.rows(
        f"""SELECT id, record, due_at FROM subjects
            LEFT JOIN deadlines ON subject_id = id AND deadlines.kind = subjects.kind
            WHERE id IN ({_listed(subject_ids)})"""
    )
    return {subject_id: (record, due_at) for subject_id, record, due_at in rows}


async def kind_of(reader: Reader, subject_id: int) -> str | None:
    row = await reader.row("SELECT kind FROM subjects WHERE id = :id", id=subject_id)
    return row[0] if row else None


async def save(tx: Transaction, activity: Stored) -> None:
    await tx.run(
        """INSERT INTO subjects
           VALUES (:id, :kind, :server_id, :channel_id, :host_id, :is_open, NULL, :record)
           ON CONFLICT (id) DO UPDATE
           SET channel_id = excluded.channel_id, host_id = excluded.host_id,
               is_open = excluded.is_open, record = excluded.record""",
        **activity._asdict(),
    )


async def delete(tx: Transaction, subject_id: int) -> None:
    await tx.run("DELETE FROM subjects WHERE id = :id", id=subject_id)
    for table in ("seats", "boards", "deadlines", "on_the_clock", "table_sources"):
        await tx.run(f"DELETE FROM {table} WHERE subject_id = :id", id=subject_id)


async def set_aside(tx: Transaction, subject_id: int) -> None:
    """Keep the record, but take it out of every list and stop its clock."""
    await tx.run(
        "UPDATE subjects SET is_open = 0, finished_at = NULL WHERE id = :id", id=subject_id
    )
    await tx.run("UPDATE seats SET finished_at = NULL WHERE subject_id = :id", id=subject_id)
    for table in ("boards", "deadlines", "on_the_clock"):
        await tx.run(f"DELETE FROM {table} WHERE subject_id = :id", id=subject_id)


async def seat(tx: Transaction, subject_id: int, server_id: int, user_id: int) -> None:
    await tx.run(
        "INSERT INTO seats VALUES (:subject_id, :user_id, :server_id, NULL)",
        subject_id=subject_id,
        user_id=user_id,
        server_id=server_id,
    )


async def unseat(tx: Transaction, subject_id: int, user_id: int) -> None:
    await tx.run(
        "DELETE FROM seats WHERE subject_id = :subject_id AND user_id = :user_id",
        subject_id=subject_id,
        user_id=user_id,
    )


async def note_finish(tx: Transaction, subject_id: int, now: int) -> None:
    await tx.run("UPDATE subjects SET finished_at = :now WHERE id = :id", id=subject_id, now=now)
    await tx.run(
        "UPDATE seats SET finished_at = :now WHERE subject_id = :id", id=subject_id, now=now
    )


async def count_open(reader: Reader, server_id: int, host_id: int) -> tuple[int, int]:
    """Counts the open activities in a server, and those among them that have this host."""
    [(in_server, hosted)] = await reader.rows(
        """SELECT count(*), count(*) FILTER (WHERE host_id = :host_id) FROM subjects
           WHERE server_id = :server_id AND is_open = 1""",
        server_id=server_id,
        host_id=host_id,
    )
    return in_server, hosted


async def count_ours(reader: Reader) -> int:
    """Counts the open activities in all of this process's servers."""
    sql = f"SELECT count(*) FROM subjects WHERE is_open = 1 AND {reader.ours}"
    return int((await reader.column(sql))[0])


async def open_in(reader: Reader, server_id: int, channel_id: int | None) -> list[int]:
    """Lists the open activities in one channel or, with None, in any."""
    return await reader.column(
        """SELECT id FROM subjects WHERE server_id = :server_id AND is_open = 1
           AND channel_id = coalesce(:channel_id, channel_id) ORDER BY id""",
        server_id=server_id,
        channel_id=channel_id,
    )


async def open_of_kind(reader: Reader, server_id: int, kind: str) -> list[int]:
    return await reader.column(
        "SELECT id FROM subjects WHERE server_id = :server_id AND is_open = 1 AND kind = :kind",
        server_id=server_id,
        kind=kind,
    )


async def open_for(reader: Reader, server_id: int, user_id: int) -> list[int]:
    return await reader.column(
        """SELECT id FROM seats JOIN subjects ON id = subject_id
           WHERE user_id = :user_id AND seats.server_id = :server_id
             AND seats.finished_at IS NULL AND is_open = 1 ORDER BY id""",
        server_id=server_id,
        user_id=user_id,
    )


async def naming(reader: Reader, server_id: int, user_id: int, most: int) -> list[int]:
    return await reader.column(
        """SELECT subject_id FROM seats WHERE user_id = :user_id AND server_id = :server_id
           LIMIT :most""",
        server_id=server_id,
        user_id=user_id,
        most=most,
    )


async def finished(reader: Reader, server_id: int, most: int) -> list[int]:
    """The newest comes first."""
    return await reader.column(
        """SELECT id FROM subjects WHERE server_id = :server_id AND finished_at IS NOT NULL
           ORDER BY finished_at DESC, id DESC LIMIT :most""",
        server_id=server_id,
        most=most,
    )


async def finished_by(
    reader: Reader, server_id: int, user_ids: Iterable[int], most: int
) -> list[int]:
    """The newest comes first. The cost for each player does not grow with their games."""
    found: set[tuple[int, int]] = set()
    for user_id in user_ids:
        rows = await reader.rows(
            """SELECT finished_at, subject_id FROM seats
               WHERE user_id = :user_id AND server_id = :server_id AND finished_at IS NOT NULL
               ORDER BY finished_at DESC, subject_id DESC LIMIT :most""",
            server_id=server_id,
            user_id=user_id,
            most=most,
        )
        found.update(map(tuple, rows))
    return [subject_id for _, subject_id in sorted(found, reverse=True)[:most]]


async def finish_times(reader: Reader, subject_ids: Iterable[int]) -> dict[int, int]:
    sql = f"SELECT id, finished_at FROM subjects WHERE id IN ({_listed(subject_ids)})"
    rows = await reader.rows(sql)
    return {row[0]: row[1] for row in rows}


async def finished_games(
    reader: Reader, server_id: int, games: Iterable[str], most: int, *, among: int
) -> list[int]:
    """Searches only the latest tables, newest first, since a table's game is only in its record."""
    patterns = {f"game{n}": f'%"game":"{game}"%' for n, game in enumerate(games)}
    is_wanted = " OR ".join(f"record LIKE :{name}" for name in patterns)
    return await reader.column(
        f"""SELECT id FROM (
                SELECT id, finished_at, record FROM subjects
                WHERE server_id = :server_id AND finished_at IS NOT NULL
                ORDER BY finished_at DESC, id DESC LIMIT :among
            ) AS latest WHERE {is_wanted} ORDER BY finished_at DESC, id DESC LIMIT :most""",
        server_id=server_id,
        most=most,
        among=among,
        **patterns,
    )


def _listed(subject_ids: Iterable[int]) -> str:
    return ", ".join(str(int(subject_id)) for subject_id in subject_ids) or "NULL"
