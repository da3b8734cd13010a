"""Finds the finished games that a player may replay."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.store import activities, players
from bot.tables import game_record
from bot.tables.places import DMS
from bot.tables.player import Press
from bot.tables.service import Tables
from bot.tables.table import Phase, Table
from puzzles import PuzzleError
from puzzles.language import _

MOST_NAMESAKES = 10
MOST_SEARCHED = 2000
"""This many of a server's latest tables are searched by their game."""

_MENTION = re.compile("<@!?([0-9]{1,19})>")


@dataclass(frozen=True)
class Replays:
    tables: Tables

    async def search(
        self, press: Press, typed: str, games: Sequence[str], most: int
    ) -> list[tuple[Table, int]]:
        """Find the latest tables of these games or of the player typed, and when each ended."""
        reader, server_id = self.tables.unit_of_work.reader, press.server_id
        if server_id == DMS:
            # All DMs share one server's number, so there the list is only one's own games.
            found = await activities.finished_by(reader, DMS, [press.player.id], most)
        elif typed:
            found = await activities.finished_by(
                reader, server_id, await self._players(server_id, typed), most
            )
            if games:
                found += await activities.finished_games(
                    reader, server_id, games, most, among=MOST_SEARCHED
                )
        else:
            found = await activities.finished(reader, server_id, most)
        ended = await activities.finish_times(reader, found)
        newest = sorted(ended, key=lambda table_id: (ended[table_id], table_id), reverse=True)
        rows = [(table, ended[table.id]) for table in await self.tables.get_readable(newest[:most])]
        if server_id == DMS and games:
            return [(table, end) for table, end in rows if table.game.name in games]
        return rows

    async def _players(self, server_id: int, typed: str) -> list[int]:
        if mention := _MENTION.fullmatch(typed):
            return [int(mention[1])] if int(mention[1]) < 2**63 else []
        reader, name = self.tables.unit_of_work.reader, typed.removeprefix("@") or typed
        return await players.matching(reader, server_id, name, MOST_NAMESAKES)

    async def get(self, press: Press, table_id: int) -> Table:
        table = await self.tables.get(table_id, press)
        if table.phase is not Phase.FINISHED:
            raise PuzzleError(_("That isn't a finished game from here. `/replay` lists them."))
        return table

    async def record_of(self, table: Table) -> str:
        return await self.tables.unit_of_work.think(partial(game_record.export, table))
