"""Stores a season's champions, and whom the bot has given their role."""

from typing import NamedTuple

from bot.store.database import Reader, Transaction


class Holder(NamedTuple):
    server_id: int
    user_id: int
    role_id: int


async def of_season(reader: Reader, server_id: int, season: int) -> list[int]:
    return await reader.column(
        """SELECT user_id FROM titles
           WHERE server_id = :server_id AND season = :season AND place = 1""",
        server_id=server_id,
        season=season,
    )


async def holders(reader: Reader, server_id: int) -> dict[Holder, bool]:
    """Each holder comes with whether Discord has confirmed their role."""
    rows = await reader.rows(
        "SELECT user_id, role_id, is_confirmed FROM champion_roles WHERE server_id = :server_id",
        server_id=server_id,
    )
    return {Holder(server_id, user_id, role_id): bool(sure) for user_id, role_id, sure in rows}


async def note(tx: Transaction, holder: Holder, *, is_confirmed: bool) -> None:
    await tx.run(
        """INSERT INTO champion_roles VALUES (:server_id, :user_id, :role_id, :is_confirmed)
           ON CONFLICT (server_id, user_id, role_id)
           DO UPDATE SET is_confirmed = excluded.is_confirmed""",
        is_confirmed=int(is_confirmed),
        **holder._asdict(),
    )


async def remove(tx: Transaction, holder: Holder) -> None:
    await tx.run(
        """DELETE FROM champion_roles
           WHERE server_id = :server_id AND user_id = :user_id AND role_id = :role_id""",
        **holder._asdict(),
    )
