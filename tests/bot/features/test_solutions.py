import json

import pytest

from tests.bot.features.test_puzzles import publish
from tests.bot.features.test_strategy import EBERT
from tests.bot.plays import delete_data
from tests.stores import on_both

pytestmark = on_both

SENTENCE = "\n> "


async def open_solution(person, puzzle):
    await person.run("strategy try", puzzle=puzzle)
    return await person.press("Show the solution", await ask_for_solution(person))


async def ask_for_solution(person):
    return await person.press("Solution" if "Solution" in person.sees[-1].buttons else "Best known")


async def test_a_solution_asks_first_and_asking_costs_nothing(club, alice):
    await alice.run("strategy try", puzzle="ebert-3")
    warning = await alice.press("Solution")
    assert ("won't count for the leaderboard" in warning.text, SENTENCE in warning.text) == (
        True,
        False,
    )
    await alice.press("Keep trying")
    assert "earned this rung" in (await alice.type(EBERT)).text
    assert SENTENCE in (await open_solution(alice, "ebert-3")).text
    await alice.type(EBERT)
    assert club.tally("ladder") == {"Alice": 1}
    assert "📖" not in (await alice.run("strategy ladder")).text


async def test_a_rung_passed_after_its_solution_is_learnt_in_every_server(club, alice):
    far = alice.at(await club.add_server("Elsewhere"))
    await open_solution(far, "pair")
    await alice.run("strategy try")
    assert SENTENCE in (await alice.press("Solution")).text
    passed = await alice.type("seat 1: hat[2]\nseat 2: 1 - hat[1]")
    assert ("learnt this rung" in passed.text, club.tally("ladder")) == (True, {})
    ladder = await alice.run("strategy ladder")
    assert ("0 of 31" in ladder.text, "📖" in ladder.text) == (True, True)
    assert "Try rung 2" in ladder.buttons

    [file] = (await alice.press("Export", await alice.run("privacy"))).pictures
    exported = [data["solutions"] for data in json.loads(file)["servers"].values()]
    assert sorted(row["learnt"] for [row] in exported) == [0, 1]
    await delete_data(alice)
    assert str(alice.id) not in str(club.store.everything)


async def test_a_plan_from_after_the_solution_earns_nothing_but_is_on_the_boards(alice):
    await alice.run("strategy try", puzzle="ebert-10")
    await alice.type("seat 1: black")
    await open_solution(alice, "ebert-10")
    better = await alice.type(
        "let s = xor(i for i in seats(white) where i < 8)\n"
        "if me < 8 then if s is 0 then 1 else if s is me then 0"
    )
    assert "don't count" in better.text
    assert "record: **Alice** · 87.5%" in (await alice.run("strategy try", puzzle="29")).text


async def test_a_solution_is_shut_while_a_contest_here_uses_its_rung(club, alice, bob):
    rung = await bob.run("strategy try", puzzle="pair")
    warning = await bob.press("Solution")
    board = await alice.run("strategy contest", puzzle="pair")
    assert "is shut" in (await bob.press("Solution", rung)).text
    assert "is shut" in (await bob.press("Show the solution", warning)).text
    assert "Solution" not in (await bob.run("strategy try", puzzle="pair")).buttons
    assert SENTENCE in (await open_solution(bob, "ebert-3")).text
    assert SENTENCE in (await open_solution(club.in_dms("Dave"), "pair")).text
    await club.wait(3600)
    # The closed contest's "Oddhat's own" plan is that same solution.
    assert SENTENCE in (await bob.press("Show the solution", await bob.pick("0", board))).text


async def test_solving_a_copy_of_a_rung_opens_the_rungs_solution(club, alice):
    copy = await publish(alice, text="seats: 3\nhats: 2\npass: yes\nwin: wrong < 1 and right > 0")
    warning = await alice.press("Solve", copy)
    assert "also rung 2 of the ladder" in warning.text
    await alice.press("Show the answer", warning)
    await alice.run("strategy try", puzzle="ebert-3")
    assert "learnt this rung" in (await alice.type(EBERT)).text
    assert club.tally("ladder") == {}


@pytest.mark.parametrize(("classic", "is_a_rung"), [("rainbow", True), ("wall", False)])
async def test_only_a_classic_that_is_a_rung_says_so(alice, classic, is_a_rung):
    warning = await alice.press("Solve", await alice.run("puzzle show", puzzle=classic))
    assert ("also rung" in warning.text) is is_a_rung
