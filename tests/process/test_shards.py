"""Two real processes on one PostgreSQL database, and one on a database that restarts."""

import asyncio
import signal
from contextlib import AsyncExitStack

import pytest

from bot.runtime.shards import Shards
from bot.tables import places
from tests.command_line import SECONDS_TO_START, ending
from tests.postgres import Cluster
from tests.process.crowd import is_shown, player
from tests.process.fake_discord import FakeDiscord, Place, until
from tests.process.hosting import ready, starting
from tests.stores import PostgresStore, needs_postgres, on_postgres

PLACES = [Place(server=(10 + shard) << 22, channel=shard + 1) for shard in (0, 1)]
ALICE, BOB = player(1), player(2)


async def duel(fake, place):
    board = await fake.slash(ALICE, "penney challenge", place, opponent=BOB)
    await fake.press(BOB, board, "Accept")
    await until(lambda: "Accept" not in board.buttons)
    return board


def shard(number, fake, store, folder):
    arguments = ("run", "--shards", number, "--shard-count", 2)
    return starting(fake, folder, *arguments, ODDHAT_DATABASE=store.setting)


@on_postgres
async def test_each_process_fires_only_its_own_deadlines_and_outlives_the_other(store, tmp_path):
    async with FakeDiscord([place.server for place in PLACES]) as fake, AsyncExitStack() as stack:
        first, second = [
            await stack.enter_async_context(shard(n, fake, store, tmp_path)) for n in (0, 1)
        ]
        await until(lambda: fake.gateway.readied == 2, SECONDS_TO_START)
        applied = [number for (number,) in store.rows("SELECT * FROM migrations")]
        assert (fake.syncs, applied) == (1, [*range(1, max(applied) + 1)])
        boards = [await duel(fake, place) for place in PLACES]
        async with shard(1, fake, store, tmp_path) as twin:
            assert "already running these shards" in (await ending(twin))[1]

        second.kill()
        await ending(second)
        # Both turns are made overdue, as if two minutes had passed with both bots up.
        store.rows("UPDATE deadlines SET due_at = running_at")
        first.terminate()
        await ending(first)
        await stack.enter_async_context(shard(0, fake, store, tmp_path))
        await until(lambda: fake.gateway.readied == 3, SECONDS_TO_START)
        await until(lambda: "(for p1)" in boards[0].text)
        assert is_shown(await fake.ask(BOB, boards[0], next(iter(boards[0].buttons))))
        assert store.rows("SELECT server_id FROM deadlines WHERE due_at = running_at") == [
            (PLACES[1].server,)
        ]
        assert "(for p1)" not in boards[1].text

        await stack.enter_async_context(shard(1, fake, store, tmp_path))
        await until(lambda: fake.gateway.readied == 4, SECONDS_TO_START)
        await until(lambda: "(for p1)" in boards[1].text)
        assert fake.syncs == 1


@on_postgres
async def test_one_process_plays_on_when_the_other_is_killed(store, tmp_path):
    async with (
        FakeDiscord([place.server for place in PLACES]) as fake,
        shard(0, fake, store, tmp_path),
        shard(1, fake, store, tmp_path) as doomed,
    ):
        await until(lambda: fake.gateway.readied == 2, SECONDS_TO_START)
        board, _ = [await duel(fake, place) for place in PLACES]
        doomed.kill()
        await fake.ask(ALICE, board, "HHH")
        await fake.press(BOB, board, "THH")
        await until(lambda: "Rematch" in board.buttons)


@needs_postgres
async def test_a_database_restart_loses_no_confirmed_move(fake, tmp_path):
    with Cluster.running() as cluster:
        store = PostgresStore.empty(cluster.url)
        async with ready(fake, tmp_path, ODDHAT_DATABASE=store.setting) as process:
            board = await duel(fake, Place())
            assert "picked **HHH**" in (await fake.ask(ALICE, board, "HHH")).text
            await asyncio.to_thread(cluster.crash)
            assert "can't use my database" in (await fake.ask(BOB, board, "THH")).text
            await asyncio.to_thread(cluster.start)
            await fake.press(BOB, board, "THH")
            await until(lambda: "THH beats HHH" in board.text)
            async with shard(0, fake, store, tmp_path) as twin:
                assert "already running these shards" in (await ending(twin))[1]
            process.terminate()
            assert (await ending(process))[0] == 0


@on_postgres
async def test_a_lost_claim_is_made_again_unless_another_has_taken_it(fake, store, tmp_path):
    claims = """FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"""
    async with ready(fake, tmp_path, ODDHAT_DATABASE=store.setting) as first:
        store.rows(f"SELECT pg_terminate_backend(pid, 10000) {claims}")
        await until(lambda: store.rows(f"SELECT 1 {claims}"))

        first.send_signal(signal.SIGSTOP)
        store.rows(f"SELECT pg_terminate_backend(pid, 10000) {claims}")
        async with ready(fake, tmp_path, ODDHAT_DATABASE=store.setting):
            first.send_signal(signal.SIGCONT)
            code, log = await ending(first)
            assert (code, "Another Oddhat took these shards" in log) == (1, True)
            assert "HHH" in (await duel(fake, Place())).buttons


@pytest.mark.parametrize(
    ("server_id", "shard"),
    [
        (places.of_conversation(3 << 22), 0),
        (places.of_server_without_the_bot(3 << 22), 1),
        (places.of_server_without_the_bot(4 << 22), 0),
    ],
)
def test_a_place_without_the_bot_belongs_to_the_shard_that_hears_it(server_id, shard):
    assert [number for number in (0, 1) if Shards((number,), 2).serve(server_id)] == [shard]
