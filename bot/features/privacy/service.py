"""Exports or deletes one person's data, in every server."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.features.privacy import readable
from bot.league import ratings, servers
from bot.league.personal_data import DAMAGED, PersonalData
from bot.store import activities, personal
from bot.store.database import Row, Rows, Transaction
from bot.tables import random_ids
from bot.tables.player import Player
from bot.tables.repositories import Repositories
from bot.tables.serialization import UnreadableError
from bot.tables.unit_of_work import UnitOfWork

ACTIVITIES_AT_A_TIME = 100
"""One transaction or one step of an export takes this many, so other games never wait long."""


@dataclass(frozen=True)
class Privacy:
    unit_of_work: UnitOfWork
    repositories: Repositories
    features: Sequence[PersonalData]

    async def export(self, user_id: int) -> dict[str, object]:
        """An export holds no secret: no seed, nor another person's move or plan."""
        reader, by_server = self.unit_of_work.reader, {}
        for server_id in await personal.servers_of(reader, user_id):
            stored = await personal.rows_of(reader, server_id, user_id)
            kept = await asyncio.to_thread(_readable, stored)
            for feature in self.features:
                kept |= await feature.export(reader, server_id, user_id)
            named_in = await personal.activities_of(reader, server_id, user_id)
            kept["games"] = await self._games(named_in, user_id)
            by_server[str(server_id or "direct messages")] = kept
        return {"user_id": str(user_id), "servers": by_server}

    async def delete(self, player: Player) -> None:
        """If a deletion is cut short, asking again finishes it."""
        for server_id in await personal.servers_of(self.unit_of_work.reader, player.id):
            stand_in, is_done = Player(-random_ids.new_id(), ""), False
            await self.repositories.walk_out(server_id, player, stand_in)
            while not is_done:
                async with self.unit_of_work.database.write(server_id) as tx:
                    is_done = await self._delete_some(tx, server_id, player, stand_in)

    async def _games(self, named_in: Rows, user_id: int) -> list[dict[str, object]]:
        """Decoding is most of an export's work, so it is done in a thread."""
        games: list[dict[str, object]] = []
        for start in range(0, len(named_in), ACTIVITIES_AT_A_TIME):
            rows = named_in[start : start + ACTIVITIES_AT_A_TIME]
            stored = await activities.load_all(self.unit_of_work.reader, (row[0] for row in rows))
            parts = (self._own_part(r, *stored[r[0]], user_id) for r in rows if r[0] in stored)
            await asyncio.to_thread(games.extend, parts)
        return games

    def _own_part(
        self, row: Row, record: str, due_at: int | None, user_id: int
    ) -> dict[str, object]:
        activity_id, kind, channel_id, host_id, is_open, finished_at, board_id, pinged = row
        outline = {
            "id": str(activity_id),
            "kind": kind,
            "channel_id": str(channel_id),
            "board_posted_at": readable.when_posted(board_id),
            "finished_at": readable.moment(finished_at),
            "is_open": bool(is_open),
            "is_host": host_id == user_id,
            "is_pinged": str(user_id) in (pinged or "").split(),
        }
        repository = self.repositories.by_kind[kind]
        try:
            activity = repository.from_record(record, due_at)
        except UnreadableError:
            return outline | {"note": DAMAGED}
        name = next((player.name for player in activity.players if player.id == user_id), "")
        return outline | {"name": name} | repository.own_part(activity, user_id)

    async def _delete_some(
        self, tx: Transaction, server_id: int, player: Player, stand_in: Player
    ) -> bool:
        """Returns whether that was the last of their data in this server."""
        named_in = await activities.naming(tx, server_id, player.id, ACTIVITIES_AT_A_TIME + 1)
        for activity_id in named_in[:ACTIVITIES_AT_A_TIME]:
            try:
                repository, activity = await self.repositories.find(tx, activity_id)
            except UnreadableError:
                # Their name can't be picked out of it, so all of it goes.
                await activities.delete(tx, activity_id)
            else:
                await repository.remove_player(tx, activity, player, stand_in)
        if len(named_in) > ACTIVITIES_AT_A_TIME:
            return False
        await personal.delete_person(tx, server_id, player.id, stand_in.id)
        here = await servers.load(tx, server_id)
        for feature in self.features:
            await feature.forget(tx, here, player.id)
        # Today's meetings stay until midnight, or deleting would reset a pair's limit.
        await ratings.forget_meetings(self.unit_of_work, tx, here)
        return True


def _readable(stored: Mapping[str, Iterable[Mapping[str, object]]]) -> dict[str, object]:
    return {name: [*map(readable.row, rows)] for name, rows in stored.items()}
