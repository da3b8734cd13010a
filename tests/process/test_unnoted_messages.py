"""Messages that reached the channel, though the process died before it had stored their ids."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count

from tests.command_line import environment
from tests.process.crowd import player
from tests.process.fake_discord import TOKEN, Place, until
from tests.process.soak import launch
from tests.stores import FileStore

ALICE, BOB = player(1), player(2)


@asynccontextmanager
async def until_killed(fake, folder):
    settings, before = environment(folder, {"DISCORD_TOKEN": TOKEN}), fake.gateway.readied
    log, life = folder / "bot.log", next(fake.lives)
    process = launch.start(fake.port, settings, log, None, life, reports=True)
    try:
        # On getting ready the bot posts every unposted board, even ahead of a command's reply.
        await until(lambda: fake.gateway.readied > before)
        yield
    finally:
        process.kill()
        await asyncio.to_thread(process.join)


def lose_response(fake, number):
    requests = count(1)
    fake.fault = lambda: "hang after" if next(requests) == number else None


async def test_a_board_is_found_again_and_not_posted_twice(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    async with until_killed(fake, tmp_path):
        other = await fake.slash(BOB, "island play")
        lose_response(fake, 1)
        board = await fake.slash(ALICE, "hats play")
    async with until_killed(fake, tmp_path):
        await until(lambda: not store.rows("SELECT 1 FROM boards WHERE shown < wanted"))
        await fake.press(BOB, board, "Join")
        await until(lambda: "**p2**" in board.text)
    assert [*fake.messages.values()] == [other, board]


async def test_in_a_group_dm_the_board_that_is_pressed_is_taken(fake, tmp_path):
    place = Place(0, 7001, by_user=True)
    async with until_killed(fake, tmp_path):
        lose_response(fake, 1)
        board = await fake.slash(ALICE, "hats play", place)
    async with until_killed(fake, tmp_path):
        await fake.ask(BOB, board, "Join")
        await until(lambda: "**p2**" in board.text)
    assert [*fake.channels[place.channel].values()] == [board]


async def test_a_ping_is_not_sent_twice_and_is_deleted_in_its_turn(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    async with until_killed(fake, tmp_path):
        lose_response(fake, 2)
        await fake.slash(ALICE, "dice duel", opponent=BOB)
        await until(lambda: fake.hanging)
    board, ping = fake.messages.values()
    async with until_killed(fake, tmp_path):
        await until(lambda: store.rows("SELECT ping_id FROM boards") == [(ping.id,)])
        assert len(fake.messages) == 2
        await fake.press(BOB, board, "Accept")
        await until(lambda: ping.id not in fake.messages)


async def test_the_ping_of_a_game_that_has_closed_is_deleted_at_the_next_start(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    async with until_killed(fake, tmp_path):
        board = await fake.slash(ALICE, "dice duel", opponent=BOB)
        await until(lambda: store.rows("SELECT 1 FROM boards WHERE ping_id IS NOT NULL"))
        fake.hangs = lambda request: request.method == "DELETE"
        await fake.press(BOB, board, "Decline")
        await until(lambda: fake.hanging and store.rows("SELECT 1 FROM boards WHERE shown = 2"))
    fake.hangs = lambda request: False
    async with until_killed(fake, tmp_path):
        await until(lambda: [*fake.messages.values()] == [board])
