"""Keeps the running totals behind each leaderboard, and puts a server's players in order."""

from typing import NamedTuple

from bot.store.database import Reader, Row, Rows, Transaction


class Scope(NamedTuple):
    """A scope is one server's leaderboard for one season."""

    server_id: int
    board: str
    season: int
    """Season 0 is all time."""


class Tally(NamedTuple):
    server_id: int
    board: str
    season: int
    holder_id: int
    score: int
    tries: int = 0


_IN_SCOPE = "server_id = :server_id AND board = :board AND season = :season"
_HOLDERS = f"SELECT coalesce(sum(holders), 0) FROM score_counts WHERE {_IN_SCOPE}"
_LATEST_SEASON = """SELECT season FROM tallies WHERE server_id = :server_id AND board = :board
    AND season > :after AND season < {before} ORDER BY season DESC LIMIT 1"""
_END_OF_TIME = 2**31 - 1


async def add(tx: Transaction, tally: Tally) -> None:
    change = "score = tallies.score + excluded.score, tries = tallies.tries + excluded.tries"
    await _write(tx, tally, change)


async def keep_highest(tx: Transaction, tally: Tally) -> None:
    await _write(tx, tally, "score = excluded.score WHERE excluded.score > tallies.score")


async def note_rating(tx: Transaction, tally: Tally) -> None:
    """A season keeps the latest rating, and all time the highest."""
    await _carry_over(tx, Scope(tally.server_id, tally.board, tally.season))
    change = """score = excluded.score, tries = excluded.tries
                WHERE tallies.season > 0 OR excluded.score > tallies.score"""
    await _write(tx, tally, change)


async def remove_holder(tx: Transaction, server_id: int, holder_id: int) -> None:
    theirs = "server_id = :server_id AND holder_id = :holder_id"
    for sql in (_recount(theirs, -1), f"DELETE FROM tallies WHERE {theirs}"):
        await tx.rows(sql, server_id=server_id, holder_id=holder_id)


async def count(reader: Reader, scope: Scope) -> int:
    [holders] = await reader.column(_HOLDERS, **scope._asdict())
    return int(holders)


async def stretch(reader: Reader, scope: Scope, places: range) -> Rows:
    """Places count from 1. Each row is a rank, a holder, a score and a number of tries."""
    rows = await reader.rows(
        f"""SELECT holder_id, score, tries FROM tallies WHERE {_IN_SCOPE}
            ORDER BY score DESC, tries, holder_id LIMIT :most OFFSET :skipped""",
        most=len(places),
        skipped=places.start - 1,
        **scope._asdict(),
    )
    ranks = {}
    if rows and places.start > 1:
        # The first may tie with some on the page before.
        ranks[rows[0][1]] = await _rank(reader, scope, rows[0][1])
    return [(ranks.setdefault(row[1], place), *row) for place, row in enumerate(rows, places.start)]


async def up_to_rank(reader: Reader, scope: Scope, rank: int) -> Rows:
    if not (top := await stretch(reader, scope, range(1, rank + 1))):
        return []
    just_below = await _rank(reader, scope, top[-1][2] - 1)
    return await stretch(reader, scope, range(1, just_below))


async def of_holder(reader: Reader, scope: Scope, holder_id: int) -> Row | None:
    sql = f"SELECT score, tries FROM tallies WHERE {_IN_SCOPE} AND holder_id = :holder_id"
    row = await reader.row(sql, holder_id=holder_id, **scope._asdict())
    return row and (await _rank(reader, scope, row[0]), holder_id, *row)


async def of_best_team(reader: Reader, scope: Scope, user_id: int) -> Row | None:
    # Sorted here, or the database would walk the whole board in order until it met one.
    rows = await reader.rows(
        """SELECT holder_id, score, tries FROM team_members AS own CROSS JOIN tallies
           WHERE own.server_id = :server_id AND user_id = :user_id AND holder_id = team_id
             AND tallies.server_id = :server_id AND board = :board AND season = :season""",
        user_id=user_id,
        **scope._asdict(),
    )
    best = min(rows, key=lambda row: (-row[1], row[2], row[0]), default=None)
    return best and (await _rank(reader, scope, best[1]), *best)


async def seasons(reader: Reader, server_id: int, board: str, after: int, most: int) -> list[int]:
    """Lists the latest seasons in which a board counted anything, newest first."""
    return await reader.column(
        f"""WITH RECURSIVE found (one) AS (
                SELECT ({_LATEST_SEASON.format(before=_END_OF_TIME)})
                UNION ALL
                SELECT ({_LATEST_SEASON.format(before="one")}) FROM found WHERE one IS NOT NULL
            ) SELECT one FROM found WHERE one IS NOT NULL ORDER BY one DESC LIMIT :most""",
        server_id=server_id,
        board=board,
        after=after,
        most=most,
    )


async def latest_season(reader: Reader, scope: Scope) -> int | None:
    """Returns the latest season in which anything counted, up to the scope's."""
    sql = _LATEST_SEASON.format(before=":before")
    row = await reader.row(
        sql, after=0, before=min(scope.season + 1, _END_OF_TIME), **scope._asdict()
    )
    return row[0] if row else None


async def _carry_over(tx: Transaction, scope: Scope) -> None:
    """A season's first rating brings everyone's latest into it, so that one season is a board."""
    latest = await latest_season(tx, scope._replace(season=_END_OF_TIME))
    if latest in (None, scope.season):
        return
    await tx.rows(
        """INSERT INTO tallies SELECT server_id, board, :season, holder_id, score, tries
           FROM tallies WHERE server_id = :server_id AND board = :board AND season = :latest
           ON CONFLICT (server_id, board, season, holder_id)
           DO UPDATE SET score = excluded.score, tries = excluded.tries""",
        latest=latest,
        **scope._asdict(),
    )
    # Any later season was begun while the clock was wrong.
    on_board = "server_id = :server_id AND board = :board"
    for sql in (
        f"DELETE FROM tallies WHERE {on_board} AND season > :season",
        f"DELETE FROM score_counts WHERE {on_board} AND season >= :season",
        f"""INSERT INTO score_counts SELECT server_id, board, season, score, count(*)
            FROM tallies WHERE {_IN_SCOPE} GROUP BY server_id, board, season, score""",
    ):
        await tx.rows(sql, **scope._asdict())


async def _write(tx: Transaction, tally: Tally, change: str) -> None:
    """Writes a tally to its season and to all time. `change` is what to set in an existing row."""
    both = """server_id = :server_id AND board = :board AND season IN (0, :season)
              AND holder_id = :holder_id"""
    write = f"""INSERT INTO tallies
                VALUES (:server_id, :board, :season, :holder_id, :score, :tries),
                       (:server_id, :board, 0, :holder_id, :score, :tries)
                ON CONFLICT (server_id, board, season, holder_id) DO UPDATE SET {change}"""
    for sql in (_recount(both, -1), write, _recount(both, 1)):
        await tx.run(sql, **tally._asdict())


def _recount(condition: str, step: int) -> str:
    """Counts one holder's tallies in, or out."""
    return f"""INSERT INTO score_counts
               SELECT server_id, board, season, score, {step} FROM tallies WHERE {condition}
               ON CONFLICT (server_id, board, season, score)
               DO UPDATE SET holders = score_counts.holders + excluded.holders"""


async def _rank(reader: Reader, scope: Scope, score: int) -> int:
    [higher] = await reader.column(f"{_HOLDERS} AND score > :score", score=score, **scope._asdict())
    return int(higher) + 1
