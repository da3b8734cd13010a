"""How finished games ended for each player."""

from typing import NamedTuple

from bot.store.database import Transaction


class Result(NamedTuple):
    table_id: int
    server_id: int
    user_id: int
    name: str
    outcome: str
    against_people: bool
    finished_at: int


async def add(tx: Transaction, result: Result) -> None:
    await note_name(tx, result.server_id, result.user_id, result.name)
    await tx.run(
        """INSERT INTO results
           VALUES (:table_id, :user_id, :server_id, :outcome, :against_people, :finished_at)""",
        **result._asdict(),
    )


async def note_name(tx: Transaction, server_id: int, user_id: int, name: str) -> None:
    await tx.run(
        """INSERT INTO players VALUES (:server_id, :user_id, :name)
           ON CONFLICT (server_id, user_id) DO UPDATE SET name = excluded.name""",
        server_id=server_id,
        user_id=user_id,
        name=name,
    )
