"""Keeps the database in PostgreSQL, which several processes can share. It needs the extra."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

import asyncpg

from bot.runtime.errors import HostError, StoreError
from bot.runtime.shards import Shards
from bot.store import copying, migrate, upgrade_backups
from bot.store.database import (
    BATCH,
    COMMAND_LIST,
    NO_SERVER,
    Database,
    Reader,
    Row,
    Rows,
    Transaction,
)
from bot.store.sqlite import Sqlite

if TYPE_CHECKING:
    Connection = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]

CONNECTIONS = 10
CONNECT_SECONDS = 10
CLAIM_CHECK_SECONDS = 2
CLAIM_SECONDS = 20
"""PostgreSQL drops a claim that has not been renewed for this long."""
COMMAND_SECONDS = 30
"""A command outwaits a claim, so that a process never meets its own when it claims again."""
START_UP_SECONDS = 24 * 60 * 60
"""A migration may take this long, as may waiting for another process to start up."""

_KEEPALIVES = {
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "2",
    "tcp_user_timeout": "20000",
}
"""With these, PostgreSQL notices a machine that has lost power, and frees its locks."""

_NAMED = re.compile(r"(?<![:\w]):([a-z_]+)")
_UNAVAILABLE = (
    OSError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.ReadOnlySQLTransactionError,
)


class _Source(Reader):
    async def tables(self) -> list[str]:
        names = await self.column(
            "SELECT tablename FROM pg_tables WHERE schemaname = current_schema"
        )
        return sorted(set(names) - {migrate.TABLE})

    async def applied(self) -> list[int]:
        if await self.column("SELECT to_regclass(:name)", name=migrate.TABLE) != [None]:
            return await self.column(f"SELECT number FROM {migrate.TABLE}")
        if await self.tables():
            raise HostError("That database holds another program's tables. Give Oddhat its own.")
        return []


class _Pool(_Source):
    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]", ours: str) -> None:
        self._pool, self.ours = pool, ours

    async def rows(self, sql: str, /, **values: object) -> Rows:
        with _telling_if_unavailable():
            async with self._pool.acquire() as connection:
                return await _fetch(connection, sql, values)


class _Transaction(_Source, Transaction):
    def __init__(self, connection: "Connection", ours: str) -> None:
        super().__init__()
        self.connection, self.ours = connection, ours

    async def rows(self, sql: str, /, **values: object) -> Rows:
        return await _fetch(self.connection, sql, values)

    async def batches(self, table: str) -> AsyncIterator[Rows]:
        with _using(self.connection):
            cursor = await self.connection.cursor(f"SELECT * FROM {table}")
            while rows := await cursor.fetch(BATCH):
                yield [tuple(row) for row in rows]

    async def insert(self, table: str, rows: Sequence[Row]) -> None:
        with _using(self.connection):
            await self.connection.copy_records_to_table(table, records=rows)


class Postgres(Database):
    def __init__(self, url: str, shards: Shards, backups: Path) -> None:
        """`backups` is the folder for the one that is made before a migration."""
        self._url, self._shards, self.backup_stem = url, shards, backups / "postgresql"
        self._held = AsyncExitStack()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._claimant: asyncpg.Connection[asyncpg.Record] | None = None
        """This connection's locks claim this process's shards."""
        self._claiming = asyncio.Lock()
        self._ours = Reader.ours
        if shards.ids is not None:
            # As in Shards.serve.
            ids = ", ".join(map(str, shards.ids))
            self._ours = (
                "(CASE WHEN server_id >= 0 THEN server_id >> 22 "
                f"ELSE (-server_id >> 23) * (-server_id % 2) END) % {shards.count} IN ({ids})"
            )

    def __str__(self) -> str:
        """The password is left out."""
        address = urlsplit(self._url)
        return f"postgresql://{address.netloc.rpartition('@')[2]}{address.path}"

    async def open(self) -> None:
        await self.visit()
        with self._explaining():
            self._held.push_async_callback(self._give_up_claim)
            if not await self._claim():
                raise HostError(
                    f"Another Oddhat is already running these shards on {self}.\n"
                    "Stop it first, or give each process its own --shards. If its machine has\n"
                    f"just died, wait {CLAIM_SECONDS} seconds."
                )
            async with self._transaction(_lock(NO_SERVER), START_UP_SECONDS) as tx:
                applied = await tx.applied()
                if script := migrate.script_for(applied):
                    if applied:
                        await self._back_up_before_migrating(max(applied))
                    await tx.connection.execute(script, timeout=START_UP_SECONDS)
        upgrade_backups.delete_old(self.backup_stem)

    async def keep_claim(self) -> None:
        """A restart of PostgreSQL drops every lock, so the claim is made again once it is back."""
        while True:
            await asyncio.sleep(CLAIM_CHECK_SECONDS)
            if self._claimant is None:
                continue
            with suppress(*_UNAVAILABLE, asyncpg.PostgresError, StoreError):
                if not await self._claim():
                    raise HostError(
                        f"Another Oddhat took these shards while {self} was out of reach, so this "
                        "one has stopped.\nRun only one of them, or give each its own --shards."
                    )
                # This renews the claim. A machine that has rebooted says so only when spoken to.
                with _using(self._claimant):
                    await self._claimant.execute(f"SET idle_session_timeout = '{CLAIM_SECONDS}s'")

    async def visit(self) -> None:
        with self._explaining():
            # A bad address shows here. The pool keeps no spare, which it would retry noisily.
            await (await asyncpg.connect(self._url, **_options())).close()
            self._pool = await asyncpg.create_pool(
                self._url, min_size=0, max_size=CONNECTIONS, reset=_keep, **_options()
            )
            # To close it politely would mean waiting for a server that may be out of reach.
            self._held.callback(self._pool.terminate)
            self.reader = reader = _Pool(self._pool, self._ours)
            migrate.script_for(await reader.applied())

    async def close(self) -> None:
        await self._held.aclose()

    @asynccontextmanager
    async def write(self, server_id: int) -> AsyncIterator[Transaction]:
        with _telling_if_unavailable():
            if self._claimant is not None and not await self._claim():
                raise StoreError("another Oddhat has taken these shards")
        # Those who wait here hold no connection, so one busy server cannot use them all.
        turn = self._turns.setdefault(server_id, asyncio.Lock())
        patience = START_UP_SECONDS if server_id == COMMAND_LIST else None
        async with turn, self._transaction(_lock(server_id), patience) as tx:
            tx.server_id = server_id
            yield tx
        for callback in tx.after_commit:
            callback()

    async def back_up(self, file: Path) -> None:
        async with self._transaction("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ") as tx:
            with copying.written_whole(file) as draft:
                target = Sqlite(draft, version=max(await tx.applied(), default=None))
                try:
                    await target.open()
                    await copying.copy(tx, target)
                finally:
                    await target.close()

    @asynccontextmanager
    async def _transaction(
        self, first: str, patience: float | None = None
    ) -> AsyncIterator[_Transaction]:
        with _telling_if_unavailable():
            connection = await self._pool.acquire()
        try:
            with _using(connection):
                await connection.execute(f"BEGIN; {first}", timeout=patience)
            yield _Transaction(connection, self._ours)
            with _using(connection):
                await connection.execute("COMMIT")
        except BaseException:
            # A broken connection has nothing to roll back, and the pool replaces it.
            with suppress(StoreError), _using(connection):
                await connection.execute("ROLLBACK")
            raise
        finally:
            with suppress(*_UNAVAILABLE):
                await self._pool.release(connection)

    async def _claim(self) -> bool:
        """Returns whether this process has its shards. A claim lasts as long as its connection."""
        if self._has_claim():
            return True
        if self._shards.ids is None:
            claims = ["pg_try_advisory_lock(0, -1)"]
        else:
            claims = ["pg_try_advisory_lock_shared(0, -1)"]
            claims += [f"pg_try_advisory_lock(0, {shard})" for shard in self._shards.ids]
        # Connecting comes first, so that in an outage nobody queues behind another's timeout.
        connection = await asyncpg.connect(self._url, **_options())
        try:
            async with self._claiming:
                if not self._has_claim() and await connection.fetchval(
                    f"SELECT {' AND '.join(claims)}"
                ):
                    self._claimant = connection
        finally:
            if self._claimant is not connection:
                connection.terminate()
        return self._has_claim()

    def _has_claim(self) -> bool:
        return self._claimant is not None and not self._claimant.is_closed()

    async def _give_up_claim(self) -> None:
        claimant, self._claimant = self._claimant, None
        if claimant is not None:
            with suppress(*_UNAVAILABLE):
                await claimant.close(timeout=CONNECT_SECONDS)

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, asyncpg.PostgresError, StoreError) as error:
            raise HostError(
                f"Oddhat can't use the database at {self}: {error or 'no answer'}.\n"
                "Check that it is running, and the address and password in ODDHAT_DATABASE."
            ) from None
        except (ValueError, asyncpg.InterfaceError):
            # These errors quote the URL, password and all.
            raise HostError(
                "ODDHAT_DATABASE must look like postgresql://USER:PASSWORD@HOST:PORT/NAME, with "
                "any @ : / or # in the password written as %40 %3A %2F or %23."
            ) from None


def _lock(server_id: int) -> str:
    if server_id in (NO_SERVER, COMMAND_LIST):
        return f"SELECT pg_advisory_xact_lock({server_id})"
    return f"SELECT pg_advisory_xact_lock_shared({NO_SERVER}), pg_advisory_xact_lock({server_id:d})"


def _options() -> dict[str, Any]:
    return {
        "timeout": CONNECT_SECONDS,
        "command_timeout": COMMAND_SECONDS,
        "server_settings": _KEEPALIVES,
    }


async def _fetch(connection: "Connection", sql: str, values: dict[str, object]) -> Rows:
    numbered, names = _numbered(sql)
    with _using(connection):
        found = await connection.fetch(numbered, *(_bound(values[name]) for name in names))
    return [tuple(row) for row in found]


@contextmanager
def _using(connection: "Connection | asyncpg.Connection[asyncpg.Record]") -> Iterator[None]:
    """After a command is given up, asyncpg would wait for ever to hear that it was cancelled."""
    with _telling_if_unavailable():
        try:
            yield
        except (TimeoutError, asyncio.CancelledError):
            with suppress(asyncpg.InterfaceError):
                connection.terminate()
            raise


async def _keep(_: object) -> None:
    """Nothing outlasts a transaction, so a connection needs no reset between uses."""


@cache
def _numbered(sql: str) -> tuple[str, list[str]]:
    names = list(dict.fromkeys(_NAMED.findall(sql)))
    return _NAMED.sub(lambda found: f"${names.index(found[1]) + 1}", sql), names


def _bound(value: object) -> object:
    """PostgreSQL's text cannot hold a NUL."""
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value


@contextmanager
def _telling_if_unavailable() -> Iterator[None]:
    try:
        yield
    except asyncpg.DataError:
        raise
    except _UNAVAILABLE as error:
        raise StoreError(str(error) or type(error).__name__) from error
