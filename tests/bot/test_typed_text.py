"""What people type into the real commands gives the clean form's answer, or a private question."""

import re
from unittest.mock import patch

import pytest

from puzzles import language
from puzzles.hats.catalogue.ladder import find_rung, rungs
from tests.bot.plays import beat
from tests.reference import TYPED

QUESTION = re.compile("Do you mean `.+` or `.+`")


def rows_with(key):
    return [
        pytest.param(row, id=ascii(row.get("typed") or row["plan"])) for row in TYPED if key in row
    ]


@pytest.mark.parametrize("row", rows_with("command"))
async def test_an_option_as_people_type_it(alice, row):
    answer = await alice.run(row["command"], **row["typed"])
    if row["means"] is None or (row.get("may_ask") and answer.private):
        assert answer.private
        assert QUESTION.search(answer.text)
    else:
        assert not answer.private
        assert answer.text == (await alice.run(row["command"], **row["means"])).text


@pytest.mark.parametrize("row", rows_with("plan"))
async def test_a_plan_as_people_type_it(alice, row):
    await alice.run("strategy try", puzzle=row["puzzle"])
    assert f"wins {row['mean']}" in (await alice.type(row["plan"])).text


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("EST", "America/New York"), ("MST", "America/Denver"), ("WEST", "Europe/Lisbon"),
        ("PST", "America/Los Angeles"), ("CEST", "Europe/Paris"), ("India", "Asia/Kolkata"),
        ("Pacific Time", "America/Los Angeles"), ("Delhi", "Asia/Kolkata"),
        ("Boston", "America/New York"), ("New York City", "America/New York"),
        ("UTC+5:30", "Asia/Kolkata"), ("Deutschland", "Europe/Berlin"),
    ],
)  # fmt: skip
async def test_a_time_zone_is_suggested_first_and_set(club, mod, typed, zone):
    suggested = await mod.actor.autocomplete(club.channel, "settings", "time_zone", typed)
    assert suggested[0]["name"] == zone
    assert zone in (await mod.run("settings", time_zone=typed)).text


async def test_a_time_zone_is_confirmed_with_its_local_time(club, mod):
    await club.wait_until("2026-07-01T12:00+00:00")
    assert "08:00 on Wednesday" in (await mod.run("settings", time_zone="EST")).text


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("1h30", 90), ("1 hour and 30 minutes", 90), ("in 10 minutes", 10), ("half an hour", 30),
        ("two hours", 120), ("90 seconds", 1.5), ("zwei Stunden", 120),
    ],
)  # fmt: skip
async def test_a_length_of_time(mod, typed, minutes):
    assert (await mod.run("tournament", starts_in=typed)).deadline == minutes * 60


async def test_a_line_of_hats_is_solved_in_its_own_colours(alice):
    answer = await alice.run("hats solve", hats="red blue red blue")
    assert "2 colours" in answer.text
    assert "If that is odd, say 🔵 blue. If it is even, say 🔴 red." in answer.text
    assert "black" not in answer.text.lower()


async def test_names_are_suggested_and_found_in_the_players_language(club, alice, bob):
    await beat(alice, bob)
    with patch.object(language, "nearest", return_value=language.nearest("de")):
        [rung] = await alice.actor.autocomplete(club.channel, "strategy try", "puzzle", "zehnerr")
        assert rung == {"name": "5. Die Zehnerreihe", "value": "shout-10x2"}
        assert "## 📜 5." in (await alice.run("strategy try", puzzle="die Zehnerreihe")).text
        assert "Fünf auf der" in (await alice.run("puzzle show", puzzle="funf auf der")).text
        assert len((await alice.run("replay", game="Munzen")).options) == 1


@pytest.mark.parametrize("spoken", language.available(), ids=lambda each: each.code)
def test_every_rung_is_found_by_its_title_and_by_its_suggestion(spoken):
    with language.speaking(spoken):
        for rung in rungs().values():
            title = language._(rung.problem.title)
            assert find_rung(title) is find_rung(f"{rung.number}. {title}") is rung


@pytest.mark.parametrize("typed", ["ebert 3", "Rung 2", "2"])
async def test_a_puzzle_starts_from_a_rung_by_any_of_its_names(alice, typed):
    clean = (await alice.run("puzzle new", like="ebert-3")).text
    assert (await alice.run("puzzle new", like=typed)).text == clean


async def test_a_title_is_found_whatever_its_punctuation(mod):
    assert "A first night" in (await mod.run("night", programme="first-night")).text
    assert "No puzzle here" in (await mod.run("puzzle show", puzzle="???")).text


async def test_only_a_close_name_is_suggested(alice):
    far = await alice.run("strategy try", puzzle="three wise men")
    assert "`three wise men`" in far.text
    assert "Did you mean" not in far.text
    assert "Did you mean `ebert-3`?" in (await alice.run("strategy try", puzzle="ebrt 3")).text


@pytest.mark.parametrize(
    ("command", "options", "part"),
    [
        ("dice odds", {"dice": "1 2 3 4 5 6 / " * 6 + "1 2 3.5"}, "3.5"),
        ("penney odds", {"patterns": "HHHHHHHHHHHHHHHHHHHT vs THHHHHHHHHHHHHHHHHHH vs THX"}, "THX"),
        ("island solve", {"counts": "100 blue-eyed people, 100 brown, lots green"}, "lots green"),
        (
            "island solve",
            {"counts": "3 blue, 4 green", "story": "at least 1 blue; at least 1 green; it rains"},
            "it rains",
        ),
    ],
)
async def test_a_refusal_quotes_the_part_at_fault(alice, command, options, part):
    refusal = await alice.run(command, **options)
    assert refusal.private
    assert f"`{part}`" in refusal.text
