"""Keeps the database in one SQLite file, which one bot uses."""

import asyncio
import logging
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path

import aiosqlite
import filelock

from bot.runtime.errors import HostError, StoreError
from bot.store import copying, migrate, upgrade_backups
from bot.store.database import BATCH, Database, Reader, Row, Rows, Transaction

log = logging.getLogger(__name__)

OLDEST = (3, 35)
"""This is the first version with RETURNING."""
BUSY_SECONDS = 10
ERASE_PATIENCE_MILLISECONDS = 250
ERASE_AGAIN_SECONDS = 10

_ADVICE = {
    "SQLITE_FULL": "Free some space on its disk.",
    "SQLITE_IOERR": "Check that its disk is sound, and has space.",
    "SQLITE_BUSY": "Close the other program that is writing to it.",
    "SQLITE_CORRUPT": "Restore a backup, as docs/hosting.md shows.",
}
_OTHERWISE = "Set ODDHAT_DATABASE to an Oddhat database, or to a new file in a writable folder."
_UNAVAILABLE = (*_ADVICE, "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_NOTADB")


def require_recent_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST:
        raise HostError(
            f"Oddhat needs SQLite {OLDEST[0]}.{OLDEST[1]} or newer, and this Python has "
            f"{sqlite3.sqlite_version}.\n"
            "Upgrade the system's SQLite, or use a Python that brings its own, as uv's does."
        )


class _Connection(Reader):
    """A statement that may be slow runs in aiosqlite's thread. A look-up by key runs on the spot,
    since the trip to the thread and back takes many times longer than it does.
    """

    def __init__(self, slow: aiosqlite.Connection, quick: sqlite3.Connection) -> None:
        self.slow, self.quick = slow, quick

    async def rows(self, sql: str, /, **values: object) -> Rows:
        with _telling_if_unavailable():
            return list(await self.slow.execute_fetchall(sql, values))

    async def row(self, sql: str, /, **values: object) -> Row | None:
        with _telling_if_unavailable():
            return next(iter(self.quick.execute(sql, values).fetchall()), None)

    async def tables(self) -> list[str]:
        names = await self.column("SELECT name FROM sqlite_master WHERE type = 'table'")
        return sorted(n for n in names if n != migrate.TABLE and not n.startswith("sqlite_"))


class _Transaction(_Connection, Transaction):
    def __init__(self, slow: aiosqlite.Connection, quick: sqlite3.Connection) -> None:
        _Connection.__init__(self, slow, quick)
        Transaction.__init__(self)

    async def batches(self, table: str) -> AsyncIterator[Rows]:
        async with self.slow.execute(f"SELECT * FROM {table}") as cursor:
            while rows := await cursor.fetchmany(BATCH):
                yield list(rows)

    async def insert(self, table: str, rows: Sequence[Row]) -> None:
        sql = f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})"
        with _telling_if_unavailable():
            await self.slow.executemany(sql, map(tuple, rows))


class Sqlite(Database):
    """Writes take turns on one connection. Reads use others, so they see only committed rows."""

    def __init__(self, path: Path, version: int | None = None) -> None:
        """With a `version`, it is migrated no further than that."""
        self._path, self._version = path, version
        self.backup_stem = path
        self._held = AsyncExitStack()
        self._turn = asyncio.Lock()
        self._group: list[asyncio.Future[None]] = []
        """Each write in the open transaction waits here for its commit."""
        self._committer: asyncio.Task[None] | None = None
        self._must_erase = False
        self._erase_again: asyncio.Handle | None = None

    def __str__(self) -> str:
        return str(self._path)

    async def open(self) -> None:
        with self._explaining():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._claim()
            # Seeds and names will be in it, so a new one is for its owner alone.
            os.close(os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600))
            applied = await self._check()
            if script := migrate.script_for(applied, self._version):
                await self._check_every_page()
            self._writer, self._quick_writer = await self._connect()
            await self._writer.executescript("PRAGMA journal_mode = WAL")
            if script:
                await self._upgrade(script, max(applied, default=0))
            # A crash may have come between a deletion and this.
            await self._erase_log()
        upgrade_backups.delete_old(self.backup_stem)

    async def visit(self) -> None:
        if not self._path.is_file():
            raise HostError(f"There is no database at {self._path}.")
        with self._explaining():
            migrate.script_for(await self._check())
            await self._check_every_page()

    async def close(self) -> None:
        if self._committer is not None:
            await self._committer
        async with self._turn:
            self._stop_erasing()
            await self._held.aclose()

    @asynccontextmanager
    async def write(self, server_id: int) -> AsyncIterator[Transaction]:
        """Writes that arrive together share one commit, and each has a savepoint of its own."""
        async with self._turn:
            tx, is_first = _Transaction(self._writer, self._quick_writer), not self._group
            tx.server_id = server_id
            try:
                await (tx.rows("BEGIN IMMEDIATE") if is_first else tx.run("SAVEPOINT write"))
                yield tx
            except BaseException as error:
                await self._undo(error, is_first=is_first)
                raise
            self._group.append(committed := asyncio.get_running_loop().create_future())
            self._must_erase |= tx.erases
            if is_first:
                # It takes its turn behind the writes that are waiting now.
                self._committer = asyncio.create_task(self._commit())
        await committed
        for callback in tx.after_commit:
            callback()

    async def _undo(self, error: BaseException, *, is_first: bool) -> None:
        # A full disk rolls back the whole transaction, savepoints and all.
        if is_first or not self._writer.in_transaction:
            await self._writer.rollback()
            self._tell_group(error)
        else:
            await self._writer.execute_fetchall("ROLLBACK TO write")

    async def _commit(self) -> None:
        async with self._turn:
            try:
                if self._group:
                    with _telling_if_unavailable():
                        await self._writer.commit()
                if self._must_erase:
                    await self._erase_log()
                self._tell_group(None)
            except Exception as error:  # noqa: BLE001 (every write in the group is told)
                self._tell_group(error)
                await self._writer.rollback()

    async def _erase_log(self) -> None:
        """Empty the -wal file, whose old pages still hold what has been deleted.

        A long read, such as a backup, prevents that. Every write would wait with it, so it gives
        up soon and comes back later.
        """
        self._stop_erasing()
        try:
            await self._writer.executescript(f"PRAGMA busy_timeout = {ERASE_PATIENCE_MILLISECONDS}")
            [(is_blocked, _, _)] = await self._writer.execute_fetchall(
                "PRAGMA wal_checkpoint(TRUNCATE)"
            )
        except sqlite3.Error as error:
            log.warning("Could not empty the database's -wal file: %s", error)
            is_blocked = True
        await self._writer.executescript(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        if is_blocked:
            loop = asyncio.get_running_loop()
            self._erase_again = loop.call_later(ERASE_AGAIN_SECONDS, self._erase_soon)

    def _erase_soon(self) -> None:
        self._must_erase, self._committer = True, asyncio.create_task(self._commit())

    def _stop_erasing(self) -> None:
        self._must_erase = False
        if self._erase_again is not None:
            self._erase_again.cancel()

    def _tell_group(self, error: BaseException | None) -> None:
        waiting, self._group = self._group, []
        for committed in (future for future in waiting if not future.cancelled()):
            if error is None:
                committed.set_result(None)
            else:
                committed.set_exception(StoreError(error))

    async def back_up(self, file: Path) -> None:
        with copying.written_whole(file) as draft:
            await self.reader.rows("VACUUM INTO :file", file=str(draft))

    def _claim(self) -> None:
        """The system lets go of this lock when the process ends, however it ends."""
        try:
            lock = filelock.FileLock(f"{os.path.realpath(self._path)}.lock", blocking=False)
            self._held.enter_context(lock)
        except filelock.Timeout:
            raise HostError(
                f"Another Oddhat is already running on {self._path}. Stop it first.\n"
                "Several processes can share a PostgreSQL database, but not a file."
            ) from None

    async def _check(self) -> list[int]:
        """Returns the migrations that it has had, and writes nothing."""
        (slow, _), (_, quick) = await self._connect(), await self._connect()
        self.reader = _Connection(slow, quick)
        tables = await self.reader.tables()
        has_table = "SELECT 1 FROM sqlite_master WHERE name = :name"
        if await self.reader.row(has_table, name=migrate.TABLE):
            # This finds gross damage, in a time that does not grow with the file.
            for table in tables:
                await self.reader.row(f'SELECT * FROM "{table}" LIMIT 1')
            return await self.reader.column(f"SELECT number FROM {migrate.TABLE}")
        if tables:
            raise HostError(f"{self._path} is another program's database.\n{_OTHERWISE}")
        return []

    async def _check_every_page(self) -> None:
        [verdict] = await self.reader.column("PRAGMA quick_check(1)")
        if verdict != "ok":
            raise HostError(f"The database at {self._path} is damaged. {_ADVICE['SQLITE_CORRUPT']}")

    async def _upgrade(self, script: str, version: int) -> None:
        if version:
            await self._back_up_before_migrating(version)
        try:
            await self._writer.executescript(f"BEGIN IMMEDIATE;\n{script}\nCOMMIT;")
        finally:
            await self._writer.rollback()

    async def _connect(self) -> tuple[aiosqlite.Connection, sqlite3.Connection]:
        """Returns one connection twice: for use in a thread, and for use on the spot."""
        quick = sqlite3.connect(
            self._path, BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        # Or one bad byte would fail every query that meets its row, and be logged with that row.
        quick.text_factory = partial(str, encoding="utf-8", errors="replace")
        slow = await self._held.enter_async_context(aiosqlite.Connection(lambda: quick, BATCH))
        # On macOS, a plain sync leaves the data in the drive's cache.
        await slow.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;")
        # What a player deletes is overwritten, and not left in the file's free pages.
        await slow.executescript("PRAGMA secure_delete = ON")
        return slow, quick

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, StoreError) as error:
            cause = error.__cause__ if isinstance(error, StoreError) else error
            advice = _ADVICE.get(_kind(cause), _OTHERWISE)
            raise HostError(
                f"Oddhat can't use the database at {self._path}: {cause}.\n{advice}"
            ) from error


@contextmanager
def _telling_if_unavailable() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if _kind(error) not in _UNAVAILABLE:
            raise
        raise StoreError(f"{error}. {_ADVICE.get(_kind(error), '')}".strip()) from error


def _kind(error: BaseException | None) -> str:
    """An error's kind is the start of its name, such as SQLITE_IOERR for SQLITE_IOERR_WRITE."""
    return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
