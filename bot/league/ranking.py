"""Reads one of a server's leaderboards, for one season."""

from dataclasses import dataclass

from bot.league.rules import ALL_TIME, RATINGS, Leaderboard, Standing
from bot.store import standings
from bot.store.database import Reader
from bot.store.standings import Scope


@dataclass(frozen=True)
class Ranking:
    reader: Reader
    server_id: int
    board: Leaderboard
    season: int

    async def count(self) -> int:
        return await standings.count(self.reader, await self._scope())

    async def stretch(self, places: range) -> list[Standing]:
        rows = await standings.stretch(self.reader, await self._scope(), places)
        return [Standing(*row) for row in rows]

    async def up_to_rank(self, rank: int) -> list[Standing]:
        rows = await standings.up_to_rank(self.reader, await self._scope(), rank)
        return [Standing(*row) for row in rows]

    async def of_player(self, user_id: int) -> Standing | None:
        """On the teams' board, a player stands for their best team."""
        find = standings.of_best_team if self.board is Leaderboard.TEAMS else standings.of_holder
        row = await find(self.reader, await self._scope(), user_id)
        return Standing(*row) if row else None

    async def _scope(self) -> Scope:
        """In a season with no rated match, the ratings of the last one stand."""
        scope = Scope(self.server_id, self.board, self.season)
        if self.board not in RATINGS or self.season == ALL_TIME:
            return scope
        latest = await standings.latest_season(self.reader, scope)
        return scope._replace(season=latest or self.season)
