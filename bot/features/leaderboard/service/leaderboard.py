"""One page of a leaderboard, with the viewer's own row."""

import math
from dataclasses import dataclass

from bot.league.server import Server
from bot.store import players, standings
from bot.store.database import Reader
from bot.store.standings import ALL_TIME, RATINGS, Leaderboard, Scope, Standing

PAGE_SIZE = 10
MOST_PAST_SEASONS = 23
MOST_NAMES_IN_A_TEAM = 3


@dataclass(frozen=True)
class Listing:
    standing: Standing
    names: list[str]
    """A player's, or the first few of a team's."""
    size: int = 1


@dataclass(frozen=True)
class Page:
    board: Leaderboard
    season: int
    number: int
    pages: int
    listings: list[Listing]
    own: Listing | None
    this_season: int
    season_ends_at: int
    past_seasons: list[int]


async def page(
    reader: Reader,
    here: Server,
    now: int,
    user_id: int,
    board: Leaderboard,
    season: int,
    number: int,
) -> Page:
    """The page with that number, from 1, or the nearest one that there is."""
    scope, this_season = Scope(here.id, board, season), here.season(now)
    pages = max(1, math.ceil(await standings.count(reader, scope) / PAGE_SIZE))
    number = min(max(number, 1), pages)
    places = range((number - 1) * PAGE_SIZE + 1, number * PAGE_SIZE + 1)
    rows = await standings.stretch(reader, scope, places)
    own = await standings.of_player(reader, scope, user_id)
    active = await standings.seasons(reader, here.id, board, ALL_TIME, MOST_PAST_SEASONS + 1)
    if active and board in RATINGS:
        active = [*range(this_season, min(active) - 1, -1)]
    return Page(
        board,
        season,
        number,
        pages,
        [await _listing(reader, here.id, board, row) for row in rows],
        own and await _listing(reader, here.id, board, own),
        this_season,
        here.end_of_season(this_season),
        [past for past in active if past < this_season][:MOST_PAST_SEASONS],
    )


async def _listing(
    reader: Reader, server_id: int, board: Leaderboard, standing: Standing
) -> Listing:
    ids = [standing.holder_id]
    if board is Leaderboard.TEAMS:
        ids = await players.members(reader, standing.holder_id)
    names = [await players.name(reader, server_id, id_) for id_ in ids[:MOST_NAMES_IN_A_TEAM]]
    return Listing(standing, names, len(ids))
