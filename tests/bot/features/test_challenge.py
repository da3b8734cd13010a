"""The weekly challenge, through its command and its buttons."""

from unittest.mock import patch

import pytest

from bot.features.challenge import rules
from bot.league.rhythm import week_of
from puzzles.hats.catalogue.ladder import rungs
from tests.bot import challenges
from tests.bot.challenges import (
    BEST,
    BETTER,
    BLIND,
    WORDY,
    boards,
    enter,
    places,
    team_up,
    until_monday,
)
from tests.bot.plays import announce_in, delete_data, exported
from tests.stores import on_both


@pytest.fixture(autouse=True)
def _known():
    with challenges.known_challenges():
        yield


def news(club, word):
    return [post for post in club.boards if word in post.text]


@on_both
async def test_a_higher_score_comes_first_then_a_smaller_plan_and_ties_share(
    club, alice, bob, carol
):
    dave = club.person("Dave")
    assert "no better than guessing blindly" in (await enter(dave, BLIND)).text
    assert "It leads both boards" in (await enter(alice, BETTER)).text
    same = await enter(bob, "if count(seen, schwarz) is 0 then black\notherwise pass")
    assert ("It leads" in same.text, "7\xa0parts" in same.text) == (False, True)
    long = await enter(carol, WORDY)
    assert ("You have beaten Oddhat" in long.text, "for the Open board" in long.text) == (
        True,
        True,
    )
    short, open_ = await boards(dave)
    assert places(short) == [("1", "Alice"), ("1", "Bob"), ("3", "Dave")]
    assert places(open_) == [("1", "Carol"), ("2", "Alice"), ("2", "Bob"), ("4", "Dave")]
    order = ["No plan can beat", "**Carol**", "Oddhat's best", "**Alice**", "blindly", "**Dave**"]
    assert sorted(order, key=open_.index) == order

    await enter(alice, BLIND)
    await enter(bob, BEST)
    short, open_ = await boards(dave)
    assert places(open_)[:3] == [("1", "Bob"), ("2", "Carol"), ("3", "Alice")]
    assert "How the record fell" in short


async def test_all_servers_have_the_same_puzzle_and_see_only_counts_of_the_others(club, alice, bob):
    elsewhere, alone = bob.at(await club.add_server("Far")), club.in_dms("Dave")
    await enter(elsewhere, BEST)
    await enter(alone, BEST)
    graded = await enter(alice, BETTER)
    assert "number 3 of 3" in graded.text
    assert len(graded.pictures) == 2
    assert places((await boards(alice))[1]) == [("1", "Alice")]
    assert places((await boards(club.in_dms("Erin")))[1]) == []
    assert len(club.rows("SELECT week FROM challenges")) == 1


async def test_next_weeks_is_made_ahead_and_stays_secret(club, alice):
    with patch("bot.app.FIRST_CHORES_AFTER_SECONDS", 300):
        await club.restart()
    await club.wait(301)
    week = week_of(club.now)
    assert sorted(club.rows("SELECT week FROM challenges")) == [(week,), (week + 1,)]
    panel = await alice.run("strategy challenge")
    assert str(week + 1) not in panel.options
    for button in (f"challenge:text:{week + 1}", f"plan:week.{week + 1}:open"):
        assert "no challenge for that week" in (await alice.press_id(button, panel)).text
    assert "Seed" not in (await alice.press("Details", panel)).text


@on_both
async def test_a_team_shares_one_place_and_its_plans(club, alice, bob, carol):
    await enter(bob, BEST)
    await enter(alice, BETTER)
    await team_up("**Owls**", alice, bob)
    short, _ = await boards(carol)
    assert (len(places(short)), "Owls" in short, "Bob" in short) == (1, True, False)
    panel = await alice.run("strategy challenge")
    theirs = next(option for option in panel.options if option.startswith("short."))
    assert (await alice.pick(theirs, panel)).pictures == [BEST.encode()]
    stranger = await carol.run("strategy challenge")
    for whose in (theirs, "ours"):
        stolen = await carol.press_id(f"challenge:plan:{week_of(club.now)}:{whose}", stranger)
        assert "stay private" in stolen.text

    await bob.press("Leave team", await bob.press("Team", await bob.run("strategy challenge")))
    assert places((await boards(carol))[0])[0] == ("1", "Bob")
    panel = await carol.press("Team", stranger)
    assert "has that name" in (await carol.type("**OWLS**", "New team", panel)).text
    assert "No team here" in (await carol.type("22222222", "Join with a code", panel)).text
    assert "8 letters" in (await carol.type("owls", "Join with a code", panel)).text


async def test_a_new_lead_is_posted_at_most_once_an_hour(club, alice, bob, mod):
    await announce_in(mod, club.channel, "contest")
    await until_monday(club)
    assert len(news(club, "Nobody knows the best plan")) == 2
    await enter(alice, BLIND)
    await club.wait(1)
    assert not news(club, "A new lead")
    await enter(alice, BETTER)
    await club.wait(1)
    [first] = news(club, "A new lead")
    await enter(bob, WORDY)
    await enter(bob, WORDY.rpartition("\n")[0])
    await club.wait(3500)
    assert club.boards[-1].id == first.id
    await club.restart(down_for=200)
    await club.wait(1)
    [second] = news(club, "Oddhat is beaten!")
    assert [word in second.text for word in ("**Bob**", "Alice", "black")] == [True, False, False]


@on_both
async def test_the_close_pays_the_short_board_and_shows_the_best_plans(
    club, alice, bob, carol, mod
):
    dave, week = club.person("Dave"), week_of(club.now)
    await announce_in(mod, club.channel, "contest")
    await team_up("Owls", alice, bob)
    await enter(alice, BETTER)
    await enter(carol, BLIND)
    await enter(dave, WORDY)
    await club.restart(down_for=15 * 24 * 3600)
    await club.wait(1)
    season = dict(
        club.rows("SELECT name, points FROM points JOIN players USING (server_id, user_id)")
    )
    assert season == {"Alice": 10, "Bob": 10, "Carol": 2}
    [result] = news(club, "Final standings")
    assert "If the number of black I see is exactly 0, say black." in result.text
    assert ("beats Oddhat" in result.text, "Seed" in result.text, len(result.pictures)) == (
        True,
        True,
        1,
    )

    past = await carol.press("Try it", result)
    assert (await carol.pick(f"open.{dave.id}", past)).pictures == [WORDY.encode()]
    assert "exactly 0, say black" in (await carol.pick("ours", past)).text
    late = await carol.type(BEST, on=past)
    assert "earns no points" in late.text
    assert places((await boards(carol, late))[0]) == [("1", "Carol")]
    again = await carol.pick(str(week), await carol.run("strategy challenge"))
    assert places((await carol.press("Since the close", again)).text) == [("1", "Carol")]
    await carol.press("The puzzle", again)
    assert places((await boards(carol, again))[0]) == [("1", "👥 Owls"), ("2", "Carol")]
    await until_monday(club)
    assert (len(news(club, "Final standings")), len(club.rows("SELECT * FROM points"))) == (1, 3)


async def test_a_server_that_chose_its_event_gets_no_opening_post(club, mod):
    panel = await mod.run("settings")
    await mod.press_id("setting:weekly:kind:tournament", panel)
    await announce_in(mod, club.channel, "contest")
    await until_monday(club)
    assert not news(club, "weekly challenge")
    assert club.rows("SELECT id FROM subjects WHERE kind = 'tournament'")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_file_enters_as_windows_saves_it(alice, encoding):
    text = f"# Mine ⚫\n{BEST}\n{'# padding' * 900}\n".replace("\n", "\r\n")
    graded = await alice.run("strategy challenge", file=("plan.txt", text.encode(encoding)))
    assert "wins 4/9" in graded.text


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"x" * (rules.LARGEST_FILE + 1), "up to 400,000 bytes"),
        (b"black\n" * 30_000, "up to 150,000 characters"),
        (b"PK\x03\x04\x14\x00\x08\xff\xfe\x80", "isn't plain text"),
        (b"", "The plan is empty"),
        (b"black\nif then", "Line 2"),
    ],
    ids=["bytes", "characters", "zip", "empty", "fault"],
)
async def test_a_bad_file_is_refused_with_its_cause(club, alice, content, reason):
    assert reason in (await alice.run("strategy challenge", file=("plan.txt", content))).text
    assert not club.rows("SELECT * FROM entries")


@on_both
async def test_privacy_covers_entries_teams_and_posts(club, alice, bob, mod):
    await announce_in(mod, club.channel, "contest")
    await team_up("Owls", alice)
    await enter(alice, BEST)
    await until_monday(club)
    data = await exported(alice)
    assert {row["plan"] for row in data["entries"]} == {BEST}
    assert (data["entry_teams"][0]["name"], len(data["leads"])) == ("Owls", 2)
    await delete_data(alice)
    everything = repr(club.store.everything)
    assert [each for each in ("Owls", "three black", str(alice.id)) if each in everything] == []


async def test_the_longest_result_fits_in_a_message(club, mod):
    await announce_in(mod, club.channel, "contest")
    rule = "Seat {}: If I see more {} than {} and I see more red than black, say black."
    pairs = [("white", "red"), ("red", "white"), ("white", "black")]
    rules_ = [rule.format(seat, *pair) for seat in range(1, 5) for pair in pairs[:2]]
    plans = [
        "\n".join(rules_),
        *[BLIND] * 2,
        *["\n".join([BEST, *rules_, rule.format(1, *pairs[2])])] * 3,
    ]
    for number, plan in enumerate(plans):
        await enter(club.person(f"{number}" + "_" * 31), plan)
    await until_monday(club)
    [result] = news(club, "Final standings")
    assert result.text.count("`#") == 6


async def test_a_copy_of_oddhats_plan_only_ties_with_it(alice):
    await alice.run("strategy try", puzzle="29")
    graded = await alice.type(rungs()["ebert-10"].problem.plan)
    assert ("ties with my own best" in graded.text, "It leads" in graded.text) == (True, False)
    board = await alice.run("leaderboard")
    assert "only ties with Oddhat" in (await alice.pick("ladder", board)).text
