"""Which messages show a table or a contest, and whether they are out of date."""

from dataclasses import asdict, dataclass

from bot.store.database import Reader, Transaction


@dataclass(frozen=True)
class Posted:
    """What is in the channel: a version of the board, and the ping for one stage of the game."""

    shown: int
    message_id: int | None = None
    ping_id: int | None = None
    ping_stage: str | None = None
    pinged: str = ""


async def mark(tx: Transaction, kind: str, subject_id: int, server_id: int) -> None:
    await tx.run(
        """INSERT INTO boards (subject_id, kind, server_id, wanted, shown)
           VALUES (:subject_id, :kind, :server_id, 1, 0)
           ON CONFLICT (subject_id) DO UPDATE SET wanted = boards.wanted + 1""",
        subject_id=subject_id,
        kind=kind,
        server_id=server_id,
    )


async def unmark(tx: Transaction, subject_id: int) -> None:
    await tx.run(
        "UPDATE boards SET shown = wanted WHERE subject_id = :subject_id", subject_id=subject_id
    )


async def load(reader: Reader, subject_id: int) -> tuple[str, int, Posted]:
    """The subject's kind, the version that should be in the channel, and what is there."""
    row = await reader.row(
        """SELECT kind, wanted, shown, message_id, ping_id, ping_stage, pinged FROM boards
           WHERE subject_id = :subject_id""",
        subject_id=subject_id,
    )
    kind, wanted, *posted = row or ("", 0, 0)
    return kind, wanted, Posted(*posted)


async def record(tx: Transaction, subject_id: int, posted: Posted) -> None:
    await tx.run(
        """UPDATE boards SET shown = :shown, message_id = :message_id,
                             ping_id = :ping_id, ping_stage = :ping_stage, pinged = :pinged
           WHERE subject_id = :subject_id""",
        subject_id=subject_id,
        **asdict(posted),
    )


async def out_of_date(reader: Reader) -> list[int]:
    return [
        row[0] for row in await reader.rows("SELECT subject_id FROM boards WHERE shown < wanted")
    ]
