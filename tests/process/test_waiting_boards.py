"""Where the bot is not a member, what becomes of a board whose own token has gone."""

import asyncio

import pytest

from tests.process.fake_discord import EPHEMERAL, until
from tests.process.hosting import ready
from tests.process.test_outages import running
from tests.process.test_user_install import ALICE, BOB, ELSEWHERE, GROUP, MUTED, noted, ranked
from tests.stores import FileStore

TIME_LEFT = """SELECT due_at - running_at FROM deadlines
               WHERE running_at IS NOT NULL ORDER BY server_id"""


@pytest.fixture(autouse=True)
def _turned_on(fake):
    fake.portal = {"integration_types_config": {"0": {}, "1": {}}}
    yield
    assert not fake.shut_out


def boards_in(fake, place):
    messages = fake.channels[place.channel].values()
    return [each for each in messages if each.text.startswith("## 🎲 Odd dice\n")]


async def chosen_in_games(fake, person, place):
    listing = await fake.slash(person, "games", place)
    choice = fake.click(person, listing, listing.of_type(3)[0]["custom_id"], listing.options[0])
    await fake.deliver(choice)
    await until(lambda: choice.answer)
    return listing


async def test_a_waiting_clock_keeps_its_time_through_a_restart(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    async with running(fake, tmp_path):
        await fake.slash(ALICE, "dice duel", GROUP)
        await fake.slash(ALICE, "dice duel")
        await noted(tmp_path)
    store.rows("UPDATE boards SET wanted = wanted + 1")
    waiting, in_a_server = store.rows(TIME_LEFT)
    async with running(fake, tmp_path) as process:
        # Clocks count whole seconds. The one in a server shows that enough of them have passed.
        await asyncio.sleep(2)
        process.terminate()
        await process.wait()
    after = store.rows(TIME_LEFT)
    assert (after[0], after[1] < in_a_server) == (waiting, True)


async def test_a_press_on_a_board_edits_it_though_another_token_could_post(fake, tmp_path):
    async with ready(fake, tmp_path):
        board = await ranked(fake, GROUP)
        await until(lambda: "Show board" in board.buttons)
        fake.expire_tokens()
        await fake.slash(BOB, "hats play", GROUP)
        fake.delay = lambda request: 0.5 * request.path.endswith("/callback")
        await fake.ask(ALICE, board, "Show board")
        await until(lambda: "your clock is running" in boards_in(fake, GROUP)[-1].text)
        assert boards_in(fake, GROUP) == [board]


async def test_a_lobby_that_expired_unseen_is_not_posted_again(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    async with ready(fake, tmp_path):
        board = await fake.slash(ALICE, "dice duel", GROUP)
        await noted(tmp_path)
    store.rows("UPDATE deadlines SET due_at = 0, running_at = NULL")
    async with ready(fake, tmp_path):
        await until(lambda: store.rows("SELECT is_open FROM subjects") == [(0,)])
        await fake.slash(BOB, "hats play", GROUP)
        await fake.ask(BOB, board, "Join")
        await noted(tmp_path)
    # The first token could have posted it, and only the second could edit it.
    assert (boards_in(fake, GROUP), "Join" in board.buttons) == ([board], False)


async def test_a_game_goes_on_after_its_server_adds_the_bot(fake, tmp_path):
    async with ready(fake, tmp_path):
        board = await ranked(fake, ELSEWHERE)
        await until(lambda: "Show board" in board.buttons)
        fake.expire_tokens()
        await fake.gateway.add_server(ELSEWHERE.server)
        await fake.ask(ALICE, board, "Show board")
        await until(lambda: "your clock is running" in board.text)


async def test_a_deleted_board_is_posted_again_by_its_own_token(fake, tmp_path):
    async with running(fake, tmp_path):
        board = await ranked(fake, ELSEWHERE)
        fake.expire_tokens()
        await fake.ask(ALICE, board, "Show board")
        await until(lambda: "your clock is running" in board.text)
        del fake.channels[ELSEWHERE.channel][board.id]
        await until(lambda: any("forfeits" in each.text for each in boards_in(fake, ELSEWHERE)))


async def test_a_private_board_that_was_dismissed_can_be_brought_back(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    async with ready(fake, tmp_path):
        first = await fake.slash(ALICE, "dice duel", MUTED)
        panel = await chosen_in_games(fake, ALICE, MUTED)
        board = await fake.ask(ALICE, panel, next(iter(panel.buttons)))
        assert board not in (first, panel)
        assert board.flags & EPHEMERAL
        await until(lambda: store.rows("SELECT message_id FROM boards") == [(board.id,)])
        await fake.ask(ALICE, board, "Start")
        await fake.ask(ALICE, board, "A")
        await until(lambda: "Rematch" in board.buttons)

        await fake.slash(ALICE, "dice duel", MUTED)
        panel = await chosen_in_games(fake, BOB, MUTED)
        refusal = await fake.ask(BOB, panel, next(iter(panel.buttons)))
        assert "**Use External Apps**" in refusal.text
