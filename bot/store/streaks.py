"""Streaks of days played, and of games won."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class StreakKind(StrEnum):
    DAYS = "days"
    WINS = "wins"


class Streak(NamedTuple):
    length: int = 0
    longest: int = 0
    day: int = 0
    """The last day in a streak of days."""

    def of(self, length: int, day: int = 0) -> "Streak":
        return Streak(length, max(length, self.longest), day)


async def load(reader: Reader, server_id: int, holder_id: int, kind: StreakKind) -> Streak:
    row = await reader.row(
        """SELECT length, longest, day FROM streaks
           WHERE server_id = :server_id AND holder_id = :holder_id AND kind = :kind""",
        server_id=server_id,
        holder_id=holder_id,
        kind=kind,
    )
    return Streak(*row or ())


async def save(
    tx: Transaction, server_id: int, holder_id: int, kind: StreakKind, streak: Streak
) -> None:
    await tx.run(
        """INSERT INTO streaks VALUES (:server_id, :holder_id, :kind, :length, :longest, :day)
           ON CONFLICT (server_id, holder_id, kind)
           DO UPDATE SET length = excluded.length,
                         longest = excluded.longest, day = excluded.day""",
        server_id=server_id,
        holder_id=holder_id,
        kind=kind,
        **streak._asdict(),
    )
