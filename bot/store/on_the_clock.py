"""Stores who has a ranked pick or a daily question on the clock."""

from bot.store.database import Reader, Transaction


async def put(tx: Transaction, subject_id: int, server_id: int, user_id: int | None) -> None:
    """With no user, nobody is on the clock for this subject."""
    await tx.run("DELETE FROM on_the_clock WHERE subject_id = :subject_id", subject_id=subject_id)
    if user_id is not None:
        await tx.run(
            "INSERT INTO on_the_clock VALUES (:subject_id, :server_id, :user_id)",
            subject_id=subject_id,
            server_id=server_id,
            user_id=user_id,
        )


async def holds(reader: Reader, user_id: int) -> bool:
    """Every server is searched, since analysis works in DMs too."""
    return bool(
        await reader.row("SELECT 1 FROM on_the_clock WHERE user_id = :user_id", user_id=user_id)
    )
