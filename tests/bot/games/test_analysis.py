import re

import pytest

from tests.variants import LARGEST_DICE

LARGEST_RUNS = " ".join(f"{n * 104729 % 2**20:020b}" for n in range(1, 9)).translate(
    {48: "H", 49: "T"}
)


@pytest.mark.parametrize(
    ("command", "options", "facts"),
    [
        (
            "penney odds",
            {"patterns": "thh vs hhh"},
            [
                "**THH** wins 7/8 (87.5%)",
                "takes 8 tosses",
                "takes 14",
                "lasts 7 tosses",
                "ends with HH",
            ],
        ),
        ("penney odds", {"patterns": "HTH,HHH,", "heads": "3/5"}, ["16/31", "takes about 9.1"]),
        ("penney odds", {"patterns": "HTH"}, ["takes 10 tosses", "once in 8 tosses", "clumps"]),
        ("penney odds", {"patterns": "HTHT TH"}, ["**HTHT** wins 0%", "inside it"]),
        ("penney odds", {"patterns": "HHH HHT HTH"}, ["1/3 (33.3%)", "none has an edge"]),
        ("penney best", {"patterns": "h-t-h-h"}, ["Reply with **THTH**", "9/14 (64.3%)"]),
        ("penney best", {"patterns": "HHH", "heads": "90%"}, ["No run of this length beats HHH"]),
        ("penney table", {}, ["HTH, HTT, THH or THT. It wins 1/3 (33.3%)", "7/8"]),
        ("penney table", {"length": 6}, ["HTTTHH or THHHTT. It wins 17/50", "63/64"]),
        (
            "dice odds",
            {"dice": "EFRON"},
            ["average about 2.7", "D beats A: 2/3", "A → B → C → A", "C → D → A"],
        ),
        ("dice odds", {"dice": "efron", "rolls": 2}, ["No circle", "Nothing here beats C"]),
        ("dice odds", {"dice": "[1,2] [2,3]"}, ["B beats A: 3/4 (75%) · ties 1/4 (25%)"]),
        ("dice sets", {}, ["Grime's dice", "`oskar`"]),
    ],
)
async def test_analysis_answers_in_a_channel_and_in_dms(club, alice, command, options, facts):
    for person in (alice, club.in_dms("Dave")):
        answer = await person.run(command, **options)
        assert not answer.private
        assert [fact for fact in facts if fact not in answer.text] == []
        assert answer.pictures


@pytest.mark.parametrize(
    ("command", "options", "exact"),
    [
        ("penney simulate", {"patterns": "THH HHH"}, [87.5, 12.5]),
        ("dice simulate", {"dice": "trio"}, [66.7, 66.7, 55.6]),
    ],
)
async def test_a_simulation_is_set_beside_the_exact_value(club, command, options, exact):
    answer = await club.in_dms("Dave").run(command, **options)
    estimates = map(float, re.findall(r"Estimate ([\d.]+)%", answer.text))
    assert "100,000 simulated" in answer.text
    assert [
        float(value) for value in re.findall(r"true chance \S+ \(([\d.]+)%", answer.text)
    ] == exact
    # Ten standard deviations, since these are not seeded.
    assert list(estimates) == pytest.approx(exact, abs=1.6)


async def test_the_menu_of_sets_shows_one_in_private(alice):
    await alice.run("dice sets")
    answer = await alice.pick("grime")
    assert answer.private
    assert "red beats blue: 7/12" in answer.text


async def test_set_names_are_suggested(club, alice):
    suggested = await alice.actor.autocomplete(club.channel, "dice odds", "dice", "GRI")
    assert [choice["value"] for choice in suggested] == ["grime"]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("penney odds", {"patterns": LARGEST_RUNS, "heads": "11/1000"}),
        ("penney best", {"patterns": "HTHHTTHTHHTH", "heads": "0.499"}),
        ("penney table", {"length": 10}),
        ("penney simulate", {"patterns": LARGEST_RUNS, "races": 20}),
        ("penney simulate", {"patterns": "H TT", "races": 1}),
        ("dice odds", {"dice": LARGEST_DICE, "rolls": 100}),
        ("dice odds", {"dice": "/".join(LARGEST_DICE.split("/")[:5])}),
        ("dice simulate", {"dice": LARGEST_DICE, "rolls": 3, "throws": 1000}),
    ],
)
@pytest.mark.slow
async def test_the_largest_input_fits_in_a_message(alice, command, options):
    """simcord refuses a message that is past Discord's limits."""
    answer = await alice.run(command, **options)
    assert not answer.private
    assert answer.pictures


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("penney odds", {"patterns": "THH", "heads": "60"}, "percentage"),
        ("penney odds", {"patterns": "``` @everyone <@1>"}, "`@EVERYONE` isn't a run"),
        ("penney best", {"patterns": "H" * 13}, "at most 12"),
        ("penney simulate", {"patterns": "THH"}, "at least two"),
        ("penney simulate", {"patterns": LARGEST_RUNS, "races": 10**7}, "or fewer"),
        ("dice odds", {"dice": "1 2 3 4"}, "only one die"),
        ("dice simulate", {"dice": "oskar", "rolls": 100, "throws": 10**7}, "or fewer"),
    ],
)
async def test_bad_input_gets_a_private_cause_and_an_example(alice, command, options, cause):
    refusal = await alice.run(command, **options)
    assert refusal.private
    assert cause in refusal.text
    assert re.search(r"For example: `|Ask for `", refusal.text)
