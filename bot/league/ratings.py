"""Rates a ranked match, and applies the limits that stop farming."""

from dataclasses import asdict

from bot.league import glicko, points, servers
from bot.league.glicko import Rating
from bot.league.rules import (
    FOR_A_MATCH,
    MATCHES_A_DAY,
    NEWCOMER,
    PLACEMENT_MATCHES,
    Leaderboard,
    Rated,
    Standing,
)
from bot.league.server import Server
from bot.store import ratings, standings
from bot.store.database import Reader, Transaction
from bot.store.standings import Tally
from bot.tables.table import RatingChange, Table, Unrated
from bot.tables.unit_of_work import UnitOfWork


async def current(reader: Reader, server_id: int, user_id: int, game: str) -> Rated:
    row = await ratings.latest(reader, server_id, user_id, game)
    return Rated(*row) if row else NEWCOMER


async def history(
    reader: Reader, server_id: int, user_id: int, game: str, most: int
) -> list[Rated]:
    rows = await ratings.history(reader, server_id, user_id, game, most)
    return [Rated(*row) for row in reversed(rows)]


async def provisional(reader: Reader, server_id: int, game: str, most: int) -> list[Standing]:
    """List the best of those with too few matches for a place."""
    rows = await ratings.provisional(reader, server_id, game, most)
    return [Standing(0, user_id, round(rating), matches) for user_id, rating, matches in rows]


async def forget_meetings(unit_of_work: UnitOfWork, tx: Transaction, here: Server) -> None:
    """Delete earlier days' counts of a pair's matches now, and today's at midnight."""
    if await ratings.forget_meetings(tx, here.id, here.day(unit_of_work.clock())):
        await servers.wake_at_midnight(unit_of_work, tx, here)


async def why_unrated(tx: Transaction, here: Server, table: Table, now: int) -> Unrated | None:
    """Counts the match among the pair's matches of the day."""
    if len(table.players) < 2:
        return Unrated.PRACTICE
    if not all(player.is_known for player in table.players):
        return Unrated.DELETED
    pair = [player.id for player in table.players]
    today = await ratings.note_meeting(tx, here.id, pair, here.day(now))
    return Unrated.ENOUGH_TODAY if today > MATCHES_A_DAY else None


async def rate(
    unit_of_work: UnitOfWork, tx: Transaction, here: Server, table: Table
) -> tuple[RatingChange, ...]:
    game, result, changes = table.game, table.require_result(), []
    before = [await current(tx, here.id, player.id, game.name) for player in table.players]
    for seat, (player, score) in enumerate(zip(table.players, result.scores, strict=True)):
        if score is None:
            continue
        own = before[seat]
        new = glicko.updated(as_glicko(own), [(as_glicko(before[1 - seat]), float(score))])
        after = own._replace(matches=own.matches + 1, **asdict(new))
        if accuracy := result.accuracies[seat]:
            after = after._replace(
                played=own.played + 1,
                given_away=own.given_away + float(accuracy.given_away),
                luck=own.luck + float(accuracy.luck),
            )
        await note(tx, here, unit_of_work.clock(), player.id, game.name, table.id, after)
        worth = FOR_A_MATCH[result.outcomes[seat]]
        earned = await points.award(unit_of_work, tx, here, player, points.Source.MATCH, worth)
        changes.append(RatingChange(seat, own.rating, after.rating, after.matches, earned))
    return tuple(changes)


async def note(
    tx: Transaction, here: Server, now: int, user_id: int, game: str, source_id: int, new: Rated
) -> None:
    """Store a rating, with the id of the table or the riddle that it came of."""
    await ratings.add(tx, here.id, user_id, game, source_id, **new._asdict())
    if new.matches < PLACEMENT_MATCHES:
        await ratings.note_provisional(tx, here.id, user_id, game, new.matches, new.rating)
    else:
        await ratings.end_provisional(tx, here.id, user_id, game)
        place = (here.id, Leaderboard(game), here.season(now), user_id)
        await standings.note_rating(tx, Tally(*place, round(new.rating), new.matches))


def as_glicko(rated: Rated) -> Rating:
    return Rating(rated.rating, rated.deviation, rated.volatility)
