"""The running totals behind each leaderboard, and a server's players in order."""

from typing import NamedTuple

from bot.store import players
from bot.store.database import Reader, Rows, Transaction


class Scope(NamedTuple):
    """One server's leaderboard, for one season."""

    server_id: int
    board: str
    season: int
    """0 is all time."""
    carries_over: bool = False
    """A score from an earlier season still stands, as a rating does."""


class Tally(NamedTuple):
    server_id: int
    board: str
    season: int
    holder_id: int
    score: int
    tries: int = 0


_IN_SEASON_AND_ALL_TIME = """
    INSERT INTO tallies VALUES (:server_id, :board, :season, :holder_id, :score, :tries),
                               (:server_id, :board, 0, :holder_id, :score, :tries)
    ON CONFLICT (server_id, board, season, holder_id) DO UPDATE SET"""


async def add(tx: Transaction, tally: Tally) -> None:
    await tx.run(
        f"""{_IN_SEASON_AND_ALL_TIME}
            score = tallies.score + excluded.score, tries = tallies.tries + excluded.tries""",
        **tally._asdict(),
    )


async def keep_highest(tx: Transaction, tally: Tally) -> None:
    await tx.run(
        f"{_IN_SEASON_AND_ALL_TIME} score = excluded.score WHERE excluded.score > tallies.score",
        **tally._asdict(),
    )


async def note_rating(tx: Transaction, tally: Tally) -> None:
    """A season keeps the latest rating, and all time the highest."""
    await tx.run(
        f"""{_IN_SEASON_AND_ALL_TIME} score = excluded.score, tries = excluded.tries
            WHERE tallies.season > 0 OR excluded.score > tallies.score""",
        **tally._asdict(),
    )


async def count(reader: Reader, scope: Scope) -> int:
    [holders] = await reader.column(f"SELECT count(*) FROM {_ordered(scope)}", **scope._asdict())
    return int(holders)


async def stretch(reader: Reader, scope: Scope, places: range) -> Rows:
    return await _where(reader, scope, "place BETWEEN :a AND :b", a=places[0], b=places[-1])


async def up_to_rank(reader: Reader, scope: Scope, rank: int) -> Rows:
    return await _where(reader, scope, "standing <= :rank", rank=rank)


async def of_holder(reader: Reader, scope: Scope, holder_id: int) -> Rows:
    return await _where(reader, scope, "holder_id = :holder_id", holder_id=holder_id)


async def of_teams_with(reader: Reader, scope: Scope, user_id: int) -> Rows:
    teams = "SELECT id FROM teams WHERE server_id = :server_id AND roster LIKE :roster"
    roster = f"%{players.roster([user_id])}%"
    return await _where(reader, scope, f"holder_id IN ({teams})", roster=roster)


async def seasons(reader: Reader, server_id: int, board: str, after: int, most: int) -> list[int]:
    """The latest in which anything counted on a board, newest first."""
    return await reader.column(
        """SELECT DISTINCT season FROM tallies
           WHERE server_id = :server_id AND board = :board AND season > :after
           ORDER BY season DESC LIMIT :most""",
        server_id=server_id,
        board=board,
        after=after,
        most=most,
    )


async def _where(reader: Reader, scope: Scope, condition: str, **values: object) -> Rows:
    """Each row is a place, a rank, a holder, a score and a number of tries."""
    sql = f"SELECT * FROM {_ordered(scope)} WHERE {condition} ORDER BY place"
    return await reader.rows(sql, **scope._asdict(), **values)


def _ordered(scope: Scope) -> str:
    rows = "tallies WHERE server_id = :server_id AND board = :board AND season = :season"
    if scope.carries_over:
        # Each player is listed with their last one up to that season.
        rows = """(
            SELECT holder_id AS who, (
                SELECT max(season) FROM tallies WHERE holder_id = placed.holder_id
                AND server_id = :server_id AND board = :board AND season BETWEEN 1 AND :season
            ) AS last FROM tallies AS placed
            WHERE server_id = :server_id AND board = :board AND season = 0
        ) AS latest CROSS JOIN tallies
        WHERE server_id = :server_id AND board = :board AND season = last AND holder_id = who"""
    return f"""(
        SELECT row_number() OVER (ORDER BY score DESC, tries, holder_id) AS place,
               rank() OVER (ORDER BY score DESC) AS standing, holder_id, score, tries FROM {rows}
    ) AS ordered"""
