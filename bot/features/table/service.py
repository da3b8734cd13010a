"""Finds the finished games that a player may replay."""

from dataclasses import dataclass
from functools import partial

from bot.store import activities, players
from bot.tables import game_record
from bot.tables.player import DMS, Press
from bot.tables.service import Tables
from bot.tables.table import Phase, Table
from puzzles import PuzzleError

MOST_NAMESAKES = 10


@dataclass(frozen=True)
class Replays:
    tables: Tables

    async def search(self, press: Press, name: str, most: int) -> list[Table]:
        """The latest games of those whose name holds this text or, with none, of the server."""
        reader = self.tables.unit_of_work.reader
        if press.server_id == DMS:
            # All DMs share one server's number, so there the list is only one's own games.
            found = await activities.finished_by(reader, DMS, [press.player.id], most)
        elif name:
            named = await players.matching(reader, press.server_id, name, MOST_NAMESAKES)
            found = await activities.finished_by(reader, press.server_id, named, most)
        else:
            found = await activities.finished(reader, press.server_id, most)
        return await self.tables.get_readable(found)

    async def get(self, press: Press, table_id: int) -> Table:
        table = await self.tables.get(table_id)
        is_here = table.server_id == press.server_id and (
            table.server_id != DMS or table.host_id == press.player.id
        )
        if not is_here or table.phase is not Phase.FINISHED:
            raise PuzzleError("That isn't a finished game from here. `/replay` lists them.")
        return table

    async def record_of(self, table: Table) -> str:
        return await self.tables.unit_of_work.think(partial(game_record.export, table))
