"""Says what the store needs of a database. sqlite.py and postgres.py supply it."""

import asyncio
import copy
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Any, Self

from bot.store import upgrade_backups

log = logging.getLogger(__name__)

NO_SERVER = -1
"""A write under this id may touch many servers' rows, and runs while no other write does."""

COMMAND_LIST = -2
"""Processes take turns under this id to sync the slash commands, which holds up no server."""

BATCH = 5000

Row = Any
"""Only the SQL knows the types of a row's columns."""
Rows = list[Row]


class Reader(ABC):
    ours = "1 = 1"
    """This condition on `server_id` holds for the servers that this process serves."""
    server_id = NO_SERVER
    """A reader serves one server. Only the bot's own work, such as publishing, names none."""
    channel_id: int | None = None
    """A reader that serves a press knows the press's channel."""

    def within(self, server_id: int, channel_id: int) -> Self:
        scoped = copy.copy(self)
        scoped.server_id, scoped.channel_id = server_id, channel_id
        return scoped

    @abstractmethod
    async def rows(self, sql: str, /, **values: object) -> Rows:
        """Values are named in the SQL as :name."""

    @abstractmethod
    async def tables(self) -> list[str]:
        """Lists the tables that hold data, each of which has a `server_id`."""

    async def row(self, sql: str, /, **values: object) -> Row | None:
        """Looks up one row by its key. Whatever may read many rows goes through `rows`."""
        return next(iter(await self.rows(sql, **values)), None)

    async def column(self, sql: str, /, **values: object) -> Rows:
        return [row[0] for row in await self.rows(sql, **values)]


class Transaction(Reader):
    def __init__(self) -> None:
        self.after_commit: list[Callable[[], object]] = []
        self.erases = False
        """A writer sets this if no copy of what it deletes may stay in the database's own log."""

    async def run(self, sql: str, /, **values: object) -> None:
        """Changes one row by its key. Whatever may change many rows goes through `rows`."""
        await self.row(sql, **values)

    @abstractmethod
    def batches(self, table: str) -> AsyncIterator[Rows]:
        """Yields all of a table's rows, a few thousand at a time."""

    @abstractmethod
    async def insert(self, table: str, rows: Sequence[Row]) -> None: ...


class Database(ABC):
    """The reader sees only what has been committed."""

    reader: Reader
    backup_stem: Path
    """The path of the backup before a migration begins with this."""

    @abstractmethod
    async def open(self) -> None:
        """Claim it for this bot, and bring it up to date. A HostError says why not."""

    async def keep_claim(self) -> None:
        """Runs beside the bot. It ends only with a HostError, if another bot takes the claim."""
        await asyncio.Event().wait()

    @abstractmethod
    async def visit(self) -> None:
        """Open an existing one to read it, beside any bot that is running on it."""

    @abstractmethod
    async def close(self) -> None:
        """Closing is safe even if the database was never opened."""

    @abstractmethod
    def write(self, server_id: int) -> AbstractAsyncContextManager[Transaction]:
        """Commit everything that the block does or, if it raises, nothing.

        A server's writes take turns, since its games share ratings and brackets.
        """

    @abstractmethod
    async def back_up(self, file: Path) -> None:
        """Copy it, as it is at one moment, to a new SQLite file."""

    async def _back_up_before_migrating(self, version: int) -> None:
        self.backup_stem.parent.mkdir(parents=True, exist_ok=True)
        await self.back_up(backup := upgrade_backups.path(self.backup_stem, version))
        log.info("Migrating the database. A backup is at %s, and is kept for a week", backup)
