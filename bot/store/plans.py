"""Stores players' drafts of plans, and their best on each rung of the ladder."""

from bot.store.database import Reader, Rows, Transaction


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
    tx: Transaction, server_id: int, user_id: int, plan: str, now: int, **best: str | int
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
        **best,
    )


async def of_player(reader: Reader, server_id: int, user_id: int) -> Rows:
    return await reader.rows(
        """SELECT rung_id, name, mean, worst, earned
           FROM rungs JOIN players USING (server_id, user_id)
           WHERE server_id = :server_id AND user_id = :user_id""",
        server_id=server_id,
        user_id=user_id,
    )


async def delete_draft(tx: Transaction, server_id: int, user_id: int, target: str) -> None:
    await tx.run(
        """DELETE FROM drafts
           WHERE server_id = :server_id AND user_id = :user_id AND target = :target""",
        server_id=server_id,
        user_id=user_id,
        target=target,
    )
