"""Each error code that Discord documents for what the bot does."""

from unittest.mock import patch

import pytest

from tests.bot.plays import duel

pytestmark = pytest.mark.usefixtures("_no_tokens")

EDIT, SEND = ("PATCH", "/channels/*/messages/*"), ("POST", "/channels/*/messages")
CALLBACK = ("POST", "/interactions/*/callback")


def boards(channel):
    return [message for message in channel.history() if message.components]


@pytest.mark.parametrize(
    ("status", "code", "outcome"),
    [
        (404, 10003, "closed"),
        (404, 10008, "posted again"),
        (400, 50083, "posted again"),
        (403, 160005, "posted again"),
        (403, 50001, "left"),
        (403, 50013, "left"),
        (403, 50007, "left"),
        (403, 50278, "left"),
        (429, 20028, "tried later"),
        (400, 20029, "tried later"),
        (400, 30034, "tried later"),
        (400, 50035, "logged"),
        (413, 40005, "logged"),
    ],
)
async def test_an_edit_fails(club, errors, alice, bob, status, code, outcome):
    board = await duel(alice, bob)
    club.env.inject_error(*EDIT, status=status, code=code)
    await club.wait(120)
    assert "(for Alice)" not in board.text
    await club.wait(60)
    happened = {
        "closed": club.phases == ["closed"],
        "posted again": len(boards(club.channel)) == 2,
        "tried later": "(for Alice)" in board.text,
        "logged": str(code) in errors.take(),
    }
    assert ([name for name in happened if happened[name]] or ["left"]) == [outcome]


@pytest.mark.parametrize("code", [10062, 10015, 50027, 40094, 40060])
async def test_a_move_whose_reply_fails_still_reaches_the_board(club, alice, bob, code):
    board = await duel(alice, bob)
    club.env.inject_error(*CALLBACK, status=400, code=code)
    await alice.pick("HHH")
    assert "**Alice** picked **HHH**" in board.text
    club.env.backend.interactions.clear()


async def test_where_uploads_are_limited_a_board_goes_as_text(club, alice):
    club.env.inject_error(*CALLBACK, status=400, code=400001)
    board = await alice.run("dice duel")
    assert ("Join" in board.buttons, board.pictures) == (True, [])


async def test_a_private_thread_without_the_bot_says_how_to_add_it(club):
    thread = await club.add_thread(private=True)
    alice = club.person("Alice", thread, may=["manage_threads"])
    club.env.inject_error("GET", "/channels/*", status=403, code=50001)
    with patch.object(club.env.bot, "get_channel", lambda _: None):
        assert "Mention me to add me" in (await alice.run("dice duel")).text
    assert club.phases == []


async def test_a_ranked_turn_that_discord_refused_to_show_costs_no_rating(club, alice, bob):
    board = await duel(alice, bob, mode="ranked")
    panel = await alice.press("Show board", board)
    club.env.inject_error(*EDIT, status=403, code=50013, times=10)
    await alice.press(next(iter(panel.buttons)), panel)
    await club.wait(600)
    assert (club.phases, club.rows("SELECT * FROM ratings")) == (["closed"], [])


async def test_a_turn_starts_only_once_its_board_has_got_through(club, alice, bob):
    board = await duel(alice, bob, mode="ranked")
    panel = await alice.press("Show board", board)
    club.env.inject_error(*EDIT, status=400, code=30034, times=5)
    await alice.press(next(iter(panel.buttons)), panel)
    await club.wait(125)
    assert "**Bob**, press" in board.text
    assert board.deadline == 115


@pytest.mark.parametrize("code", [200000, 240000])
@pytest.mark.parametrize("request_", [CALLBACK, EDIT])
async def test_what_automod_blocks_goes_without_the_players_text(club, alice, request_, code):
    board = await duel(alice, rude := club.person("Rudeword"))
    club.env.inject_error(*request_, status=400, code=code)
    await (alice.pick("HHH") if request_ is CALLBACK else club.wait(120))
    assert ("Rudeword" in board.text, "**(hidden)**, pick a run" in board.text) == (False, True)
    await rude.pick(next(iter(board.buttons)))
    assert "Rudeword" in board.text


async def test_what_automod_blocks_goes_without_the_names_of_dice(club, alice, bob):
    board = await duel(alice, bob, "dice duel", dice="Rudeword: 1 4 4 / B: 3 3 3 / C: 2 2 5")
    assert ("Rudeword" in board.buttons, "Die Rudeword:" in board.alt) == (True, True)
    club.env.inject_error(*CALLBACK, status=400, code=200000)
    await alice.pick("B")
    assert "Rudeword" not in " ".join([board.text, board.alt, *board.buttons])
    await bob.pick("(hidden)")
    assert "picked **Rudeword**" in board.text


async def test_a_game_in_a_thread_reopens_it_once_it_is_archived(club):
    thread = await club.add_thread()
    board = await duel(club.person("Alice", thread), bob := club.person("Bob", thread))
    club.env.inject_error(*EDIT, status=400, code=50083)
    await club.wait(120)
    await bob.pick("HHH")
    assert "Rematch" not in board.buttons
    assert "Rematch" in [m for m in bob.sees if m.components][-1].buttons
    assert boards(club.channel) == []


@pytest.mark.parametrize("code", [160005, 160006, 160007])
@pytest.mark.parametrize("private", [False, True])
async def test_a_thread_that_cannot_reopen_gives_way_to_its_channel(club, code, private):
    thread = await club.add_thread(private=private)
    alice, bob = (club.person(name, thread, may=["manage_threads"]) for name in ("Alice", "Bob"))
    await duel(alice, bob)
    await club.wait(5)
    club.env.inject_error(*EDIT, status=400, code=50083)
    club.env.inject_error(*SEND, status=403, code=code)
    await club.wait(120)
    assert len(boards(club.channel)) == (not private)
    bob.channel = thread if private else club.channel
    await (club.wait(120) if private else bob.pick("HHH"))
    assert club.phases == ["finished"]


async def test_a_nonce_whose_message_was_deleted_does_not_keep_a_board_away(club, alice, bob):
    board = await duel(alice, bob)
    club.env.backend.delete_message(club.channel.id, board.id)
    await club.wait(10)
    club.env.inject_error(*SEND, status=404, code=10008)
    await club.wait(110)
    assert len(boards(club.channel)) == 1
