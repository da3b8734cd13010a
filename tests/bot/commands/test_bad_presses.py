"""A press that may not count gets a short private reply, and changes nothing."""

import copy
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.bot.plays import call_by_the_plan, duel, hat_line
from tests.stores import on_both

pytestmark = on_both


async def assert_refused(club, pressing, cause):
    before = club.stored
    reply = await pressing
    assert reply.private
    assert cause in reply.text
    assert len(reply.text) < 100
    assert club.stored == before


async def test_out_of_turn_or_by_a_bystander(club, alice, bob, carol):
    await duel(alice, bob)
    await assert_refused(club, bob.pick("HHH"), "isn't your turn")
    await assert_refused(club, carol.pick("HHH"), "don't have a seat")


async def test_twice_or_on_an_old_board(club, alice, bob):
    board = await alice.run("penney challenge", opponent=bob)
    accept = board.buttons["Accept"]
    await bob.press("Accept")
    opening = board.buttons["HHT"]
    await alice.pick("HHH")
    reply = board.buttons["THH"]
    await assert_refused(club, alice.press_id(opening, board), "earlier turn")
    await assert_refused(club, bob.press_id(opening, board), "earlier turn")
    await assert_refused(club, bob.press_id(accept, board), "already started")
    await assert_refused(club, bob.press_id(reply.replace("THH", "HHH"), board), "HHH is taken")
    await bob.pick("THH")
    await assert_refused(club, bob.press_id(reply, board), "over")


async def test_a_bystander_gets_no_rematch(club, alice, bob, carol):
    await duel(alice, bob)
    await alice.pick("HHH")
    await bob.pick("THH")
    await assert_refused(club, carol.press("Rematch"), "don't have a seat")


@pytest.mark.parametrize(
    ("button", "cause"),
    [
        ("table:12345:join", "can't find that game"),
        ("table:12345:look:", "can't find that game"),
        ("table:12345:dance", "no longer works"),
        ("game:chess:open", "no longer works"),
        ("something else", "no longer works"),
    ],
)
async def test_an_unknown_button(club, alice, button, cause):
    await assert_refused(club, alice.press_id(button, await alice.run("help")), cause)


async def test_a_spectator_may_not_look(club, alice, bob):
    await hat_line(alice)
    await assert_refused(club, bob.press("Look"), "Only the players")


async def test_a_second_look_panel_cannot_call_again(club, alice, bob):
    _, (back, _) = await hat_line(alice, bob)
    spare = await back.press("Look")
    await call_by_the_plan(back)
    await assert_refused(club, back.press("Black", spare), "earlier turn")


async def test_the_last_move_arrives_twice_at_once(club, alice, bob):
    board = await duel(alice, bob)
    await alice.pick("HHH")
    async with club.all_at_once():
        await bob.pick("THH")
        await bob.pick("THH")
    assert "Rematch" in board.buttons
    assert "over" in bob.sees[-1].text
    assert club.tally("wins") == {"Alice": 0, "Bob": 1}


@contextmanager
def delivering_twice(club):
    backend, emit = club.env.backend, club.env.backend.emit

    def twice(event, payload, *rest, **more):
        if event == "INTERACTION_CREATE":
            emit(event, copy.deepcopy(payload), *rest, **more)
        emit(event, payload, *rest, **more)

    with patch.object(backend, "emit", twice):
        yield


async def test_an_interaction_delivered_twice_counts_once(club, alice, bob):
    with delivering_twice(club):
        await alice.run("hats play")
        await bob.press("Join")
        await alice.press("Start")
        await alice.press("Add time")
    [board] = [message for message in club.public if message.components]
    assert board.deadline == 600
    assert club.phases == ["planning"]


async def test_an_interaction_delivered_again_after_a_restart_counts_once(club, alice, bob):
    board = await alice.run("hats play")
    await bob.press("Join")
    await alice.press("Start")
    with patch.object(club.env.backend, "emit", wraps=club.env.backend.emit) as emit:
        await alice.press("Add time")
    await club.restart()
    club.env.backend.emit(*emit.call_args_list[0].args)
    await club.env.settle()
    assert board.deadline == 600


async def test_an_unexpected_error_is_logged_and_leaves_the_game_as_it_was(
    club, errors, alice, bob
):
    board = await duel(alice, bob)
    await alice.pick("HHH")
    # The results are the last thing that the move writes.
    with patch("bot.store.rivalries.add", side_effect=RuntimeError("disk on fire")):
        await assert_refused(club, bob.pick("THH"), "nothing has changed")
    assert "disk on fire" in errors.take()
    await bob.pick("THH")
    assert "Rematch" in board.buttons


async def test_a_move_that_is_saved_but_cannot_be_drawn_says_so(club, errors, alice, bob):
    board = await duel(alice, bob)
    with patch("bot.games.penney.pictures.picks", side_effect=RuntimeError("no ink")):
        assert "That is saved" in (await alice.pick("HHH")).text
    assert "no ink" in errors.take()
    assert "earlier turn" in (await alice.pick("HHH")).text
    assert "**Alice** picked **HHH**" in board.text
