"""Season points: what earns them, and their limits."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from bot.league.server import Server, wake_at_midnight
from bot.store import seasons, standings
from bot.store.database import Transaction
from bot.store.standings import Leaderboard, Tally
from bot.tables.player import DMS, Player
from bot.tables.unit_of_work import UnitOfWork
from puzzles.game import Outcome

FOR_A_RIGHT_ANSWER = 1
FOR_A_MATCH = {Outcome.WIN: 2, Outcome.DRAW: 1, Outcome.LOSS: 0}
MOST_FOR_MATCHES = 6
"""In a day."""
FOR_A_PLACE = {1: 10, 2: 6, 3: 4}
FOR_TAKING_PART = 2
FEWEST_ENTRANTS = 3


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
    if points <= 0 or here.id == DMS or not player.is_known:
        return 0
    await seasons.add_points(tx, here.id, player.id, day, source, points)
    await standings.add(tx, Tally(here.id, Leaderboard.POINTS, here.season(now), player.id, points))
    await wake_at_midnight(unit_of_work, tx, here)
    return points


def for_rank(rank: int) -> int:
    return FOR_A_PLACE.get(rank, FOR_TAKING_PART)


async def award_event(
    unit_of_work: UnitOfWork,
    tx: Transaction,
    here: Server,
    ranks: Sequence[tuple[int, Iterable[Player]]],
) -> None:
    """For an official contest or tournament: the rank of each team or player who played."""
    for rank, players in ranks:
        for player in players:
            await award(unit_of_work, tx, here, player, Source.EVENT, for_rank(rank))
