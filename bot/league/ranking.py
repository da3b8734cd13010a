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
        return await standings.count(self.reader, self._scope)

    async def stretch(self, places: range) -> list[Standing]:
        return [Standing(*row) for row in await standings.stretch(self.reader, self._scope, places)]

    async def up_to_rank(self, rank: int) -> list[Standing]:
        return [
            Standing(*row) for row in await standings.up_to_rank(self.reader, self._scope, rank)
        ]

    async def of_player(self, user_id: int) -> Standing | None:
        """On the teams' board, their best team."""
        find = standings.of_teams_with if self.board is Leaderboard.TEAMS else standings.of_holder
        rows = await find(self.reader, self._scope, user_id)
        return Standing(*rows[0]) if rows else None

    @property
    def _scope(self) -> Scope:
        carries_over = self.board in RATINGS and self.season != ALL_TIME
        return Scope(self.server_id, self.board, self.season, carries_over)
