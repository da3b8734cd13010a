"""Loads and saves a server's record, and sets the deadline at which its day ends."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.league.server import Server
from bot.store import servers
from bot.store.database import Database, Reader, Transaction
from bot.store.deadlines import MIDNIGHT, Deadline
from bot.tables import serialization
from bot.tables.unit_of_work import UnitOfWork


async def load(reader: Reader, server_id: int) -> Server:
    """A damaged record gives way to the defaults, so that the server can still play."""
    if record := await servers.load(reader, server_id):
        with suppress(serialization.UnreadableError):
            return serialization.decode_plain(Server, record)
    return Server(server_id)


async def save(tx: Transaction, here: Server) -> None:
    await servers.save(tx, here.id, serialization.encode_plain(here))


async def chosen_languages(reader: Reader) -> dict[int, str | None]:
    return {
        id_: (await load(reader, id_)).language for id_ in await servers.with_a_language(reader)
    }


async def keep_channels(database: Database, server_id: int, exists: Callable[[int], bool]) -> None:
    """Take deleted channels out of the settings, or games could be confined to nowhere."""

    def mended(here: Server) -> Server:
        news = here.announcements if here.announcements and exists(here.announcements) else None
        return replace(here, announcements=news, channels=tuple(filter(exists, here.channels)))

    here = await load(database.reader, server_id)
    if mended(here) != here:
        async with database.write(server_id) as tx:
            await save(tx, mended(await load(tx, server_id)))


async def wake_at(unit_of_work: UnitOfWork, tx: Transaction, here: Server, due_at: int) -> None:
    """Have the server's calendar checked by then. An earlier time stands."""
    await unit_of_work.scheduler.set_date(tx, Deadline(MIDNIGHT, here.id, here.id, due_at))


async def wake_at_midnight(unit_of_work: UnitOfWork, tx: Transaction, here: Server) -> None:
    await wake_at(unit_of_work, tx, here, here.next_midnight(unit_of_work.clock()))


async def wake_now(unit_of_work: UnitOfWork, tx: Transaction, here: Server) -> None:
    """Have midnight's work checked straight after the commit, since some may have become due."""
    await wake_at(unit_of_work, tx, here, unit_of_work.clock())
