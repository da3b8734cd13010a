"""Players' plans: their drafts, and their best on each rung of the ladder."""

from fractions import Fraction
from typing import NamedTuple

from bot.store.database import Reader, Transaction


class BestPlan(NamedTuple):
    rung_id: str
    name: str
    mean: Fraction
    worst: int
    earned: bool


async def save_draft(tx: Transaction, server_id: int, user_id: int, target: str, plan: str) -> None:
    await tx.run(
        """INSERT INTO drafts VALUES (:server_id, :user_id, :target, :plan)
           ON CONFLICT (server_id, user_id, target) DO UPDATE SET plan = excluded.plan""",
        server_id=server_id,
        user_id=user_id,
        target=target,
        plan=plan,
    )


async def draft(reader: Reader, server_id: int, user_id: int, target: str) -> str:
    row = await reader.row(
        """SELECT plan FROM drafts
           WHERE server_id = :server_id AND user_id = :user_id AND target = :target""",
        server_id=server_id,
        user_id=user_id,
        target=target,
    )
    return row[0] if row else ""


async def save_best(
    tx: Transaction, server_id: int, user_id: int, best: BestPlan, plan: str, now: int
) -> None:
    await tx.run(
        """INSERT INTO rungs
           VALUES (:server_id, :user_id, :rung_id, :mean, :worst, :earned, :plan, :now)
           ON CONFLICT (server_id, user_id, rung_id) DO UPDATE
           SET mean = excluded.mean, worst = excluded.worst, earned = excluded.earned,
               plan = excluded.plan, set_at = excluded.set_at""",
        server_id=server_id,
        user_id=user_id,
        plan=plan,
        now=now,
        **best._asdict() | {"mean": str(best.mean)},
    )


async def of_player(reader: Reader, server_id: int, user_id: int) -> list[BestPlan]:
    rows = await reader.rows(
        """SELECT rung_id, name, mean, worst, earned
           FROM rungs JOIN players USING (server_id, user_id)
           WHERE server_id = :server_id AND user_id = :user_id""",
        server_id=server_id,
        user_id=user_id,
    )
    return [_best(*row) for row in rows]


async def on_rung(reader: Reader, server_id: int, rung_id: str) -> list[BestPlan]:
    """Earliest first."""
    rows = await reader.rows(
        """SELECT rung_id, name, mean, worst, earned
           FROM rungs JOIN players USING (server_id, user_id)
           WHERE server_id = :server_id AND rung_id = :rung_id ORDER BY set_at, user_id""",
        server_id=server_id,
        rung_id=rung_id,
    )
    return [_best(*row) for row in rows]


def _best(rung_id: str, name: str, mean: str, worst: int, earned: int) -> BestPlan:
    return BestPlan(rung_id, name, Fraction(mean), worst, bool(earned))
