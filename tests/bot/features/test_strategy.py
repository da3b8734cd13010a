import hashlib
import json
import re
from fractions import Fraction

import pytest

from bot.features.strategy.rules import Contest, Progress
from bot.features.strategy.screens import contest as contest_screen
from bot.features.strategy.screens import ladder as ladder_screen
from bot.tables import serialization
from puzzles.hats.catalogue import fresh, ladder
from puzzles.hats.catalogue.short_deck import Family, FreshPuzzle
from puzzles.hats.plans.grading import grade_by_rules
from tests.bot.plays import join_team, small_print
from tests.bot.screens.test_screens import assert_within_limits
from tests.command_line import oddhat
from tests.seeds import numbered

EBERT = "white white -> black\nblack black -> white"


def typed_in(form):
    return form.modal["components"][0]["component"].get("value")


async def test_climbing_a_rung(club, alice, bob):
    overview = await alice.run("strategy ladder")
    assert "0 of 31" in overview.text
    rung = await alice.pick("ebert-3")
    assert "Best possible: wins 3/4 (75%)" in rung.text
    assert "half the time" in (await alice.press("Hint")).text
    assert "two hats alike" in (await alice.press("Another hint")).text

    attempt = await alice.type("seat 1: black")
    assert attempt.private
    assert "wins 1/2 (50%)" in attempt.text
    assert "A deal that it loses:**\nHats, from seat 1: `W B B`" in attempt.text
    assert "earned this rung" in (await alice.type(EBERT, into="Edit plan")).text
    await alice.type("pass", into="Edit plan")

    assert (
        "✅ Your best: wins 3/4" in (await alice.run("strategy try", puzzle="the game show")).text
    )
    assert "1 of 31" in (await alice.run("strategy ladder")).text
    assert "0 of 31" in (await bob.run("strategy ladder")).text
    board = await bob.run("leaderboard")
    await bob.pick("ladder", board)
    assert "`#1` **Alice** · 1 of 31 rungs" in board.text


async def test_a_rejected_plan_comes_back_in_the_form(alice):
    await alice.run("strategy try")
    assert typed_in(await alice.open_form("Type")) is None
    refusal = await alice.type("seat 1: hat[2]\nseat 2: hat[me]")
    assert "Line 2, column 9: seat 2 can't see its own hat" in refusal.text
    assert typed_in(await alice.open_form("Edit plan")) == "seat 1: hat[2]\nseat 2: hat[me]"


async def test_a_restart_with_the_form_open_drops_nothing(club, alice):
    await alice.run("strategy try", puzzle="ebert-3")
    form = await alice.open_form("Type")
    await club.restart()
    assert "earned this rung" in (await alice.send(form, EBERT)).text


async def test_an_unsettled_rung_keeps_a_server_record(alice, bob):
    for person, plan in [(alice, "seat 1: black"), (bob, "seat 2: white")]:
        await person.run("strategy try", puzzle="ebert-10")
        await person.type(plan)
    rung = await bob.run("strategy try", puzzle="ebert-10")
    assert "Best known: wins 113/128" in rung.text
    assert "Server record: **Alice** · 50%" in rung.text
    await bob.type(
        "let s = xor(i for i in seats(white) where i < 8)\n"
        "if me < 8 then if s is 0 then 1 else if s is me then 0"
    )
    assert "Server record: **Bob** · 87.5%" in (await alice.run("strategy try", puzzle="29")).text


async def test_too_many_plans_in_a_minute_wait_and_are_kept(club, alice, bob):
    await alice.run("strategy try")
    for _ in range(10):
        await alice.type("black")
    assert "again in 1 minute" in (await alice.type("white")).text
    await bob.run("strategy try")
    assert "wins 3/4" in (await bob.type("black")).text
    await club.wait(60)
    form = await alice.open_form("Edit plan")
    assert "wins 3/4" in (await alice.send(form, typed_in(form))).text
    assert typed_in(form) == "white"


@pytest.mark.parametrize("rung", ladder.rungs().values(), ids=lambda rung: rung.id)
@pytest.mark.slow
async def test_every_rung_fits_on_screen(rung):
    assert_within_limits(ladder_screen.puzzle(rung, Progress(), None, is_shut=True))
    assert_within_limits(ladder_screen.solution(rung))


async def test_a_contest_on_a_fresh_puzzle(club, alice, bob, carol):
    puzzle = fresh.generate(numbered(1))
    board = await alice.run("strategy contest", lasts="10 Minutes")
    assert board.deadline == 600
    assert "Join a team first" in (await alice.press("My team")).text
    await alice.type("Hatters", into="New team")
    assert "**Alice** and **Bob**" in (await join_team(bob, "1", alice, board)).text
    await bob.press("My team", board)
    await carol.type("Solo", into="New team")
    before = board.text, board.buttons, board.pictures

    assert "cost nothing" in (await alice.type("blck")).text
    entered = await alice.type("black")
    assert "best plan counts" in entered.text
    assert "Best possible" not in entered.text
    await bob.type(puzzle.plan)
    await carol.type(puzzle.plan)
    assert (board.text, board.buttons, board.pictures) == before
    assert "2 entries" not in (await carol.press("My team", board)).text
    assert (
        "sealed"
        in (await carol.press_id(board.buttons["New team"].replace("found", "plan:1"), board)).text
    )

    late = await bob.open_form("Edit plan")
    await club.restart(down_for=60)
    await club.wait(600)
    ranks = re.findall(r"`#(\d)` \*\*(\w+)\*\* · wins (\S+)", board.text)
    assert ranks == [("1", "Hatters", "100%"), ("1", "Solo", "100%")]
    assert "The hall of pillars" in board.text
    assert "Best possible: wins 100%" in board.text
    assert hashlib.sha256(small_print(board, "Seed").encode()).hexdigest() == small_print(
        board, "Seal"
    )
    assert board.pictures
    assert puzzle.plan in (await alice.pick("2")).text
    assert "has closed" in (await bob.send(late, "white")).text


async def test_rosters_have_limits_and_entries_do_not(club, alice, bob, carol):
    board = await alice.run("strategy contest", puzzle="pair")
    await alice.type("One", into="New team")
    assert "has that name" in (await bob.type(" ONE ", into="New team")).text
    assert "1 to 24 characters" in (await bob.type("\u200b", into="New team")).text
    assert "already in a team" in (await alice.pick("1")).text
    await bob.type("Two", into="New team")
    await bob.press("Leave team")
    assert board.options == ["1"]
    for number in range(7):
        await join_team(club.person(f"Member{number}"), "1", alice, board)
    join = board.buttons["New team"].replace("found", "join")
    assert board.options == []
    assert "full" in (await bob.press_id(f"{join}:1", board)).text

    await bob.type("Three", into="New team")
    await bob.type("black")
    assert "members are fixed" in (await carol.press_id(f"{join}:3", board)).text
    await bob.type("seat 1: hat[2]\nseat 2: 1 - hat[1]")
    for number in range(6):
        assert "Entered" in (await bob.type(f"white # {number}")).text
    assert "8 entries: wins 100%" in (await bob.press("My team", board)).text
    [(record,)] = club.rows("SELECT record FROM subjects")
    assert record.count('"plan"') == 1


async def test_the_largest_contest_fits_and_its_text_stays_text(club, alice):
    board = await alice.run("strategy contest", puzzle="levine-9")
    plan, people = "0 # ``` @everyone " + "x" * 3900, []
    for number in range(30):
        person = club.person(f"Player{number}")
        await person.type(f"@everyone```{number:_>11}א", into="New team")
        people.append(person)
    assert "And 10 more" in board.text
    join = board.buttons["New team"].replace("found", "with")
    assert "isn't in a team" in (await alice.choose(join, [alice.actor], board)).text
    assert "have asked to join" in (await alice.choose(join, [person.actor], board)).text
    for person in people:
        await person.type(plan)
    await club.wait(3600)
    assert board.text.count("`#1`") == 30
    for shown in (board, await alice.pick("20")):
        outside_blocks = "".join(re.split(r"(?<!\\)```", shown.text)[::2])
        assert not re.search(r"(?<!\\)@everyone|xxx", outside_blocks)
    assert not board.stored.mention_everyone


@pytest.mark.parametrize(
    ("lasts", "seconds"),
    [("2h", 7200), ("1 day, 30 mins", 88_200), ("a week", 604_800), ("1,5 hours", 5400)],
)
async def test_a_contests_length_as_people_type_it(alice, lasts, seconds):
    assert (await alice.run("strategy contest", lasts=lasts, puzzle="pair")).deadline == seconds


@pytest.mark.parametrize(
    ("lasts", "cause"),
    [("30", "`30 minutes` or"), ("2 months", "to 7 days"), ("5m", "from 10 minutes")],
)
async def test_a_bad_length_is_refused(alice, lasts, cause):
    assert cause in (await alice.run("strategy contest", lasts=lasts)).text


@pytest.mark.parametrize(
    ("plan", "code", "output"),
    [(EBERT, 0, "wins 3/4 (75%) of the time"), ("hat[me]", 1, "Line 1, column 1")],
)
async def test_grading_from_the_command_line(tmp_path, plan, code, output):
    (tmp_path / "plan.txt").write_text(plan, encoding="utf-8-sig")
    found = await oddhat("grade", "ebert-3", "plan.txt", folder=tmp_path)
    assert found[0] == code
    assert output in found[1]


async def test_the_rung_that_any_plan_earns_gives_its_lesson(alice):
    await alice.run("strategy try", puzzle="3")
    assert "Every plan gets exactly 5 right" in (await alice.type("white")).text


async def test_the_guide_turns_its_pages_in_place(alice):
    guide = await alice.press("Guide", await alice.run("strategy try"))
    await alice.press("Formulas", guide)
    assert "Is the number of white hats odd?" in guide.text
    assert list(guide.buttons) == ["Sentences", "Every word", "Rows"]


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
