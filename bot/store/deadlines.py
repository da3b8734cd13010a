"""Stores deadlines. Each is for one subject, such as an activity or a server, and of one kind."""

from collections.abc import Collection
from typing import NamedTuple

from bot.store.database import Reader, Transaction

MIDNIGHT = "midnight"
"""At a deadline of this kind a server's day ends, or one of its posts is due."""


class Deadline(NamedTuple):
    kind: str
    subject_id: int
    server_id: int
    due_at: int


async def put(tx: Transaction, deadline: Deadline, now: int) -> None:
    await tx.run(
        """INSERT INTO deadlines VALUES (:kind, :subject_id, :server_id, :due_at, :now)
           ON CONFLICT (subject_id, kind)
           DO UPDATE SET due_at = excluded.due_at, running_at = excluded.running_at""",
        now=now,
        **deadline._asdict(),
    )


async def put_date(tx: Transaction, deadline: Deadline) -> None:
    """Downtime does not move a date. If there is one already, the earlier stands."""
    await tx.run(
        """INSERT INTO deadlines VALUES (:kind, :subject_id, :server_id, :due_at, NULL)
           ON CONFLICT (subject_id, kind)
           DO UPDATE SET due_at = excluded.due_at WHERE excluded.due_at < deadlines.due_at""",
        **deadline._asdict(),
    )


async def remove(tx: Transaction, kind: str, subject_id: int) -> None:
    await tx.run(
        "DELETE FROM deadlines WHERE kind = :kind AND subject_id = :subject_id",
        kind=kind,
        subject_id=subject_id,
    )


async def take(tx: Transaction, deadline: Deadline) -> bool:
    """Removes a deadline to act on it, and returns False if it has moved or gone meanwhile."""
    taken = await tx.row(
        """DELETE FROM deadlines
           WHERE kind = :kind AND subject_id = :subject_id AND due_at = :due_at RETURNING kind""",
        **deadline._asdict(),
    )
    return taken is not None


async def next_due(reader: Reader, now: int, skipping: Collection[int]) -> Deadline | None:
    """A game's clock that has run out goes first, since many servers share one midnight."""
    overdue = f"due_at <= :now AND running_at IS NOT NULL AND {reader.ours}"
    for condition in (overdue, reader.ours):
        rows = await reader.rows(
            f"""SELECT kind, subject_id, server_id, due_at FROM deadlines WHERE {condition}
                ORDER BY due_at LIMIT :most""",
            now=now,
            most=len(skipping) + 1,
        )
        for deadline in map(Deadline._make, rows):
            if deadline.subject_id not in skipping:
                return deadline
    return None


async def exists(reader: Reader, kind: str, subject_id: int) -> bool:
    sql = "SELECT 1 FROM deadlines WHERE kind = :kind AND subject_id = :subject_id"
    return bool(await reader.row(sql, kind=kind, subject_id=subject_id))


async def subjects_of(reader: Reader, kind: str) -> list[int]:
    return await reader.column("SELECT subject_id FROM deadlines WHERE kind = :kind", kind=kind)


async def any_clock(reader: Reader) -> bool:
    sql = f"SELECT 1 FROM deadlines WHERE running_at IS NOT NULL AND {reader.ours} LIMIT 1"
    return bool(await reader.row(sql))


async def note_running(tx: Transaction, now: int) -> None:
    """Where the bot is not a member, a clock whose board is behind may be held for days."""
    await tx.rows(
        f"""UPDATE deadlines SET running_at = :now WHERE running_at < :now AND {tx.ours}
            AND (server_id >= 0 OR NOT EXISTS (
                SELECT 1 FROM boards
                WHERE boards.subject_id = deadlines.subject_id AND shown < wanted
            ))""",
        now=now,
    )


async def give_back_downtime(tx: Transaction, now: int) -> None:
    """Each clock is left with the time that it had when it was last known to be running.

    That holds even if the machine's clock has since been set back.
    """
    # A countdown that is out by under a twentieth is not worth an edit to its board.
    await tx.rows(
        f"""UPDATE boards SET wanted = wanted + 1 WHERE subject_id IN (
                SELECT subject_id FROM deadlines
                WHERE abs(running_at - :now) * 20 > due_at - running_at AND {tx.ours}
            )""",
        now=now,
    )
    await tx.rows(
        f"""UPDATE deadlines SET due_at = due_at + :now - running_at, running_at = :now
            WHERE running_at <> :now AND {tx.ours}""",
        now=now,
    )


async def extend(tx: Transaction, subject_id: int, seconds: int, now: int) -> None:
    """Give one subject's clock more time, and mark its board if it has one."""
    await tx.run(
        """UPDATE deadlines SET due_at = due_at + :seconds
           WHERE subject_id = :subject_id AND running_at IS NOT NULL""",
        subject_id=subject_id,
        seconds=seconds,
    )
    # `note_running` has passed a held clock over, so a restart would give this time back again.
    await tx.run(
        """UPDATE deadlines
           SET running_at = CASE WHEN running_at + :seconds < :now
                                 THEN running_at + :seconds ELSE :now END
           WHERE subject_id = :subject_id AND running_at IS NOT NULL AND server_id < 0""",
        subject_id=subject_id,
        seconds=seconds,
        now=now,
    )
    await tx.run("UPDATE boards SET wanted = wanted + 1 WHERE subject_id = :id", id=subject_id)


async def clock_of(reader: Reader, subject_id: int) -> Deadline | None:
    row = await reader.row(
        """SELECT kind, subject_id, server_id, due_at FROM deadlines
           WHERE subject_id = :subject_id AND running_at IS NOT NULL""",
        subject_id=subject_id,
    )
    return Deadline(*row) if row else None


async def bring_midnights_forward(tx: Transaction, now: int) -> None:
    """A midnight that is days away was set while the machine's clock was wrong."""
    await tx.rows(
        f"""UPDATE deadlines SET due_at = :now
            WHERE due_at > :furthest AND kind = :kind AND {tx.ours}""",
        kind=MIDNIGHT,
        furthest=now + 3 * 24 * 60 * 60,
        now=now,
    )
