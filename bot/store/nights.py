"""Finds open and past nights, and keeps the programmes that hosts have saved."""

from bot.store.database import Reader, Rows, Transaction


async def open_for(reader: Reader, user_id: int) -> list[int]:
    """Lists the open nights that name the person, in any server."""
    return await reader.column(
        """SELECT id FROM seats JOIN subjects ON id = subject_id
           WHERE user_id = :user_id AND seats.finished_at IS NULL
             AND kind = 'night' AND is_open = 1""",
        user_id=user_id,
    )


async def note_end(tx: Transaction, night_id: int, server_id: int, now: int) -> None:
    await tx.run(
        "INSERT INTO nights VALUES (:id, :server_id, :now) ON CONFLICT (id) DO NOTHING",
        id=night_id,
        server_id=server_id,
        now=now,
    )


async def ended(
    reader: Reader, server_id: int, user_id: int, channel_id: int | None, most: int
) -> list[int]:
    """Lists, newest first, the person's past nights and one channel's or, with None, all."""
    return await reader.column(
        """SELECT id FROM nights JOIN subjects USING (id)
           WHERE nights.server_id = :server_id AND (
               channel_id = coalesce(:channel_id, channel_id)
               OR EXISTS (SELECT 1 FROM seats WHERE subject_id = id AND user_id = :user_id)
           ) ORDER BY ended_at DESC, id LIMIT :most""",
        server_id=server_id,
        user_id=user_id,
        channel_id=channel_id,
        most=most,
    )


async def programmes(reader: Reader, server_id: int) -> Rows:
    """The newest comes first."""
    return await reader.rows(
        """SELECT id, title, rounds, questions, user_id, name
           FROM programmes JOIN players USING (server_id, user_id)
           WHERE server_id = :server_id ORDER BY set_at DESC, id""",
        server_id=server_id,
    )


async def save_programme(tx: Transaction, **programme: str | int) -> None:
    await tx.run(
        """INSERT INTO programmes
           VALUES (:id, :server_id, :user_id, :title, :rounds, :set_at, :questions)
           ON CONFLICT (id) DO UPDATE
           SET title = excluded.title, rounds = excluded.rounds, set_at = excluded.set_at,
               questions = excluded.questions""",
        **programme,
    )


async def delete_programme(tx: Transaction, programme_id: int) -> None:
    await tx.run("DELETE FROM programmes WHERE id = :id", id=programme_id)
