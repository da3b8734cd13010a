"""Which messages show a table, and whether they are out of date."""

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


async def mark(tx: Transaction, table_id: int, server_id: int) -> None:
    await tx.run(
        """INSERT INTO boards (table_id, server_id, wanted, shown)
           VALUES (:table_id, :server_id, 1, 0)
           ON CONFLICT (table_id) DO UPDATE SET wanted = boards.wanted + 1""",
        table_id=table_id,
        server_id=server_id,
    )


async def load(reader: Reader, table_id: int) -> tuple[int, Posted]:
    """The version that should be in the channel, and what is there."""
    row = await reader.row(
        """SELECT wanted, shown, message_id, ping_id, ping_stage, pinged FROM boards
           WHERE table_id = :table_id""",
        table_id=table_id,
    )
    wanted, *posted = row or (0, 0)
    return wanted, Posted(*posted)


async def record(tx: Transaction, table_id: int, posted: Posted) -> None:
    await tx.run(
        """UPDATE boards SET shown = :shown, message_id = :message_id,
                             ping_id = :ping_id, ping_stage = :ping_stage, pinged = :pinged
           WHERE table_id = :table_id""",
        table_id=table_id,
        **asdict(posted),
    )


async def out_of_date(reader: Reader) -> list[int]:
    return [row[0] for row in await reader.rows("SELECT table_id FROM boards WHERE shown < wanted")]
