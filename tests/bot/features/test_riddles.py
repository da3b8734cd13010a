import json
from collections import Counter
from contextlib import nullcontext
from dataclasses import replace
from statistics import mean

import pytest

from bot.features.riddles.rules import practice
from bot.features.riddles.rules import race as race_rules
from bot.features.riddles.rules.race import Race, Racer
from bot.features.riddles.screens import race as race_screens
from bot.league.glicko import Rating
from bot.tables.player import Player
from puzzles import PuzzleError
from puzzles.hats.catalogue.generating import generate
from puzzles.hats.catalogue.riddles import Riddle
from tests.bot.plays import delete_data, exported
from tests.bot.riddles import answer_practice, answer_race, first_rated
from tests.stores import on_both


@on_both
async def test_a_riddle_is_kept_until_it_is_answered_and_counts_once(club, alice):
    panel = await first_rated(alice)
    assert (panel.private, "Level 1" in panel.text) == (True, True)
    await alice.press("Cross out", panel)
    first = next(iter(panel.buttons))
    await alice.press(first, panel)
    assert f"✗{first}" in panel.buttons
    await alice.press("Picture", panel)
    await club.restart()
    spare = await alice.run("riddle")
    assert (spare.text, f"Crossed off: {first}." in spare.alt) == (panel.text, True)

    await answer_practice(club, alice, panel, right=False)
    await answer_practice(club, alice, spare, right=True)
    assert "❌ The answer is" in spare.text
    [(rating,)] = club.rows("SELECT rating FROM ratings")
    assert rating < 1500
    assert "So the answer is" in (await alice.press("And then?", panel)).text
    await alice.press("Next riddle", panel)
    assert f"Rating {rating:.0f}" in panel.text
    assert "That riddle is over" in (await alice.press("And then?", spare)).text

    assert '"is_done": false' in json.dumps(await exported(alice))
    await delete_data(alice)
    assert str(alice.id) not in str(club.store.everything)


async def test_two_commands_at_once_deal_one_riddle(club, alice):
    async with club.all_at_once():
        for _ in range(2):
            await alice.run("riddle")
    first, second = alice.sees
    assert first.buttons == second.buttons


async def test_no_button_shows_or_skips_an_unanswered_riddle(club, alice, bob):
    panel = await first_rated(alice)
    text, prefix = panel.text, panel.buttons["Cross out"].removesuffix("notes")
    for custom_id in (prefix + "explain:1", "riddle"):
        assert (await alice.press_id(custom_id, panel)).text == text
    for bad in ("answer:99", "answer:-1", "cross:99"):
        assert "That isn't one of" in (await alice.press_id(prefix + bad, panel)).text
    assert club.rows("SELECT * FROM ratings") == []
    assert "Rating **1" in (await alice.press("Give up", panel)).text
    assert club.rows("SELECT rating < 1500 FROM ratings") == [(1,)]


async def test_a_strong_solver_is_taught_and_has_level_five_by_the_ninth_riddle(club, alice):
    panel, levels = await alice.run("riddle"), []
    assert "**How:**" in panel.text
    await answer_practice(club, alice, panel)
    assert "1 right answer to level 2" in panel.text
    assert club.rows("SELECT * FROM ratings") == []
    for right in [True] * 9 + [False]:
        await alice.press("Next riddle", panel)
        levels.append(int(panel.text.partition("Level ")[2][0]))
        await answer_practice(club, alice, panel, right)
    assert levels == [1, 2, 2, 3, 3, 4, 4, 5, 5, 5]
    assert "Next: level 4" in panel.text
    assert "#1 after 10 riddles" in (await alice.run("profile")).text
    assert "Riddle rating" in (await alice.run("leaderboard")).text


async def test_any_level_is_practised_unrated_and_dodges_no_rated_riddle(club, alice):
    rated = (await first_rated(alice)).text
    panel = await alice.run("riddle", level=5)
    for _ in range(2):
        assert "Level 5 · Practice" in panel.text
        await answer_practice(club, alice, panel)
        await alice.press("Next riddle", panel)
    assert club.rows("SELECT * FROM ratings") == []
    assert (await alice.run("riddle")).text == rated


@pytest.mark.parametrize("level", [4, 5])
def test_no_form_of_statement_is_in_most_of_the_top_riddles(level):
    made = [generate(str(seed), level).statements for seed in range(40)]
    forms = Counter(claim for said in made for claim in {each.claim for each in said})
    assert len(forms) == 9
    assert max(forms.values()) <= 20


@pytest.mark.parametrize("choices", [3, 9, 20])
def test_a_blind_guess_is_worth_what_giving_up_is(choices):
    riddle, before = Riddle(1, "date", "", choices, choices, 0), Rating(1400, 100)
    guessed = mean(practice.rated(before, riddle, choice).rating for choice in range(choices))
    assert guessed == pytest.approx(practice.rated(before, riddle, None).rating, abs=0.05)
    assert guessed < before.rating - 20


@on_both
async def test_a_race_through_a_restart(club, alice, bob, carol):
    board = await alice.run("riddle", mode="race")
    await bob.press("Join", board)
    assert "Only the host" in (await bob.press("Start", board)).text
    first = await alice.press("Start", board)
    assert "Riddle race" in (await carol.run("games")).text
    await club.wait(30)
    assert [f"<@{bob.id}>" in p.content and str(alice.id) not in p.content for p in club.pings] == [
        True
    ]
    second = await bob.press("Solve", board)
    assert (second.private, second.alt) == (True, first.alt)

    stale = first.buttons["Cross out"].replace("notes", "answer:0")
    await answer_race(club, alice, first)
    await alice.press_id(stale, first)
    await answer_race(club, bob, second, right=False)
    assert ("❌ Wrong" in second.text, "answer is" in second.text) == (True, False)
    assert 30 <= first.deadline - second.deadline <= 60
    assert "`#1` **Alice** · **1** ✅\n`#2` **Bob** · **0** ❌" in board.text
    early = second.buttons["Cross out"].replace("1:notes", "0:explain:0")
    assert "when the race ends" in (await bob.press_id(early, second)).text

    await club.restart(down_for=3600)
    assert board.deadline == 270
    await answer_race(club, carol, await carol.press("Solve", board))
    await club.wait(260)
    await answer_race(club, bob, second)
    assert "Your time is up" in second.text
    await club.wait(11)
    assert "🏆 **Alice** and **Carol** share the win!" in board.text
    assert "`#3` **Bob** · **0** ❌\n" in board.text
    answers = await bob.press("Answers", board)
    assert "❌ The answer is" in answers.text
    assert "### The answer is" in (await bob.pick("11", answers)).text

    assert '"answers_were_right": [true]' in json.dumps(await exported(alice))
    await delete_data(alice)
    assert "alice" not in str(club.store.everything).lower()
    await bob.press("Race again", board)
    assert ("Join" in club.public[-1].buttons, "share the win" in board.text) == (True, True)


async def test_a_race_starts_by_itself_and_ends_when_nobody_has_time_left(club, alice):
    board = await alice.run("riddle", mode="race")
    await club.wait(121)
    panel = await alice.press("Solve", board)
    await alice.press("Cross out", panel)
    await alice.press(first := next(iter(panel.buttons)), panel)
    await club.restart()
    assert f"Crossed off: {first}." in (await alice.press("Solve", board)).alt
    await alice.press("Picture", panel)
    while "Cross out" in panel.buttons:
        await answer_race(club, alice, panel, right=False)
    assert "The race is over" in panel.text
    assert "Nobody solved a riddle" in board.text


@pytest.mark.parametrize("at_once", [False, True])
async def test_all_who_press_race_again_meet_in_one_race(club, alice, bob, carol, at_once):
    board = await alice.run("riddle", mode="race")
    await club.wait(500)
    async with club.all_at_once() if at_once else nullcontext():
        for person in (alice, bob):
            await person.press("Race again", board)
    __, lobby = club.public
    assert all(name in lobby.text for name in ("Alice", "Bob"))
    await club.wait(121)
    assert "Cross out" in (await carol.press("Race again", board)).buttons
    assert club.rows("SELECT count(*) FROM subjects WHERE kind = 'race'") == [(2,)]


async def test_a_racer_who_deletes_their_data_takes_no_place(club, alice, bob, carol):
    board = await alice.run("riddle", mode="race")
    for person in (bob, carol):
        await person.press("Join", board)
    await delete_data(alice)
    await answer_race(club, bob, await bob.press("Start", board))
    await club.wait(10)
    await answer_race(club, carol, await carol.press("Solve", board))
    await delete_data(bob)
    await club.wait(300)
    assert ("🏆 **Carol** wins!" in board.text, "Someone" in board.text) == (True, False)
    assert not any(name in str(club.store.everything) for name in ("Alice", "Bob"))


def test_fifty_can_race_and_the_board_holds_them():
    people = [Player(number, "*" * 32) for number in range(1, 52)]
    riddles = (Riddle(1, "date", "", 5, 5, 0),) * 12
    race = Race(1, 1, 1, people[0], riddles, (Racer(people[0]),), 100)
    for person in people[1:50]:
        race = race_rules.join(race, person, 0)
    with pytest.raises(PuzzleError, match="full"):
        race_rules.join(race, people[50], 0)
    racers = tuple(replace(racer, choices=(0,) * 12) for racer in race.racers)
    parts = race_screens.board(replace(race_rules.moved_on(race, 0), racers=racers)).parts
    text = "".join(part for part in parts if isinstance(part, str))
    assert ("And 40 more" in text, len(text) < 2000) == (True, True)


async def test_practice_neither_uses_up_the_lesson_nor_brings_it_back(club, alice):
    await answer_practice(club, alice, await alice.run("riddle", level=2))
    await alice.press("Show me how", await alice.run("riddle"))
    await answer_practice(club, alice, await alice.run("riddle", level=2))
    assert "Rating 1500" in (await alice.run("riddle")).text
