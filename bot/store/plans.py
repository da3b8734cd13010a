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


async def first_to_each_grade(reader: Reader, server_id: int, rung_id: str) -> Rows:
    """Grades are fractions, which SQL cannot order. So it steps from each to the next, as text."""
    on_rung = "FROM rungs WHERE server_id = :server_id AND rung_id = :rung_id"
    return await reader.rows(
        f"""WITH RECURSIVE grades (grade) AS (
                SELECT (SELECT min(mean) {on_rung})
                UNION ALL
                SELECT (SELECT min(mean) {on_rung} AND mean > grade) FROM grades
                WHERE grade IS NOT NULL
            )
            SELECT rung_id, coalesce((
                SELECT name FROM players WHERE server_id = :server_id AND user_id = first.user_id
            ), ''), mean, worst, earned FROM grades CROSS JOIN rungs AS first
            WHERE server_id = :server_id AND rung_id = :rung_id AND user_id = (
                SELECT user_id {on_rung} AND mean = grade ORDER BY set_at, user_id LIMIT 1
            )""",
        server_id=server_id,
        rung_id=rung_id,
    )


async def delete_draft(tx: Transaction, server_id: int, user_id: int, target: str) -> None:
    await tx.run(
        """DELETE FROM drafts
           WHERE server_id = :server_id AND user_id = :user_id AND target = :target""",
        server_id=server_id,
        user_id=user_id,
        target=target,
    )
