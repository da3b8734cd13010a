"""Stores the title and story of a player's puzzle, for each table that plays it."""

from bot.store.database import Reader, Row, Transaction


async def save(tx: Transaction, subject_id: int, user_id: int, title: str, story: str) -> None:
    """Nothing is stored if their author has deleted their data meanwhile."""
    await tx.run(
        """INSERT INTO table_sources SELECT :subject_id, server_id, user_id, :title, :story
           FROM players WHERE server_id = :server_id AND user_id = :user_id""",
        subject_id=subject_id,
        server_id=tx.server_id,
        user_id=user_id,
        title=title,
        story=story,
    )


async def load(reader: Reader, subject_id: int) -> Row | None:
    return await reader.row(
        """SELECT title, story, user_id, name FROM table_sources
           JOIN players USING (server_id, user_id) WHERE subject_id = :subject_id""",
        subject_id=subject_id,
    )
