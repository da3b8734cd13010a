import re
from unittest.mock import patch

import pytest

from tests.bot.plays import announce_in, as_in_the_last_release, match, play_daily
from tests.stores import on_both

DAY = 24 * 60 * 60
JANUARY, FEBRUARY = 2026 * 12, 2026 * 12 + 1

pytestmark = [on_both, pytest.mark.usefixtures("_famous_boards")]


def first_seat_wins():
    return patch("puzzles.duel.ranked.points", lambda legs: [6, 4])


async def test_help_lists_the_points(alice):
    points = (await alice.press("Compete", await alice.run("help"))).text.partition(
        "Season points"
    )[2]
    assert re.findall(r"\d+", points) == ["1", "1", "2", "1", "6", "10", "6", "4", "2"]


async def test_ranked_matches_earn_at_most_six_points_a_day(club, alice, bob, carol):
    with patch("puzzles.duel.ranked.points", lambda legs: [5, 5]):
        await match(alice, bob)
    with first_seat_wins():
        boards = [await match(alice, rival) for rival in (bob, carol, carol, carol)]
        assert [re.findall(r"earns (\d) season", board.text) for board in boards] == [
            ["2"],
            ["2"],
            ["1"],
            [],
        ]
        assert ["today's limit" in board.text for board in boards] == [False, False, True, True]
        await play_daily(club, alice)
        await club.wait(DAY)
        await match(alice, bob)
    assert club.tally("points") == {"Alice": 11, "Bob": 1}


@pytest.mark.parametrize("down_at_midnight", [False, True])
async def test_a_season_closes_once_at_local_midnight(
    club, mod, alice, bob, carol, down_at_midnight
):
    await announce_in(mod, club.channel, "podium", time_zone="America/Los_Angeles")
    await club.wait_until("2026-01-31 23:00-08:00")
    for person, right in [(alice, 3), (bob, 2), (carol, 2), (mod, 1)]:
        await play_daily(club, person, right)
    await club.wait(3599)
    assert club.public == []
    await (club.restart(down_for=40 * DAY) if down_at_midnight else club.wait(1))
    await club.restart()
    await club.wait(DAY)

    [podium] = club.public
    assert "January 2026" in podium.text
    assert re.findall(r"(\S+) \*\*(\w+)", podium.text) == [
        ("Champion", "Alice"), ("Runner-up", "Bob"), ("Runner-up", "Carol"),
    ]  # fmt: skip
    assert (await alice.run("profile")).text.count("Champion, January 2026") == 1
    assert "`#4` **Mod** · 1 point 👈" in (await mod.press("Full table", podium)).text
    assert "Nobody is on the board" in (await alice.run("leaderboard")).text


async def test_titles_need_no_channel_and_a_change_of_zone_reopens_nothing(club, mod, alice, bob):
    await play_daily(club, alice, right=1)
    await club.wait_until("2026-02-01 00:30+00:00")
    await mod.run("settings", time_zone="Honolulu")
    await play_daily(club, bob)
    await club.wait(DAY)
    assert club.rows("SELECT user_id, season, place FROM titles") == [(alice.id, JANUARY, 1)]
    assert club.tally("points", JANUARY) == {"Alice": 1}
    assert club.tally("points", FEBRUARY) == {"Bob": 3}


async def test_ratings_carry_over_and_a_past_season_keeps_its_own(club, alice, bob, carol):
    def listed(board):
        return dict(re.findall(r"\*\*(\w+)\*\* · (\d+) after", board.text))

    with patch("bot.league.ratings.PLACEMENT_MATCHES", 1):
        await match(alice, bob, "HTH HTT HTH HHT")
        board = await alice.pick("penney-ranked", await alice.run("leaderboard"))
        january = listed(board)
        await club.restart(down_for=31 * DAY)
        await match(carol, alice, "HTH HTT HTH HHT")
    february = listed(await alice.pick("penney-ranked", await alice.run("leaderboard")))
    assert february["Bob"] == january["Bob"]
    assert february["Alice"] < january["Alice"]
    assert listed(await alice.pick(str(JANUARY))) == january
    assert listed(await alice.pick("0"))["Alice"] == january["Alice"]


async def enter(person, board, *plans):
    await person.type(person.actor.name, into="New team", on=board)
    for plan in plans:
        await person.type(plan, on=await person.press("My team", board))


@pytest.mark.parametrize(
    ("is_old", "entrants", "points"), [(True, 4, [10, 10, 10, 10]), (True, 2, []), (False, 4, [])]
)
async def test_only_a_contest_from_before_the_upgrade_gives_points(
    club, mod, is_old, entrants, points
):
    board = await mod.run("strategy contest")
    if is_old:
        await as_in_the_last_release(club)
    await enter(club.person("Idle"), board)
    for number in range(entrants):
        # The same plan in other words, so all share first place.
        await enter(club.person(f"P{number}"), board, *(f"{n} - {n}" for n in range(number + 1)))
    await club.wait(3600)
    assert club.tally("points") == {f"P{number}": worth for number, worth in enumerate(points)}
    assert re.findall(r"⭐\s\+(\d+)", board.text) == [*map(str, points)]


async def test_a_chosen_contest_opens_each_week_for_no_points(club, mod, alice, bob, carol):
    panel = await mod.run("settings")
    for setting in ("kind:contest", "weekday:3", "hour:1"):
        await mod.press_id(f"setting:weekly:{setting}", panel)
    await announce_in(mod, club.channel, "contest")
    await club.wait(3600)
    [board] = club.public
    assert "Weekly contest" in board.text
    for person in (alice, bob, carol):
        await enter(person, board, "black")
    await club.restart(down_for=3600)
    await club.wait_until("2026-01-08 03:00+00:00")
    boards = {"Final standings" in post.text: post for post in club.public if not post.content}
    [ping] = club.pings
    assert (len(club.public), len(boards)) == (3, 2)
    assert f"/{boards[True].id}>" in ping.content
    assert club.tally("points") == {}


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Honolulu"])
async def test_a_change_of_zone_gives_no_second_daily_and_closes_no_season(club, mod, alice, zone):
    await club.wait_until("2026-01-31 09:00+00:00")
    await play_daily(club, alice)
    await club.wait(2 * 3600 * (zone == "Pacific/Kiritimati"))
    await mod.run("settings", time_zone=zone)
    assert "Start" not in (await alice.run("daily")).buttons
    assert club.rows("SELECT * FROM titles") == []
    await club.wait_until("2026-02-01 11:00+00:00")
    await play_daily(club, alice)
    assert club.tally("daily") == {"Alice": 2}


async def test_a_clock_that_jumps_ahead_and_back_closes_nothing_for_good(club, mod, alice, bob):
    await announce_in(mod, club.channel, "daily")
    await play_daily(club, alice)
    await club.restart(down_for=40 * DAY)
    board = await alice.run("dice duel", opponent=bob)
    assert len(club.rows("SELECT * FROM titles")) == 1
    await club.restart(down_for=-40 * DAY)
    assert (club.rows("SELECT * FROM titles"), board.deadline) == ([], 600)
    await play_daily(club, bob)
    assert club.tally("points", JANUARY) == {"Alice": 3, "Bob": 3}
    await club.wait(DAY)
    assert any("The daily, 2 January" in post.text for post in club.public)
