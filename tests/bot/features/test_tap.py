import json
from fractions import Fraction

import pytest

from bot.features.strategy.rules import Contest
from bot.features.strategy.screens import contest as contest_screen
from bot.tables import serialization
from puzzles.hats.catalogue import ladder
from puzzles.hats.catalogue.short_deck import Family, FreshPuzzle
from puzzles.hats.plans.grading import grade_by_rules

PICKS = [
    "Seat 1, Always, worn2; Seat 2, Always, opposite-worn1",
    (
        "all, Only if…, count1see, is, number2, Then say…, hat0;"
        " all, Only if…, count0see, is, number2, Then say…, hat1"
    ),
    "all, Always, hat0",
    "odd, Always, wornahead; even, Always, saidbehind",
    "all, Only if…, count1both, odd, Then say…, hat1; all, Always, hat0",
    "all, Only if…, count1see, odd, Then say…, hat1; all, Always, hat0",
    "all, Only if…, count0see, is, number0, And…, count0hear, is, number0, Then say…, hat0",
    "all, Only if…, count1both, is, number0, Then say…, hat1",
    "all, Always, balance4both",
]


async def pick_all(person, panel, picks):
    """Each is a menu's value or a button's label. A short menu is shown as buttons."""
    for pick in picks.replace(";", ",").split(", "):
        by_key = {id_.rpartition(":")[2]: label for label, id_ in panel.buttons.items()}
        await person.pick(by_key.get(pick, pick), panel)


@pytest.mark.parametrize(("number", "picks"), [*enumerate(PICKS, 1)], ids=range(1, 10))
async def test_the_first_nine_rungs_are_earned_without_typing(alice, number, picks):
    await alice.run("strategy ladder")
    await alice.pick(ladder.find_rung(str(number)).id)
    await pick_all(alice, await alice.press("Tap"), picks)
    graded = await alice.press("Grade it")
    assert graded.text.startswith("**I read your plan like this:**")
    assert "You've earned this rung!" in graded.text


async def test_picks_survive_a_restart_and_can_be_undone(club, alice):
    rung = await alice.run("strategy try", puzzle="5")
    panel = await alice.press("Tap")
    await pick_all(alice, panel, "all, Only if…, count1see, odd, Then say…, hat0")
    rule = "1. If the number of white I see is odd, say black."
    assert rule in panel.text
    assert "Grade it" not in panel.buttons
    await club.restart()
    panel = await alice.press("Tap", rung)
    await alice.press("Start again", panel)
    assert rule not in panel.text
    undo = panel.buttons["Undo"]
    for _ in range(2):
        await alice.press_id(undo, panel)
    assert rule in panel.text
    await alice.press("Undo", panel)
    assert "What do they say?" in panel.text


async def test_an_old_panel_does_not_grade_a_plan_that_it_never_showed(alice):
    rung = await alice.run("strategy try", puzzle="ebert-3")
    old = await alice.press("Tap")
    await pick_all(alice, old, "seat1, Always, hat0")
    await pick_all(alice, await alice.press("Tap", rung), "seat2, Always, hat1")
    await alice.press("Grade it", old)
    assert "2. Seat 2: Say white." in old.text
    assert not any("Your plan:" in message.text for message in alice.sees)


async def test_a_long_menu_turns_its_pages(alice):
    await alice.run("strategy try", puzzle="shout-100x2")
    panel = await alice.press("Tap")
    await alice.press("More choices", panel)
    await alice.pick("seat30", panel)
    assert "Seat 30:" in panel.text


async def test_a_typed_sentence_is_said_back_before_its_grade(alice):
    await alice.run("strategy try", puzzle="ebert-3")
    graded = await alice.type("If I see black then white")
    said, _, grade = graded.text.partition("###")
    assert "If the number of black I see is at least 1, say white." in said
    assert "wins 3/8" in grade


def test_a_stored_contest_on_a_short_deck_still_opens_and_grades():
    family = Family(seats=2, colours=2, deals=3, at_least=1, may_pass=True, random_sight=False)
    deck = FreshPuzzle(family, ((1,), (0,)), ((0, 0), (0, 1), (1, 1)), Fraction(1), "black")
    record = json.loads(serialization.encode_plain(Contest(1, 2, 3, "seed", deck, None, True, 600)))
    del record["generated"]
    contest = serialization.decode_plain(Contest, json.dumps(record), 600)
    assert "The cards are `BB` `BW` `WW`" in str(contest_screen.board(contest).parts)
    assert grade_by_rules("Seat 1 says black", contest.problem.rules).mean == Fraction(2, 3)
