"""Loads and saves a server's record, and sets the deadline at which its day ends."""

from contextlib import suppress

from bot.league.server import Server
from bot.store import servers
from bot.store.database import Reader, Transaction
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


async def wake_at_midnight(unit_of_work: UnitOfWork, tx: Transaction, here: Server) -> None:
    due_at = here.next_midnight(unit_of_work.clock())
    await unit_of_work.scheduler.set_date(tx, Deadline(MIDNIGHT, here.id, here.id, due_at))


async def wake_now(unit_of_work: UnitOfWork, tx: Transaction, here: Server) -> None:
    """Have midnight's work checked straight after the commit, since some may have become due."""
    due_at = unit_of_work.clock()
    await unit_of_work.scheduler.set_date(tx, Deadline(MIDNIGHT, here.id, here.id, due_at))
