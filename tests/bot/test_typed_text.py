"""What people type into the real commands gives the clean form's answer, or a private question."""

import re

import pytest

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
