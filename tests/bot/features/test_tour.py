import re

import pytest

from puzzles import penney
from tests.bot.plays import exported
from tests.stores import on_both

BEATEN_BY = {"A": "D", "B": "A", "C": "B", "D": "C"}


def mine(panel):
    return re.search(r"I go first, with \*\*(\w+)", panel.text)[1]


def own_hat(panel):
    shout, front = re.search(r"shouts \S+ (\w+), .* wears \S+ (\w+)", panel.text).groups()
    return "Black" if shout == front else "White"


async def test_a_newcomer_is_fooled_three_times_and_learns_three_tricks(club, alice):
    panel = await alice.press("Take the tour", await alice.run("help"))
    await alice.press("HHH", panel)
    assert "**THH** beats **HHH** in 7/8 (87.5%)" in panel.text
    assert re.search(r"### \|\|I win", panel.text)
    await alice.press("Show me the trick", panel)
    [best], _ = penney.best_replies(mine(panel))
    await alice.press(best, panel)
    assert "That is the trick" in panel.text
    await alice.press("On to dice", panel)
    await alice.press("B", panel)
    assert "**A** beats **B** in 2/3" in panel.text
    await alice.press("Show me the trick", panel)
    await alice.press(BEATEN_BY[mine(panel)], panel)
    assert "2/3" in panel.text
    for label in ("On to hats", "Black", "Show me the trick"):
        await alice.press(label, panel)
    await alice.press(own_hat(panel), panel)
    assert "wasn't luck" in panel.text
    assert "three tricks" in (await alice.press("Finish", panel)).text
    assert "Take it again" in (await alice.run("help")).buttons
    assert club.public == []


@on_both
async def test_it_remembers_where_a_player_was(club, alice, bob):
    await alice.press("HTH", await alice.press("Take the tour", await alice.run("help")))
    await club.restart()
    assert "The coin trick" in (await alice.press("Carry on", await alice.run("help"))).text
    assert "Take the tour" in (await bob.run("help")).buttons
    assert (await exported(alice))["tours"] == [{"step": "coin-trick"}]


async def test_another_reply_that_wins_is_told_so_and_goes_on(alice):
    panel = await alice.press_id("tour:coin-trick:HHH:HTT", await alice.run("help"))
    assert ("That works too" in panel.text, "On to dice" in panel.buttons) == (True, True)


@pytest.mark.parametrize(
    ("step", "shown", "wrong"),
    [("coin-trick", "HHH", "TTT"), ("dice-trick", "A", "B"), ("hat-trick", "11", "1")],
)
async def test_a_trick_that_is_missed_is_tried_again(alice, step, shown, wrong):
    panel = await alice.press_id(f"tour:{step}:{shown}:{wrong}", await alice.run("help"))
    assert [*panel.buttons] == ["Try again"]


async def test_it_is_not_offered_where_one_of_its_games_is_off(mod):
    await mod.choose("setting:games", ["penney", "hats"], await mod.run("settings"))
    assert "Take the tour" not in (await mod.run("help")).buttons
