"""Loads and saves which messages show each activity, with a lock for each activity."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from bot.store import boards
from bot.store.boards import Posted, Wanted
from bot.store.database import Database


@dataclass
class BoardState:
    wanted: Wanted
    posted: Posted
    """Its holder updates this after each request that Discord takes."""


class BusyError(Exception):
    """Another task is still waiting for Discord."""


class BoardStates:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._unsaved: dict[int, Posted] = {}
        self._unread: set[int] = set()

    def note_change(self, activity_id: int) -> bool:
        """Returns False if an earlier change is unread, since whoever reads that one gets both."""
        is_first = activity_id not in self._unread
        self._unread.add(activity_id)
        return is_first

    def has_unread_change(self, activity_id: int) -> bool:
        return activity_id in self._unread

    async def peek(self, activity_id: int) -> BoardState:
        """It takes no lock, so a request that is under way may be about to change the state."""
        unsaved = self._unsaved.get(activity_id)
        wanted, saved = await boards.load(self._database.reader, activity_id)
        return BoardState(wanted, unsaved or saved)

    @asynccontextmanager
    async def holding(
        self, activity_id: int, patience: float | None = None
    ) -> AsyncIterator[BoardState]:
        """A change is saved even if the block fails, but the next holder need not wait for that."""
        lock = self._locks.setdefault(activity_id, asyncio.Lock())
        try:
            async with asyncio.timeout(patience):
                await lock.acquire()
        except TimeoutError:
            raise BusyError from None
        state = before = None
        try:
            self._unread.discard(activity_id)
            state = await self.peek(activity_id)
            before = state.posted
            yield state
        finally:
            lock.release()
            if state and state.posted != before:
                self._unsaved[activity_id] = state.posted
                await self._save(state.wanted.server_id, activity_id)

    async def flush(self, server_id: int, activity_id: int) -> None:
        if activity_id in self._unsaved:
            await self._save(server_id, activity_id)

    async def _save(self, server_id: int, activity_id: int) -> None:
        """If the database fails, the change stays in memory and goes with the next one."""
        async with self._database.write(server_id) as tx:
            if posted := self._unsaved.get(activity_id):
                await boards.save(tx, activity_id, posted)
        if posted and self._unsaved.get(activity_id) is posted:
            del self._unsaved[activity_id]
