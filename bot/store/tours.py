"""Stores the step of the newcomers' tour that each player has reached."""

from bot.store.database import Reader, Transaction


async def step(reader: Reader, server_id: int, user_id: int) -> str | None:
    row = await reader.row(
        "SELECT step FROM tours WHERE server_id = :server_id AND user_id = :user_id",
        server_id=server_id,
        user_id=user_id,
    )
    return row[0] if row else None


async def save(tx: Transaction, server_id: int, user_id: int, step: str) -> None:
    await tx.run(
        """INSERT INTO tours VALUES (:server_id, :user_id, :step)
           ON CONFLICT (server_id, user_id) DO UPDATE SET step = excluded.step""",
        server_id=server_id,
        user_id=user_id,
        step=step,
    )
