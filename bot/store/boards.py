"""Stores which messages show an activity, and whether they are out of date."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

from bot.store.database import Reader, Transaction


@dataclass(frozen=True)
class Posted:
    """Says which version of the board is in the channel, and where."""

    shown: int = 0
    moved_to: int | None = None
    message_id: int | None = None


class Ping(NamedTuple):
    """Holds the latest ping, and the stage of the game that it was for."""

    ping_id: int | None = None
    ping_stage: str | None = None
    pinged: str = ""


class Wanted(NamedTuple):
    """Says what should be in the channel."""

    kind: str = ""
    server_id: int = 0
    version: int = 0
    anew: int = 0
    """This is the latest version that asked for a new message."""


async def mark(tx: Transaction, subject_id: int, server_id: int, *, anew: bool = False) -> None:
    await tx.run(
        """INSERT INTO boards (subject_id, server_id, wanted, anew, shown)
           VALUES (:subject_id, :server_id, 1, 0, 0)
           ON CONFLICT (subject_id) DO UPDATE SET wanted = boards.wanted + 1,
           anew = CASE WHEN :anew = 1 THEN boards.wanted + 1 ELSE boards.anew END""",
        subject_id=subject_id,
        server_id=server_id,
        anew=anew,
    )


async def load(reader: Reader, subject_id: int) -> tuple[Wanted, Posted]:
    row = await reader.row(
        """SELECT kind, boards.server_id, wanted, anew,
                  shown, moved_to, message_id
           FROM boards JOIN subjects ON id = subject_id WHERE subject_id = :subject_id""",
        subject_id=subject_id,
    )
    return (Wanted(*row[:4]), Posted(*row[4:])) if row else (Wanted(), Posted())


async def save(tx: Transaction, subject_id: int, posted: Posted) -> None:
    await tx.run(
        """UPDATE boards SET shown = :shown, moved_to = :moved_to, message_id = :message_id
           WHERE subject_id = :subject_id""",
        subject_id=subject_id,
        **asdict(posted),
    )


async def load_ping(reader: Reader, subject_id: int) -> Ping:
    sql = "SELECT ping_id, ping_stage, pinged FROM boards WHERE subject_id = :subject_id"
    return Ping(*await reader.row(sql, subject_id=subject_id) or ())


async def save_ping(tx: Transaction, subject_id: int, ping: Ping) -> None:
    await tx.run(
        """UPDATE boards SET ping_id = :ping_id, ping_stage = :ping_stage, pinged = :pinged
           WHERE subject_id = :subject_id""",
        subject_id=subject_id,
        **ping._asdict(),
    )


async def out_of_date(reader: Reader) -> list[int]:
    return await reader.column(
        f"SELECT subject_id FROM boards WHERE shown < wanted AND {reader.ours}"
    )


async def unposted(reader: Reader) -> list[int]:
    return await reader.column(
        f"""SELECT subject_id FROM boards
            WHERE shown < wanted AND message_id IS NULL AND {reader.ours}"""
    )


async def with_a_loose_ping(reader: Reader, unsure: str) -> list[int]:
    """A ping is loose if its activity has closed, or if its stage ends in `unsure`."""
    return await reader.column(
        f"""SELECT subject_id FROM boards WHERE {reader.ours} AND (ping_stage LIKE :unsure OR
            ping_id IS NOT NULL AND (SELECT is_open FROM subjects WHERE id = subject_id) = 0)""",
        unsure=f"%{unsure}",
    )


async def abandon_unsent(tx: Transaction, server_id: int, kind: str) -> None:
    # The plus keeps it to the index of those that are out of date, which are far fewer.
    await tx.rows(
        """UPDATE boards SET shown = wanted WHERE shown < wanted AND +server_id = :server_id
           AND (SELECT kind FROM subjects WHERE id = subject_id) = :kind""",
        server_id=server_id,
        kind=kind,
    )
