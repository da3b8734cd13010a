"""What each subject has in its channel. One task at a time may read and change that."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

from bot.store import boards
from bot.store.boards import Posted, Wanted
from bot.store.database import Database


@dataclass
class Account:
    wanted: Wanted
    posted: Posted
    """Its holder updates this after each request that Discord takes."""


class Ledger:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._unsaved: dict[int, Posted] = {}
        self._unread: set[int] = set()

    def note_change(self, subject_id: int) -> bool:
        """False if an earlier change is still unread, since whoever reads that one gets both."""
        is_first = subject_id not in self._unread
        self._unread.add(subject_id)
        return is_first

    @asynccontextmanager
    async def holding(self, subject_id: int) -> AsyncIterator[Account]:
        """A change is saved even if the block fails, but the next holder need not wait for that."""
        account = before = None
        try:
            async with self._locks.setdefault(subject_id, asyncio.Lock()):
                self._unread.discard(subject_id)
                unsaved = self._unsaved.get(subject_id)
                wanted, saved = await boards.load(self._database.reader, subject_id)
                account, before = Account(wanted, unsaved or saved), unsaved or saved
                try:
                    yield account
                finally:
                    if account.posted != before:
                        self._unsaved[subject_id] = account.posted
        finally:
            if account and account.posted != before:
                await self._save(account.wanted.server_id, subject_id)

    async def _save(self, server_id: int, subject_id: int) -> None:
        """If the database fails, the change stays in memory and goes with the next one."""
        async with self._database.write(server_id) as tx:
            if posted := self._unsaved.get(subject_id):
                await boards.save(tx, subject_id, posted)
        if posted and self._unsaved.get(subject_id) is posted:
            del self._unsaved[subject_id]
