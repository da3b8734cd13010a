"""Finds and closes activities of any kind, through the repositories that features register."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from functools import partial
from typing import cast

from bot.store import activities
from bot.store.database import Reader
from bot.tables.activity import Activity, ActivityT, Closure
from bot.tables.player import Player
from bot.tables.repository import Repository
from bot.tables.serialization import UnreadableError
from bot.tables.service import Tables
from bot.tables.unit_of_work import UnitOfWork
from puzzles import PuzzleError


class Repositories:
    def __init__(self, unit_of_work: UnitOfWork) -> None:
        self._unit_of_work = unit_of_work
        self.by_kind: dict[str, Repository[Activity]] = {}

    def add(self, repository: Repository[ActivityT]) -> None:
        # Each is only ever handed the activities that it loaded.
        self.by_kind[repository.kind] = cast(Repository[Activity], repository)

    async def find(self, reader: Reader, activity_id: int) -> tuple[Repository[Activity], Activity]:
        repository = self.by_kind[await activities.kind_of(reader, activity_id) or Tables.kind]
        return repository, await repository.load(reader, activity_id)

    async def readable(
        self, reader: Reader, activity_ids: Iterable[int]
    ) -> AsyncIterator[tuple[Repository[Activity], Activity]]:
        """Each activity is loaded only when its turn comes. A damaged one is left out."""
        for activity_id in activity_ids:
            try:
                yield await self.find(reader, activity_id)
            except UnreadableError:
                continue

    async def walk_out(self, server_id: int, player: Player, stand_in: Player) -> None:
        """Events go first, so that one does not place or pair the player as their match ends."""
        reader = self._unit_of_work.reader
        still_open = await activities.open_for(reader, server_id, player.id)
        found = [pair async for pair in self.readable(reader, still_open)]
        for repository, activity in sorted(found, key=lambda pair: pair[0].kind == Tables.kind):
            # One that has moved on meanwhile is left to its clock.
            with suppress(PuzzleError):
                await repository.walk_out(activity, player, stand_in)

    async def lose(self, activity: Activity) -> None:
        """Close an activity whose board nobody has come back to."""
        async with self._unit_of_work.database.write(activity.server_id) as tx:
            repository, latest = await self.find(tx, activity.id)
            if latest == activity:
                await repository.close(tx, latest, Closure.UNSEEN)

    async def lose_channel(self, server_id: int, channel_id: int | None) -> None:
        """Close all that is open in a channel or, with None, in a whole server."""
        if not await activities.open_in(self._unit_of_work.reader, server_id, channel_id):
            return
        async with self._unit_of_work.database.write(server_id) as tx:
            still_open = partial(activities.open_in, tx, server_id, channel_id)
            async for repository, activity in self.readable(tx, await still_open()):
                # An event and its tables close one another.
                if activity.is_open:
                    await repository.close(tx, activity, Closure.CHANNEL_GONE)
            for damaged_id in await still_open():
                await activities.set_aside(tx, damaged_id)
