"""Posed puzzles, rungs and teams' written plans at a live table."""

import re
from dataclasses import replace
from unittest.mock import patch

import pytest

from bot.tables import game_record
from puzzles import PuzzleError
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.games import written
from puzzles.hats.games.team import Hats, HatSettings, Played, fits_a_table, has_won
from puzzles.hats.text import stored
from tests import posed
from tests.bot.features.test_replay import GAMES, abandoned
from tests.bot.features.test_verify import printed
from tests.bot.plays import delete_data, exported
from tests.seeds import numbered

ECHO = "seat 1: white  # my secret\notherwise heard[1]"


async def give(person, plan):
    return await person.type(plan, into="Write a plan")


async def record_of(person):
    await person.pick((await person.run("replay")).options[0])
    return (await person.press("Record")).pictures[0].decode()


def in_seat_order(board, *people):
    return sorted(people, key=lambda person: board.text.index(person.actor.name))


async def test_bots_hints_and_idle_seats_follow_the_teams_plan_and_its_record_verifies(club, alice):
    board = await alice.run("hats play", mode="together")
    assert "wins 1/16" in (await give(alice, "white # 1e9999")).text
    assert "white # 1e9999" in board.text
    await alice.press("Start", board)
    assert "bots follow your team's written plan" in board.text
    await alice.press("Look", board)
    hint = await alice.press("Hint")
    assert ("team's written plan" in hint.text, "answer is **⚪ white" in hint.text) == (True, True)
    await club.restart()
    await club.wait(200)
    assert "Everyone followed your team's plan" in board.text
    assert re.search(r"wins 1/16.*\nThe best possible: \*\*wins 1/2", board.text)
    record = await record_of(alice)
    assert {step.move for step in game_record.verify(record, GAMES).steps} == {"white"}
    with pytest.raises(PuzzleError, match="gives the bot the move black"):
        game_record.verify(record.replace('"strict": "1"', '"strict": "0"'), GAMES)
    assert "team's written plan" in (await alice.press("Rematch", board)).text


async def test_straying_is_judged_on_what_was_really_heard(alice, bob):
    board = await alice.run("hats play")
    await bob.press("Join")
    await alice.press("Start")
    await alice.press("Ready")
    await give(bob, ECHO)
    assert "**Alice** and **Bob**, agree a plan" in board.text
    await alice.press("Deal", board)
    first, second = in_seat_order(board, alice, bob)
    for person in (first, second):
        await person.press("Black", await person.press("Look", board))
    assert f"**{first.actor.name}** strayed" in board.text
    assert f"and **{second.actor.name}** strayed" not in board.text


async def test_a_faulty_plan_is_kept_for_editing_and_only_a_player_may_write(alice, bob):
    board = await alice.run("hats play")
    refusal = await give(alice, "seat 2: hat[1]")
    assert ("kept" in refusal.text, "Our plan" in board.buttons) == (True, False)
    form = await alice.open_form("Edit plan", refusal)
    assert "seat 2: hat[1]" in str(form.modal)
    assert "don't have a seat" in (await bob.press("Write a plan", board)).text
    await alice.press("Start", board)
    assert "already started" in (await alice.send(form, "black")).text


async def test_a_plan_is_set_aside_when_the_number_of_seats_changes(alice, bob):
    board = await alice.run("hats play")
    await give(alice, "seat 5: white\notherwise hat[5]")
    await bob.press("Join", board)
    assert "checked it for 5 seats, and the table now has 2" in board.text
    await alice.press("Start", board)
    await alice.press("Deal", board)
    first, __ = in_seat_order(board, alice, bob)
    assert "Oddhat's plan" in (await first.press("Hint", await first.press("Look", board))).text


async def test_a_plan_can_be_removed_and_leaves_with_its_author(alice, bob):
    board = await alice.run("hats play", seats=3)
    await bob.press("Join")
    await give(bob, ECHO)
    await alice.press("Remove plan", await alice.press("Our plan", board))
    assert "my secret" not in board.text
    await bob.type(ECHO, into="Write a plan", on=board)
    assert "my secret" in board.text
    await bob.press("Leave", board)
    assert "my secret" not in board.text


@pytest.mark.parametrize("is_dealt", [False, True])
async def test_a_plan_is_exported_and_deleted_with_its_author(club, alice, bob, is_dealt):
    board = await alice.run("hats play", seats=3)
    await bob.press("Join")
    await give(bob, ECHO)
    await alice.press("Start", board)
    if is_dealt:
        await alice.press("Deal", board)
    assert (await exported(bob))["games"][0]["plan"] == ECHO
    assert "plan" not in (await exported(alice))["games"][0]
    await delete_data(bob)
    stored = str(club.store.everything)
    assert ("my secret" in stored, str(bob.id) in stored) == (False, False)
    assert ("heard[1]" in stored) is is_dealt
    if is_dealt:
        await alice.press("White", await alice.press("Look", board))
        game_record.verify(await record_of(alice), GAMES)


def test_a_plan_that_is_slow_to_follow_is_refused():
    settings = HatSettings(seats=100, colours=8, deals=4)
    assert Hats().checked(replace(settings, colours=2), 100, posed.PARITY).mean == 1
    with pytest.raises(PuzzleError, match="live table"):
        Hats().checked(settings, 100, "sum((h * h + me) % 7 * h for h in seen) % 8")


async def test_a_rung_is_played_without_giving_its_solution_away(club, alice):
    await alice.run("strategy try", puzzle="ebert-7")
    board = await alice.press("Play")
    assert not board.private
    await alice.press("Start", board)
    panel = await alice.press("Look", board)
    assert "Hint" not in panel.buttons
    await alice.press_id(board.buttons["Look"] + "hint", panel)
    assert "💡" not in panel.text
    await alice.press("Pass", panel)
    assert "best possible: **wins 7/8" in board.text
    await alice.press("Why?", board)
    record = await record_of(alice)
    assert "Settings: " + rungs()["ebert-7"].problem.title in printed(record)
    assert "xor" in rungs()["ebert-7"].problem.plan
    assert "xor" not in record + str([message.text for message in alice.sees])


@pytest.mark.parametrize("rung", ["shout-10x2", "spare-6", "whisper-10", "ebert-10", "levine-9"])
def test_a_rung_is_posed_with_the_score_that_its_bots_reach(rung):
    problem, found = rungs()[rung].problem, written.posed_rung(rung)
    assert all(fits_a_table(each.problem.rules) for each in rungs().values())
    assert 0 < found.score <= found.bound
    assert (
        found.score == (1 if problem.ranked_by == "worst" else problem.score)
        or not problem.is_proved
    )


async def test_a_shut_puzzle_shows_neither_its_plan_nor_its_score_and_bars_repeats(alice):
    board = await posed.open_table(alice, HatSettings(hints=False, posed=posed.NUMBERS))
    await alice.press("Start", board)
    seat = int(re.search(r"Seat (\d): \*\*Alice", board.text)[1])
    panel = await alice.press("Look", board)
    assert panel.options == [str(number) for number in range(9 + seat, 22)]
    await alice.pick("21", panel)
    await alice.press("Why?", board)
    shown = str([message.text for message in alice.sees])
    assert ("9 + me" in shown, "%" in shown, "said 21" in shown) == (False, False, True)
    record = await record_of(alice)
    assert "9 + me" not in record
    assert "taken as given" in printed(record)


def test_a_title_is_only_text_in_a_record():
    assert "Settings: 1e9999 @everyone" in printed(game_record.export(abandoned("hats, told")))


def test_points_win_by_matching_the_plans_average_or_its_score_on_the_same_hats():
    settings = HatSettings(
        posed=posed.posed("seats: 2\nhats: 2\nscore: right - 2 * wrong", "black")
    )
    assert has_won(settings, [Played((1, 1), (0, 0))])
    assert has_won(settings, [Played((0, 0), (0, 1))])
    assert not has_won(settings, [Played((0, 1), (1, 0))])


def test_no_move_reads_the_puzzle_or_compiles_a_plan():
    game, seed = Hats(), numbered(1)
    settings = posed.planned(HatSettings(deals=3, posed=posed.TOLD), "red")
    state = game.start(settings, [False] * 3, seed)
    with patch.object(stored, "read", side_effect=AssertionError):
        assert game.seating(replace(settings)).most == 3
        while turn := game.turn(state):
            view = game.view(state, turn.waiting[0])
            assert view.situation.told == ((state.hats.count(1) - 1,) if view.seat == 0 else ())
            state = game.apply(state, view.seat, game.moves(view)[0], seed)
    assert len(state.past) == 3
