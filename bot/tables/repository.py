"""Loads and saves one kind of activity, with its deadline and the mark that redraws its board."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Generic

from bot.store import activities, boards, deadlines, players
from bot.store.activities import Stored
from bot.store.database import NO_SERVER, Reader, Transaction
from bot.store.deadlines import Deadline
from bot.tables import places, serialization
from bot.tables.activity import Activity, ActivityT, Closure
from bot.tables.clock_holds import BOARD
from bot.tables.player import Player, Press
from bot.tables.scheduler import Due
from bot.tables.serialization import UnreadableError
from bot.tables.unit_of_work import UnitOfWork
from puzzles.language import _


class Repository(ABC, Generic[ActivityT]):
    """Loads and saves the activities of one kind."""

    kind: str
    activity_type: type[ActivityT]
    is_listed_widely = True
    """If this is false, /games lists such an activity only in its own thread."""

    def __init__(self, unit_of_work: UnitOfWork) -> None:
        self.unit_of_work = unit_of_work

    @abstractmethod
    async def on_deadline(self, due: Due) -> None: ...

    @abstractmethod
    async def close(self, tx: Transaction, activity: ActivityT, why: Closure) -> None:
        """End an open activity early, with no result."""

    async def get(self, activity_id: int, press: Press) -> ActivityT:
        reader = self.unit_of_work.reader.within(press.server_id, press.channel_id)
        return await self.load(reader, activity_id)

    async def get_readable(self, activity_ids: Iterable[int]) -> list[ActivityT]:
        """The ids must be from a server's own lists and records, and never from a press."""
        found = []
        for activity_id in activity_ids:
            with suppress(UnreadableError):
                found.append(await self.load(self.unit_of_work.reader, activity_id))
        return found

    async def get_if_readable(self, activity_id: int | None) -> ActivityT | None:
        return next(iter(await self.get_readable([activity_id] if activity_id else [])), None)

    async def load(self, reader: Reader, activity_id: int) -> ActivityT:
        row = await activities.load(reader, self.kind, activity_id)
        activity = self._decode(*row) if row else None
        if activity is None or not _may_see(reader, activity):
            # A damaged one goes with a player's data, though its event or tables may remain.
            raise UnreadableError(_("I can't find that game. `/help` starts a new one."))
        return activity

    def from_record(self, record: str, due_at: int | None) -> ActivityT:
        """This is safe to call in a thread."""
        return self._decode(record, due_at)

    @asynccontextmanager
    async def changing(
        self, press: Press, activity_id: int
    ) -> AsyncIterator[tuple[Transaction, ActivityT]]:
        """Load an activity in the press's transaction. Its deadline waits until that has ended."""
        with self.unit_of_work.scheduler.in_time(activity_id):
            async with self.unit_of_work.handling(press) as tx:
                yield tx, await self.load(tx, activity_id)

    async def act(
        self,
        press: Press,
        activity_id: int,
        step: Callable[[ActivityT, Player], ActivityT],
        *,
        redraw: bool = True,
    ) -> ActivityT:
        """Apply a pure step, and store any change. A private change need not `redraw` the board."""
        async with self.changing(press, activity_id) as (tx, before):
            if (activity := step(before, press.player)) != before:
                await (self.save if redraw else self.write)(tx, activity, before)
            return activity

    async def save(
        self, tx: Transaction, activity: ActivityT, before: ActivityT | None
    ) -> ActivityT:
        """Store a change and its deadline, and mark the board. A new activity has no `before`."""
        await self.write(tx, activity, before)
        if activity.due_at is None:
            await deadlines.remove(tx, self.kind, activity.id)
        elif before is None or activity.due_at != before.due_at:
            deadline = Deadline(self.kind, activity.id, activity.server_id, activity.due_at)
            scheduler = self.unit_of_work.scheduler
            await scheduler.set(tx, deadline)
            tx.after_commit.append(lambda: scheduler.holds.begin(activity.id, BOARD))
        await self.mark(tx, activity)
        return activity

    async def mark(self, tx: Transaction, activity: ActivityT, *, anew: bool = False) -> None:
        await boards.mark(tx, activity.id, activity.server_id, anew=anew)
        tx.after_commit.append(lambda: self.unit_of_work.on_change(activity.server_id, activity.id))

    async def write(self, tx: Transaction, activity: ActivityT, before: ActivityT | None) -> None:
        """Store the record alone, for a change that nobody need see."""
        place = (activity.id, self.kind, activity.server_id, activity.channel_id)
        await activities.save(
            tx, Stored(*place, activity.host_id, activity.is_open, self._encode(activity))
        )
        names = {player.id: player.name for player in activity.players if player.is_known}
        seated = {player.id for player in before.players} if before else set()
        for user_id in seated - {player.id for player in activity.players}:
            await activities.unseat(tx, activity.id, user_id)
        for user_id in names.keys() - seated:
            await activities.seat(tx, activity.id, activity.server_id, user_id)
            await players.note_name(tx, activity.server_id, user_id, names[user_id])

    def own_part(self, activity: ActivityT, user_id: int) -> dict[str, object]:
        """Say what one person did in the activity, for their export."""
        return {}

    async def walk_out(self, activity: ActivityT, player: Player, stand_in: Player) -> None:
        """Take someone who is deleting their data out of an open activity, so that nobody waits."""
        async with self.unit_of_work.database.write(activity.server_id) as tx:
            await self.remove_player(tx, await self.load(tx, activity.id), player, stand_in)

    async def remove_player(
        self, tx: Transaction, activity: ActivityT, player: Player, stand_in: Player
    ) -> None:
        store = self.save if activity.is_open else self.write
        await store(tx, activity.with_stand_in(player.id, stand_in), activity)

    def _encode(self, activity: ActivityT) -> str:
        return serialization.encode_plain(activity)

    def _decode(self, record: str, due_at: int | None) -> ActivityT:
        return serialization.decode_plain(self.activity_type, record, due_at)


def _may_see(reader: Reader, activity: Activity) -> bool:
    if reader.server_id == activity.server_id == places.DMS:
        return reader.channel_id in (None, activity.channel_id)
    return reader.server_id == NO_SERVER or places.is_same(reader.server_id, activity.server_id)
