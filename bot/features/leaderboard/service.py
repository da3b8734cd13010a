"""Reads a page of a leaderboard, and a player's profile."""

import math
from collections.abc import Mapping

from bot.features.leaderboard.rules import Line, Listing, Page, Profile
from bot.features.strategy.service.ladder_progress import LadderProgress
from bot.league import ratings, streaks
from bot.league.ranking import Ranking
from bot.league.rules import ALL_TIME, RATINGS, Leaderboard, Standing, Title
from bot.league.server import Server
from bot.store import activities, players, rivalries, seasons, standings
from bot.tables.player import Player
from bot.tables.service import Tables

PAGE_SIZE = 10
MOST_PAST_SEASONS = 23
MOST_NAMES_IN_A_TEAM = 3
PLOTTED_MATCHES = 50
RECENT_GAMES = 5
MOST_IN_A_SHEET = 50_000
"""This keeps the file under Discord's limit."""


class Leaderboards:
    def __init__(self, tables: Tables, ladder: LadderProgress) -> None:
        self._tables, self._unit_of_work = tables, tables.unit_of_work
        self.ladder = ladder

    async def page(
        self, here: Server, user_id: int, board: Leaderboard, season: int | None, number: int
    ) -> Page:
        """Return the nearest page to that number, counting from 1. With no season, use this one."""
        reader, this_season = self._unit_of_work.reader, here.season(self._unit_of_work.clock())
        ranking = Ranking(reader, here.id, board, this_season if season is None else season)
        pages = max(1, math.ceil(await ranking.count() / PAGE_SIZE))
        number = min(max(number, 1), pages)
        rows = await ranking.stretch(range((number - 1) * PAGE_SIZE + 1, number * PAGE_SIZE + 1))
        own = await ranking.of_player(user_id)
        active = await standings.seasons(reader, here.id, board, ALL_TIME, MOST_PAST_SEASONS + 1)
        if active and board in RATINGS:
            active = [*range(this_season, min(active) - 1, -1)]
        provisional = []
        if board in RATINGS and number == pages and ranking.season == this_season:
            newest = await ratings.provisional(reader, here.id, board, PAGE_SIZE)
            provisional = [await _listing(ranking, standing) for standing in newest]
        return Page(
            board,
            ranking.season,
            number,
            pages,
            [await _listing(ranking, row) for row in rows],
            own and await _listing(ranking, own),
            this_season,
            here.end_of_season(this_season),
            [past for past in active if past < this_season][:MOST_PAST_SEASONS],
            provisional,
        )

    async def whole(self, here: Server, board: Leaderboard, season: int) -> list[Line]:
        reader = self._unit_of_work.reader
        ranking = Ranking(reader, here.id, board, season)
        rows = await ranking.stretch(range(1, MOST_IN_A_SHEET + 1))
        if board in RATINGS and season == here.season(self._unit_of_work.clock()):
            rows += await ratings.provisional(reader, here.id, board, MOST_IN_A_SHEET - len(rows))
        names, lines = await players.names(reader, here.id), []
        for row in rows:
            ids = await _holders(ranking, row)
            lines.append(Line(row, [Player(id_, names.get(id_, "")) for id_ in ids]))
        return lines

    async def first_with_something(self, here: Server) -> Leaderboard:
        reader, this_season = self._unit_of_work.reader, here.season(self._unit_of_work.clock())
        for board in Leaderboard:
            if await standings.seasons(reader, here.id, board, this_season - 1, 1) or (
                board in RATINGS and await ratings.provisional(reader, here.id, board, 1)
            ):
                return board
        return Leaderboard.POINTS

    async def profile(self, here: Server, player: Player, viewer_id: int) -> Profile:
        reader, now = self._unit_of_work.reader, self._unit_of_work.clock()
        who = (here.id, player.id)
        histories = {
            board: await ratings.history(reader, *who, board, PLOTTED_MATCHES) for board in RATINGS
        }
        spans = dict.fromkeys((*RATINGS, Leaderboard.POINTS), here.season(now))
        spans[Leaderboard.WINS] = ALL_TIME
        recent = await activities.finished_by(reader, here.id, [player.id], RECENT_GAMES)
        is_own = viewer_id == player.id
        return Profile(
            player,
            {board: history for board, history in histories.items() if history},
            {
                board: await Ranking(reader, here.id, board, season).of_player(player.id)
                for board, season in spans.items()
            },
            await streaks.of_days(reader, here, player.id, now),
            await streaks.of_wins(reader, here, player.id),
            sum(best.earned for best in (await self.ladder.of_player(*who)).best.values()),
            [Title(*row) for row in await seasons.titles(reader, *who)],
            None if is_own else await rivalries.between(reader, here.id, viewer_id, player.id),
            await self._tables.get_readable(recent),
        )

    async def rename(self, here: Server, names: Mapping[int, str]) -> None:
        async with self._unit_of_work.database.write(here.id) as tx:
            for user_id, name in names.items():
                await players.rename(tx, here.id, user_id, name)


async def _holders(ranking: Ranking, standing: Standing) -> list[int]:
    if ranking.board is Leaderboard.TEAMS:
        return await players.members(ranking.reader, standing.holder_id)
    return [standing.holder_id]


async def _listing(ranking: Ranking, standing: Standing) -> Listing:
    reader, ids = ranking.reader, await _holders(ranking, standing)
    shown = ids[:MOST_NAMES_IN_A_TEAM]
    names = {id_: await players.name(reader, ranking.server_id, id_) for id_ in shown}
    return Listing(standing, names, len(ids))
