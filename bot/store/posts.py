"""Stores the bot's own posts."""

from bot.store.database import Reader


async def welcomes(reader: Reader, server_id: int) -> list[int]:
    return await reader.column(
        """SELECT id FROM subjects WHERE server_id = :server_id AND finished_at IS NULL
           AND kind = 'post' AND record LIKE :pattern""",
        server_id=server_id,
        pattern='%"topic":"welcome"%',
    )
