"""Backs up the database, and copies it into another."""

from pathlib import Path

from bot.hosting.config_schema import Settings
from bot.hosting.databases import using
from bot.store import copying
from bot.store.database import NO_SERVER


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
