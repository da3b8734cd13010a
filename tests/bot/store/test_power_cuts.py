"""PostgreSQL across a network that goes silent, as it does when a machine loses power."""

import asyncio
from contextlib import suppress
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest

from bot.runtime.errors import StoreError
from bot.store import postgres
from tests.bot.store.test_store import opened
from tests.process.fake_discord import until
from tests.stores import PostgresStore, on_postgres

pytestmark = on_postgres

CLAIMS = """SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


class Cable:
    """Relays to the test's database. A cut silences its open connections, and closes none."""

    def __init__(self, store):
        self._address, self._writers, self._cuts = urlsplit(store.setting), [], 0

    def cut(self):
        self._cuts += 1

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.store = PostgresStore(
            self._address.geturl().replace(str(self._address.port), str(port))
        )
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()
        await asyncio.sleep(0.01)

    async def _connect(self, reader, writer):
        answers, onward = await asyncio.open_connection(self._address.hostname, self._address.port)
        self._writers += [writer, onward]
        await asyncio.gather(self._relay(reader, onward), self._relay(answers, writer))

    async def _relay(self, reader, writer):
        cuts = self._cuts
        with suppress(ConnectionError):
            while (data := await reader.read(2**16)) and cuts == self._cuts:
                writer.write(data)
        if cuts == self._cuts:
            writer.close()


@pytest.fixture
async def cable(store):
    with patch.multiple(postgres, CLAIM_CHECK_SECONDS=0.05, CLAIM_SECONDS=1, COMMAND_SECONDS=2):
        async with Cable(store) as cable:
            yield cable


async def write(database):
    async with database.write(1) as tx:
        await tx.run("INSERT INTO presses VALUES (1, 1)")


@pytest.mark.parametrize("use", [write, lambda database: database.reader.rows("SELECT 1")])
async def test_a_command_that_gets_no_answer_fails_and_the_next_works(cable, use):
    async with opened(cable.store) as database:
        cable.cut()
        with pytest.raises(StoreError):
            await asyncio.wait_for(use(database), 10)
        await use(database)
        database._claimant.terminate()


async def test_a_silent_claim_lapses_and_its_owner_makes_it_again(store, cable):
    async with opened(cable.store) as database:
        keeping, first = asyncio.create_task(database.keep_claim()), store.rows(CLAIMS)
        await until(
            lambda: store.rows("SELECT 1 FROM pg_stat_activity WHERE query LIKE 'SET i%'"), 5
        )
        cable.cut()
        # Had the first claim not lapsed, the second would be refused, and the task would end.
        await until(lambda: store.rows(CLAIMS) not in ([], first))
        assert keeping.cancel()


async def test_the_server_is_told_to_look_out_for_a_dead_machine(store):
    async with opened(store) as database:
        assert await database.reader.column("SHOW tcp_keepalives_idle") == ["10"]
