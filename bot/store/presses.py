"""Remembers the interactions that have been handled lately."""

from bot.store.database import Transaction

_DISCORD_EPOCH = 1_420_070_400


async def claim(tx: Transaction, press_id: int, server_id: int) -> bool:
    """Returns False if this press has been handled before."""
    claimed = await tx.row(
        "INSERT INTO presses VALUES (:press_id, :server_id) ON CONFLICT DO NOTHING RETURNING id",
        press_id=press_id,
        server_id=server_id,
    )
    return claimed is not None


async def forget_before(tx: Transaction, moment: int) -> None:
    """An id of Discord's begins with the time at which it was made."""
    oldest = (moment - _DISCORD_EPOCH) * 1000 << 22
    await tx.rows("DELETE FROM presses WHERE id < :oldest", oldest=oldest)
