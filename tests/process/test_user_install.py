"""Playing where the bot is not a member: group DMs, and servers that have not added it."""

import asyncio
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

from tests.process.crowd import GAMES, Group, player
from tests.process.fake_discord import EPHEMERAL, SERVER, Place, until
from tests.process.hosting import connected, ready
from tests.process.test_outages import running, seconds_left
from tests.process.test_portal import with_token
from tests.stores import FileStore

ALICE, BOB = player(1), player(2)
GROUP, OTHER_GROUP = Place(0, 7001, by_user=True), Place(0, 7002, by_user=True)
ELSEWHERE = Place(SERVER + 1, 7003, by_user=True)
MUTED = Place(SERVER + 2, 7004, by_user=True, is_muted=True)
DUE = "SELECT due_at FROM deadlines WHERE kind = 'table'"


@pytest.fixture(autouse=True)
def _turned_on(fake):
    fake.portal = {"integration_types_config": {"0": {}, "1": {}}}
    yield
    assert not fake.shut_out


async def noted(folder):
    """A test could otherwise act between a reply and the storing of its id."""
    store = FileStore(folder / "oddhat.db")
    await until(lambda: not store.rows("SELECT 1 FROM boards WHERE shown < wanted"))


async def ranked(fake, place):
    board = await fake.slash(ALICE, "dice duel", place, opponent=BOB, mode="ranked")
    assert "Not rated" in board.text
    await fake.ask(BOB, board, "Accept")
    return board


async def test_friends_play_every_game_to_its_end_and_nothing_is_rated(fake, tmp_path):
    async def play(number, command, options, people):
        place = Place((SERVER + 1) * (number % 2), 8000 + number, by_user=True)
        group = Group(fake, place, random.Random(number), patience=15)
        await group.play(command, options, [player(10 * number + n) for n in range(people)])
        [board] = [each for each in fake.channels[place.channel].values() if each.components]
        assert "Rematch" in board.buttons
        assert ("Not rated" in board.text) == (options.get("mode") == "ranked")

    async with ready(fake, tmp_path):
        await asyncio.gather(*(play(number, *game) for number, game in enumerate(GAMES.values())))
        assert "7/8" in (await fake.slash(ALICE, "penney odds", GROUP, patterns="THH HHH")).text
        race = await fake.slash(ALICE, "riddle", GROUP, mode="race")
        await fake.ask(BOB, race, "Join")
        assert "Riddle 1" in (await fake.ask(ALICE, race, "Start")).text
        await until(lambda: "Solve" in race.buttons)
        assert "has added me" in (await fake.slash(ALICE, "strategy contest", GROUP)).text
        assert "add me with this link" in (await fake.slash(ALICE, "night", ELSEWHERE)).text
    store = FileStore(tmp_path / "oddhat.db")
    for name in ("ratings", "tallies", "points"):
        assert not store.rows(f"SELECT * FROM {name}")


async def test_each_conversation_keeps_its_games_to_itself(fake, tmp_path):
    async with ready(fake, tmp_path):
        board = await fake.slash(ALICE, "hats play", GROUP)
        await noted(tmp_path)
        assert f"/@me/{GROUP.channel}/{board.id}" in (await fake.slash(BOB, "games", GROUP)).text
        for place in (OTHER_GROUP, ELSEWHERE):
            assert not (await fake.slash(ALICE, "games", place)).options
        panel = await fake.slash(ALICE, "privacy", OTHER_GROUP)
        await fake.ask(ALICE, panel, "Delete…")
        await fake.ask(ALICE, panel, "Delete")
    assert ALICE["id"] not in str(FileStore(tmp_path / "oddhat.db").everything)


async def test_a_time_out_reaches_the_board_through_the_last_press(fake, tmp_path):
    async with running(fake, tmp_path):
        board = await ranked(fake, GROUP)
        fake.expire_tokens()
        await fake.ask(ALICE, board, "Show board")
        await until(lambda: "forfeits" in board.text)
        assert [each for each in fake.channels[GROUP.channel].values() if each.components] == [
            board
        ]


async def test_with_no_token_left_the_game_waits_and_a_press_catches_it_up(fake, tmp_path):
    store = FileStore(tmp_path / "oddhat.db")
    async with running(fake, tmp_path):
        board = await ranked(fake, GROUP)
        await fake.ask(ALICE, board, "Show board")
        await until(lambda: "your clock is running" in board.text)
    # The restart loses every token, and moves the clock by a minute, so the board is behind.
    store.rows("UPDATE deadlines SET due_at = due_at - 60, running_at = running_at - 60")
    async with running(fake, tmp_path):
        # Each time that the clock runs out, it is wound up again.
        for _ in range(2):
            due = store.rows(DUE)
            await until(lambda: store.rows(DUE) != due)  # noqa: B023
        assert store.rows("SELECT is_open FROM subjects") == [(1,)]
        assert seconds_left(board) < 0
        await fake.ask(BOB, board, "Rules")
        await until(lambda: seconds_left(board) > 0)
        assert [each for each in fake.channels[GROUP.channel].values() if each.components] == [
            board
        ]
        await until(lambda: "forfeits" in board.text)


async def test_a_move_on_a_panel_posts_the_board_again_if_nothing_can_edit_it(fake, tmp_path):
    async with ready(fake, tmp_path):
        board = await ranked(fake, ELSEWHERE)
        panel = await fake.ask(ALICE, board, "Show board")
        await until(lambda: "your clock is running" in board.text)
        fake.expire_tokens()
        await fake.ask(ALICE, panel, "A")
        messages = fake.channels[ELSEWHERE.channel].values()
        await until(lambda: any("**p2**, press" in each.text for each in messages))
        await until(lambda: any(f"<@{BOB['id']}>" in each.content for each in messages))


async def test_one_token_sends_no_more_than_five_follow_ups(fake, tmp_path):
    async with ready(fake, tmp_path):
        boards = [await fake.slash(ALICE, "hats play", GROUP) for _ in range(7)]
        await noted(tmp_path)
    FileStore(tmp_path / "oddhat.db").rows("UPDATE boards SET wanted = wanted + 1")
    posts = Counter()
    fake.on_request = lambda request: posts.update([request.path] * (request.method == "POST"))
    async with ready(fake, tmp_path):
        for posted in (4, 6):
            await fake.press(BOB, boards[0], "Rules")
            await until(lambda: len(fake.channels[GROUP.channel]) == 7 + posted)  # noqa: B023
    assert max(posts.values()) == 5


async def test_where_replies_must_be_private_it_says_so_and_plays_solo(fake, tmp_path):
    async with ready(fake, tmp_path):
        opened = fake.command(ALICE, "dice duel", MUTED, opponent=BOB)
        await fake.deliver(opened)
        await until(lambda: opened.follow_ups)
        [notice], board = opened.follow_ups.values(), opened.original
        assert "**Use External Apps**" in notice.text
        assert board.flags & EPHEMERAL
        await fake.ask(ALICE, board, "Start")
        await fake.ask(ALICE, board, "A")
        await until(lambda: "Rematch" in board.buttons)
        assert "Practise alone" in (await fake.slash(ALICE, "riddle", MUTED, mode="race")).buttons
    assert not fake.channels[MUTED.channel]


async def test_commands_are_offered_to_users_only_once_the_portal_allows_it(fake, tmp_path):
    def installs():
        return {command["name"]: command["integration_types"] for command in fake.commands}

    on, fake.portal = fake.portal, {"integration_types_config": {"0": {}}}
    async with connected(fake, tmp_path):
        assert {*map(tuple, installs().values())} == {(0,)}
    code, output = await with_token(fake, tmp_path, "doctor")
    assert (code, "tick User Install" in output) == (0, True)

    fake.portal = on
    async with connected(fake, tmp_path):
        assert (installs()["penney"], installs()["night"]) == ([0, 1], [0])
    assert "User install: it is on" in (await with_token(fake, tmp_path, "doctor"))[1]
    links = re.findall(r"https://\S+", (await with_token(fake, tmp_path, "invite"))[1])
    assert sorted("integration_type=1" in link for link in links) == [False, True]


async def test_each_reader_gets_their_own_language(fake, tmp_path):
    fake.locales = {ALICE["id"]: "pt-BR", BOB["id"]: "es-419"}
    async with ready(fake, tmp_path):
        [night] = (command for command in fake.commands if command["name"] == "night")
        assert night["description_localizations"].keys() == {"de", "es-ES", "es-419", "pt-BR"}
        assert "100" in night["description_localizations"]["de"] != night["description"]

        in_a_group = await fake.slash(ALICE, "dice duel", GROUP, opponent=BOB)
        assert "Regras" in in_a_group.buttons
        await fake.ask(BOB, in_a_group, "Aceitar")
        assert "Regras" in in_a_group.buttons

        abroad = await fake.slash(ALICE, "dice duel", replace(ELSEWHERE, locale="de"))
        assert "reglas" in (await fake.ask(BOB, abroad, "Regeln")).text.lower()
    async with ready(fake, tmp_path):
        assert fake.syncs == 1
