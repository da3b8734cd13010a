"""The running totals behind each leaderboard, and a server's players in order."""

from enum import StrEnum
from typing import NamedTuple

from bot.store import players
from bot.store.database import Reader, Transaction

ALL_TIME = 0


class Leaderboard(StrEnum):
    POINTS = "points"
    # A rating board bears the name of its game.
    COINS = "penney-ranked"
    DICE = "dice-ranked"
    WINS = "wins"
    DAILY = "daily"
    LADDER = "ladder"
    TEAMS = "teams"


RATINGS = (Leaderboard.COINS, Leaderboard.DICE)


class Scope(NamedTuple):
    """One server's leaderboard, for one season."""

    server_id: int
    board: Leaderboard
    season: int


class Tally(NamedTuple):
    server_id: int
    board: Leaderboard
    season: int
    holder_id: int
    score: int
    tries: int = 0


class Standing(NamedTuple):
    place: int
    """Its row, from 1. Equal scores share a rank, but not a place."""
    rank: int
    holder_id: int
    score: int
    tries: int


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


async def stretch(reader: Reader, scope: Scope, places: range) -> list[Standing]:
    return await _where(reader, scope, "place BETWEEN :a AND :b", a=places[0], b=places[-1])


async def up_to_rank(reader: Reader, scope: Scope, rank: int) -> list[Standing]:
    return await _where(reader, scope, "standing <= :rank", rank=rank)


async def of_player(reader: Reader, scope: Scope, user_id: int) -> Standing | None:
    """On the teams' board, their best team."""
    if scope.board is Leaderboard.TEAMS:
        teams = "SELECT id FROM teams WHERE server_id = :server_id AND roster LIKE :roster"
        roster = f"%{players.roster([user_id])}%"
        rows = await _where(reader, scope, f"holder_id IN ({teams})", roster=roster)
    else:
        rows = await _where(reader, scope, "holder_id = :user_id", user_id=user_id)
    return rows[0] if rows else None


async def seasons(
    reader: Reader, server_id: int, board: Leaderboard, after: int, most: int
) -> list[int]:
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


async def _where(reader: Reader, scope: Scope, condition: str, **values: object) -> list[Standing]:
    sql = f"SELECT * FROM {_ordered(scope)} WHERE {condition} ORDER BY place"
    return [Standing(*row) for row in await reader.rows(sql, **scope._asdict(), **values)]


def _ordered(scope: Scope) -> str:
    rows = "tallies WHERE server_id = :server_id AND board = :board AND season = :season"
    if scope.board in RATINGS and scope.season != ALL_TIME:
        # Ratings carry over, so each player is listed with their last one up to that season.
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
