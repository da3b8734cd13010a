"""An id is worth nothing outside the place that it is from."""

import pytest

from bot.tables import lobby, places
from bot.tables.player import Player, Press
from puzzles import PuzzleError
from tests.bot.activities import KINDS, open_activity
from tests.stores import on_both

NOT_FOUND = "can't find that game"


@on_both
async def test_a_step_from_another_server_seats_nobody(club, alice, bob):
    await alice.run("hats play")
    [(table_id,)], before = club.rows("SELECT id FROM subjects"), club.stored
    other = await club.add_server("Elsewhere")
    press = Press(1, other.guild.id, other.id, Player(bob.id, "Bob"))
    with pytest.raises(PuzzleError, match=NOT_FOUND):
        await club.env.bot.registry.tables.step(press, table_id, lobby.join)
    assert club.stored == before


async def assert_all_refused(club, board, stranger):
    elsewhere = await stranger.run("help")
    before = club.stored
    for label, button in board.buttons.items():
        # A button that only opens an empty form loads nothing.
        if label != "New team":
            reply = await stranger.press_id(button, elsewhere)
            assert NOT_FOUND in reply.text, label
    assert club.stored == before


@pytest.mark.parametrize("kind", KINDS)
async def test_no_button_of_a_board_works_in_another_server(club, mod, bob, kind):
    activity = await open_activity(club, kind, mod, bob)
    await assert_all_refused(club, activity.board, mod.at(await club.add_server("Elsewhere")))


async def test_nor_in_another_dm_though_they_share_a_server_id(club):
    board = await club.in_dms("Alice").run("hats play")
    await assert_all_refused(club, board, club.in_dms("Bob"))


def test_a_server_is_the_same_place_before_and_after_it_adds_the_bot():
    before = places.of_server_without_the_bot(7)
    assert places.is_same(7, before)
    assert places.is_same(before, 7)
    assert not places.is_same(places.of_conversation(7), 7)
    assert not places.is_same(places.of_conversation(7), places.of_conversation(8))
    assert not places.is_same(places.of_conversation(7), places.DMS)
