"""Awards season points, within their daily limits."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from bot.league import servers
from bot.league.rules import MOST_FOR_MATCHES, Leaderboard, points_for_rank
from bot.league.server import Server
from bot.league.servers import wake_at_midnight
from bot.store import seasons, standings
from bot.store.database import Transaction
from bot.store.standings import Tally
from bot.tables import places
from bot.tables.player import Player
from bot.tables.unit_of_work import UnitOfWork


class Source(StrEnum):
    DAILY = "daily"
    MATCH = "match"
    EVENT = "event"


async def award(
    unit_of_work: UnitOfWork,
    tx: Transaction,
    here: Server,
    player: Player,
    source: Source,
    points: int,
) -> int:
    """Returns the points that were given."""
    now = unit_of_work.clock()
    day = here.day(now)
    if source is Source.MATCH:
        so_far = await seasons.points_on(tx, here.id, player.id, day, source)
        points = min(points, MOST_FOR_MATCHES - so_far)
    if points <= 0 or not places.has_league(here.id) or not player.is_known:
        return 0
    await seasons.add_points(tx, here.id, player.id, day, source, points)
    await standings.add(tx, Tally(here.id, Leaderboard.POINTS, here.season(now), player.id, points))
    await wake_at_midnight(unit_of_work, tx, here)
    return points


async def award_event(
    unit_of_work: UnitOfWork,
    tx: Transaction,
    server_id: int,
    ranks: Sequence[tuple[int, Iterable[Player]]],
) -> None:
    """Pay each team or player who played in an official event, by their rank."""
    here = await servers.load(tx, server_id)
    for rank, players in ranks:
        for player in players:
            await award(unit_of_work, tx, here, player, Source.EVENT, points_for_rank(rank))
