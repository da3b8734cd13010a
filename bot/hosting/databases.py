"""Chooses the database that the settings name."""

import importlib.util
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.hosting.config_schema import Settings, data_folder
from bot.runtime.errors import HostError, StoreError
from bot.store.database import Database
from bot.store.sqlite import Sqlite, require_recent_version


def database_of(settings: Settings) -> Database:
    if isinstance(settings.database, Path):
        require_recent_version()
        return Sqlite(settings.database)
    if importlib.util.find_spec("asyncpg") is None:
        raise HostError(
            "PostgreSQL needs an extra that is not installed. In Oddhat's folder, run:\n\n"
            '    pip install ".[postgres]"'
        )
    from bot.store.postgres import Postgres  # noqa: PLC0415 (needs the extra)

    return Postgres(settings.database.get_secret_value(), settings.own_shards, data_folder())


@asynccontextmanager
async def using(settings: Settings) -> AsyncIterator[Database]:
    """The caller opens or visits the database, and this closes it."""
    database = database_of(settings)
    try:
        yield database
    except StoreError as error:
        raise HostError(f"The database failed: {error}") from None
    finally:
        await database.close()
