"""Plans and puzzles that version 0.2.0 stored as they were typed."""

import json
from fractions import Fraction
from unittest.mock import patch

import pytest

from bot.features.puzzles.shelf import classics
from bot.features.strategy.rules import Contest, Entry, Team
from bot.tables import game_record
from puzzles import PuzzleError
from puzzles.hats.games import written
from puzzles.hats.games.team import HatSettings
from puzzles.hats.plans import reading
from tests.bot.activities import Table
from tests.bot.features.test_puzzle_drafts import editing, text_of
from tests.bot.features.test_replay import GAMES, abandoned
from tests.bot.features.test_verify import printed
from tests.posed import TOLD, planned
from tests.released import FOLDER
from tests.released.database import members, restart_on
from tests.released.posed import PLANS
from tests.stores import on_both
from tests.variants import VARIANTS

RELEASE = FOLDER / "0.2.0-da63408"


@pytest.fixture
async def people(club, tmp_path):
    people = members(club)
    await restart_on(club, RELEASE / "database.sqlite", tmp_path, down_for=3600)
    return people


@pytest.mark.parametrize(
    "file",
    [FOLDER / "plan-no-longer-read.json", *sorted(RELEASE.glob("records/plan-*"))],
    ids=lambda file: file.stem,
)
def test_an_old_plans_bots_are_taken_as_given_and_its_deals_are_not(file):
    assert printed(file.read_text("utf-8")).startswith("The bots' moves are taken as given")
    record = json.loads(file.read_text("utf-8"))
    record["start"]["hats"][0] ^= 1
    with pytest.raises(PuzzleError, match="start differs"):
        game_record.verify(json.dumps(record), GAMES)


def test_a_new_record_needs_no_reader_of_typed_text():
    settings = planned(HatSettings(posed=TOLD), "If I see a red hat, say blue.")
    with patch.dict(VARIANTS, {"new": (GAMES["hats"], settings)}):
        record = game_record.export(abandoned("new"))
    written.with_plan.cache_clear()
    written.with_strict_plan.cache_clear()
    with patch.object(reading, "parse", side_effect=AssertionError):
        assert printed(record).startswith("All 3 steps follow from the seed")


def test_numbers_that_were_saved_as_text_still_verify():
    text = (RELEASE / "records/hats-play-shout-4-3.json").read_text("utf-8")
    as_text = json.dumps(json.loads(text, parse_int=str))
    assert printed(as_text) == printed(text)


@on_both
async def test_old_puzzles_keep_their_meaning_their_records_and_their_drafts(club, people):
    alice, bob, *_ = people
    halves = await alice.run("puzzle show", puzzle="Halves")
    assert ("at least 2 of you" in halves.text, "record: **Carol**" in halves.text) == (True, True)
    assert "win: right >= n // 2" in (await alice.press("Text", halves)).text
    assert "score: right - 3 // 2 * wrong" in await text_of(bob, await bob.run("puzzle new"))
    assert "A contest here is using" in (await bob.run("puzzle show", puzzle="Spelt")).text
    assert "There are 7 seats" in (await editing(alice, "Halves")).text

    panel = await editing(alice, "Fines")
    retitled = (await text_of(alice, panel)).replace("Fines", "Fees")
    await alice.press("Save changes", await alice.type(retitled, into="As text", on=panel))
    assert "record: **Bob**" in panel.text


def test_classics_keep_the_ids_that_records_and_opened_answers_go_by():
    assert classics()["wall"].rules_id == "rules 699021fd12824acd4c56"


async def test_an_old_plan_is_followed_only_if_it_still_gets_its_grade(club, people):
    _, bob, carol, _ = people
    ends = {}
    for table_id, record in club.rows("SELECT id, record FROM subjects WHERE is_open = 1"):
        if plan := (json.loads(record).get("settings") or {}).get("team_plan"):
            table = Table(club, table_id, carol, bob)
            while table.is_open:
                await table.move()
            ends[plan["text"]] = table.board
    # That release rounded down with one slash.
    assert "your team's plan" in ends[PLANS["formulas"].replace("//", "/")].text
    unread = ends[PLANS["either"]]
    assert "graded as **wins 3/16 (18.8%) of the time**. I no longer read" in unread.text
    assert "your team's plan" not in unread.text
    assert PLANS["either"] in (await carol.press("Why?", unread)).text


def test_an_old_plan_whose_grade_has_changed_is_not_followed():
    settings = planned(HatSettings("pass"), "white")
    old = written.WrittenPlan("white", 3, settings.team_plan.mean, exact=True)
    for mean, is_followed in [(old.mean, True), (Fraction(1, 2), False)]:
        plan = written.WrittenPlan(old.text, 3, mean, exact=True)
        assert HatSettings("pass", team_plan=plan).follows_own_plan(3) == is_followed


def test_a_contest_that_closed_by_the_old_tie_break_keeps_its_places():
    entry = Entry("black", Fraction(3, 4), 0, (0, 0))
    teams = (Team(1, "Two", (), (entry, entry)), Team(2, "One", (), (entry,)))
    closed = Contest(1, 1, 1, "seed", "pair", None, True, None, teams)
    assert [(place.rank, place.team.name) for place in closed.standings()] == [
        (1, "One"),
        (2, "Two"),
    ]
