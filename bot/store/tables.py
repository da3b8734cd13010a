"""Stored tables, and the presses that changed them."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction

KIND = "table"


class TableRow(NamedTuple):
    game: str
    record: str
    due_at: int | None


async def load(reader: Reader, table_id: int) -> TableRow | None:
    row = await reader.row(
        """SELECT game, record, due_at FROM tables
           LEFT JOIN deadlines ON kind = :kind AND subject_id = id
           WHERE id = :table_id""",
        kind=KIND,
        table_id=table_id,
    )
    return TableRow(*row) if row else None


async def save(
    tx: Transaction, table_id: int, server_id: int, game: str, phase: str, record: str
) -> None:
    await tx.run(
        """INSERT INTO tables VALUES (:table_id, :server_id, :game, :phase, :record)
           ON CONFLICT (id) DO UPDATE SET phase = excluded.phase, record = excluded.record""",
        table_id=table_id,
        server_id=server_id,
        game=game,
        phase=phase,
        record=record,
    )


async def unfinished(reader: Reader, server_id: int) -> list[int]:
    """Exactly the unfinished tables have a deadline."""
    rows = await reader.rows(
        "SELECT subject_id FROM deadlines WHERE kind = :kind AND server_id = :server_id",
        kind=KIND,
        server_id=server_id,
    )
    return [row[0] for row in rows]


async def claim_press(tx: Transaction, press_id: int, server_id: int) -> bool:
    """False if this press has been handled before."""
    claimed = await tx.row(
        "INSERT INTO presses VALUES (:press_id, :server_id) ON CONFLICT DO NOTHING RETURNING id",
        press_id=press_id,
        server_id=server_id,
    )
    return claimed is not None


async def put_on_the_clock(
    tx: Transaction, table_id: int, server_id: int, user_id: int | None
) -> None:
    """With None, nobody at this table is."""
    await tx.run("DELETE FROM on_the_clock WHERE table_id = :table_id", table_id=table_id)
    if user_id is not None:
        await tx.run(
            "INSERT INTO on_the_clock VALUES (:table_id, :server_id, :user_id)",
            table_id=table_id,
            server_id=server_id,
            user_id=user_id,
        )


async def is_on_the_clock(reader: Reader, user_id: int) -> bool:
    """In any server, since analysis works in DMs too."""
    return bool(
        await reader.row("SELECT 1 FROM on_the_clock WHERE user_id = :user_id", user_id=user_id)
    )


async def add_finished_seat(
    tx: Transaction, table_id: int, server_id: int, user_id: int, name: str, now: int
) -> None:
    await tx.run(
        "INSERT INTO finished_seats VALUES (:table_id, :user_id, :server_id, :name, :now)",
        table_id=table_id,
        user_id=user_id,
        server_id=server_id,
        name=name.casefold(),
        now=now,
    )


async def finished(
    reader: Reader, server_id: int, most: int, named: str, user_id: int | None
) -> list[int]:
    """Newest first, with a player whose name holds `named` and, if it is given, has this id."""
    rows = await reader.rows(
        """SELECT DISTINCT finished_at, table_id FROM finished_seats
           WHERE server_id = :server_id AND (:named = '' OR replace(name, :named, '') <> name)
             AND user_id = coalesce(:user_id, user_id)
           ORDER BY finished_at DESC, table_id DESC LIMIT :most""",
        server_id=server_id,
        named=named.casefold(),
        user_id=user_id,
        most=most,
    )
    return [table_id for _, table_id in rows]
