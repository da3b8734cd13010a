"""A database for one test, as a file or in PostgreSQL, and a way to look inside it."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import asyncpg
import pytest

from bot.hosting import databases
from bot.hosting.config_schema import Settings

POSTGRES = os.environ.get("TEST_POSTGRES")

needs_postgres = pytest.mark.skipif(
    not POSTGRES, reason="TEST_POSTGRES names no server. `make test-postgres` starts one"
)
on_both = pytest.mark.parametrize(
    "store", ["sqlite", pytest.param("postgres", marks=needs_postgres)], indirect=True
)
on_postgres = pytest.mark.parametrize(
    "store", [pytest.param("postgres", marks=needs_postgres)], indirect=True
)


class Store:
    def __init__(self, setting):
        self.setting = str(setting)

    def database(self):
        return databases.database_of(Settings(database=self.setting))

    @property
    def everything(self):
        return {
            table: sorted(self.rows(f"SELECT * FROM {table}"), key=repr) for table in self.tables
        }


class FileStore(Store):
    @property
    def path(self):
        return Path(self.setting)

    @property
    def on_disk(self):
        """Read by another process, since closing a file drops this one's locks on it."""
        cat = "import sys; [sys.stdout.buffer.write(open(n, 'rb').read()) for n in sys.argv[1:]]"
        files = self.setting, f"{self.setting}-wal"
        return subprocess.check_output([sys.executable, "-Sc", cat, *files])

    @property
    def tables(self):
        return [
            name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]

    def rows(self, sql, *values):
        with closing(sqlite3.connect(self.setting)) as connection, connection:
            return connection.execute(sql, values).fetchall()

    @contextmanager
    def locked(self):
        with closing(sqlite3.connect(self.setting)) as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


class PostgresStore(Store):
    @classmethod
    def empty(cls, server=POSTGRES):
        """Each test process has a database of its own, since locks span a database."""
        name, admin = f"test_{os.environ.get('PYTEST_XDIST_WORKER', 'main')}", cls(server)
        if not admin.rows("SELECT 1 FROM pg_database WHERE datname = ?", name):
            admin.rows(f"CREATE DATABASE {name}")
        store = cls(f"{server.rpartition('/')[0]}/{name}")
        store.rows("DO $$ BEGIN DROP SCHEMA public CASCADE; CREATE SCHEMA public; END $$")
        return store

    @property
    def tables(self):
        return [
            n for (n,) in self.rows("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        ]

    def rows(self, sql, *values):
        places = count(1)
        numbered = re.sub(r"\?", lambda _: f"${next(places)}", sql)

        async def fetch():
            connection = await asyncpg.connect(self.setting)
            try:
                return [tuple(row) for row in await connection.fetch(numbered, *values)]
            finally:
                await connection.close()

        # On a loop of its own, so that a test can look without awaiting.
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, fetch()).result()

    @contextmanager
    def locked(self):
        with ThreadPoolExecutor(1) as thread, closing(asyncio.new_event_loop()) as loop:

            def run(work):
                return thread.submit(loop.run_until_complete, work).result()

            connection = run(asyncpg.connect(self.setting, loop=loop))
            run(connection.execute("BEGIN; LOCK subjects IN EXCLUSIVE MODE"))
            try:
                yield
            finally:
                run(connection.close())
