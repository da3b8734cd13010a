"""Backs up the database, and copies it into another."""

import asyncio
from pathlib import Path

from bot.hosting.config_schema import Settings
from bot.hosting.databases import using
from bot.store import copying, upgrade_backups
from bot.store.database import NO_SERVER, Database

EXPIRY_CHECK_SECONDS = 10 * 60


async def back_up(settings: Settings, file: Path) -> None:
    async with using(settings) as database:
        await database.visit()
        await database.back_up(file)


async def keep_deleting_old(database: Database) -> None:
    """Runs beside the bot, which may not be restarted for months after an upgrade."""
    while True:
        await asyncio.sleep(EXPIRY_CHECK_SECONDS)
        upgrade_backups.delete_old(database.backup_stem)


async def copy(source: Settings, target: Settings) -> int:
    """Both databases are claimed, so that no running bot can make a move that the copy misses."""
    async with using(source) as old, using(target) as new:
        # Opening would create a missing source, where a visit refuses it.
        await old.visit()
        await old.close()
        await old.open()
        await new.open()
        async with old.write(NO_SERVER) as tx:
            return await copying.copy(tx, new)
