"""Choosing the database that the settings name, backing it up and moving it."""

import importlib.util
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.errors import HostError
from bot.settings import Settings, data_folder
from bot.store import copying
from bot.store.database import NO_SERVER, Database, StoreError
from bot.store.sqlite import Sqlite


def database_of(settings: Settings) -> Database:
    if isinstance(settings.database, Path):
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
    """It has yet to be opened or visited."""
    database = database_of(settings)
    try:
        yield database
    except StoreError as error:
        raise HostError(f"The database failed: {error}") from None
    finally:
        await database.close()


async def back_up(settings: Settings, file: Path) -> None:
    async with using(settings) as database:
        await database.visit()
        await database.back_up(file)


async def copy(source: Settings, target: Settings) -> int:
    """Both are claimed, so that no running bot can make a move that the copy would miss."""
    async with using(source) as old, using(target) as new:
        # Opening would create a missing source, where a visit refuses it.
        await old.visit()
        await old.close()
        await old.open()
        await new.open()
        async with old.write(NO_SERVER) as tx:
            return await copying.copy(tx, new)
