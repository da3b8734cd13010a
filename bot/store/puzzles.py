"""Stores players' own puzzles."""

from bot.store.database import Reader, Row, Rows, Transaction


async def save(tx: Transaction, **puzzle: str | int) -> None:
    await tx.run(
        """INSERT INTO puzzles VALUES (:id, :server_id, :user_id, :version, :title, :story, :rules,
                                       :is_shut, :set_at, :answer)
           ON CONFLICT (id) DO UPDATE
           SET version = excluded.version, title = excluded.title, story = excluded.story,
               rules = excluded.rules, is_shut = excluded.is_shut, answer = excluded.answer,
               set_at = CASE WHEN puzzles.rules = excluded.rules
                             THEN puzzles.set_at ELSE excluded.set_at END""",
        **puzzle,
    )


async def load(reader: Reader, server_id: int, puzzle_id: int) -> Row | None:
    return await reader.row(
        """SELECT user_id, name, version, title, story, rules, is_shut, answer
           FROM puzzles JOIN players USING (server_id, user_id)
           WHERE id = :id AND server_id = :server_id""",
        id=puzzle_id,
        server_id=server_id,
    )


async def author_of_shut_original(
    reader: Reader, server_id: int, puzzle_id: int, rules: str, key: str
) -> int | None:
    """Finds the first shut puzzle that had these rules, or this key, before the given one did."""
    row = await reader.row(
        """SELECT user_id FROM puzzles
           WHERE server_id = :server_id AND is_shut = 1 AND (rules = :rules OR answer LIKE :keyed)
                 AND set_at < (SELECT set_at FROM puzzles WHERE id = :id AND server_id = :server_id)
           ORDER BY set_at LIMIT 1""",
        server_id=server_id,
        id=puzzle_id,
        rules=rules,
        keyed=key and f'%"{key}"%',
    )
    return row[0] if row else None


async def titles(reader: Reader, server_id: int, author_id: int | None) -> Rows:
    """The newest comes first. With no author, everyone's are listed."""
    by_author = {} if author_id is None else {"user_id": author_id}
    return await reader.rows(
        f"""SELECT id, title, user_id, name FROM puzzles JOIN players USING (server_id, user_id)
            WHERE server_id = :server_id {"AND user_id = :user_id" if by_author else ""}
            ORDER BY set_at DESC, id""",
        server_id=server_id,
        **by_author,
    )


async def set_shut(tx: Transaction, puzzle_id: int, *, is_shut: bool) -> None:
    sql = "UPDATE puzzles SET is_shut = :is_shut WHERE id = :id AND server_id = :server_id"
    await tx.run(sql, id=puzzle_id, server_id=tx.server_id, is_shut=int(is_shut))


async def delete(tx: Transaction, puzzle_id: int) -> None:
    tx.erases = True
    sql = "DELETE FROM puzzles WHERE id = :id AND server_id = :server_id"
    await tx.run(sql, id=puzzle_id, server_id=tx.server_id)
