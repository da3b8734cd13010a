import csv
import re
from collections import Counter
from unittest.mock import patch

import discord
import pytest

from bot.league.rules import Leaderboard
from tests.bot.plays import any_picks, beat, call_by_the_plan, duel, hat_line, match
from tests.stores import on_both

pytestmark = on_both

JANUARY = 2026 * 12


def rows(message):
    return re.findall(r"`#(\d+)` \*\*(.+)\*\* · (\d+) (?:win|point)", message.text)


def store_points(club, points_by_name, channel=None, ids=()):
    server = (channel or club.channel).guild.id
    for user, (name, points) in enumerate(points_by_name.items(), 1):
        user_id = dict(ids).get(name, user)
        club.rows("INSERT INTO players VALUES (?, ?, ?, '')", server, user_id, name)
        club.rows(
            "INSERT INTO tallies VALUES (?, 'points', ?, ?, ?, 0)", server, JANUARY, user_id, points
        )
    for points, holders in Counter(points_by_name.values()).items():
        sql = "INSERT INTO score_counts VALUES (?, 'points', ?, ?, ?)"
        club.rows(sql, server, JANUARY, points, holders)


async def wins_board(person):
    return await person.pick("wins", await person.run("leaderboard"))


async def test_a_renamed_player_is_listed_by_their_new_name(club, alice, bob):
    store_points(club, {"Bob": 5, "Gone": 3}, ids={"Bob": bob.id})
    await club.rename(bob, "Robert")
    assert rows(await alice.run("leaderboard")) == [("1", "Robert", "5"), ("2", "Gone", "3")]
    with patch.object(discord.Guild, "query_members", side_effect=TimeoutError):
        assert "Robert" in (await alice.run("leaderboard")).text


async def test_wins_against_people_are_counted(alice, bob, carol):
    await beat(bob, alice)
    await beat(bob, carol)
    await beat(alice, bob)
    board = await wins_board(carol)
    assert rows(board) == [("1", "Bob", "2"), ("2", "Alice", "1"), ("3", "Carol", "0")]
    assert "2 wins · 3 games" in board.text


async def test_bots_forfeits_and_team_games_earn_nothing(club, alice, bob):
    await alice.run("penney challenge")
    await alice.press("Start")
    await alice.pick("HTH")
    await duel(bob, alice)
    await club.wait(120)
    await alice.pick("HHT")
    for person in (await hat_line(alice, bob))[1]:
        await call_by_the_plan(person)
    assert set(club.phases) == {"finished"}
    assert "Nobody is on the board" in (await wins_board(alice)).text
    assert club.tally("points") == {}


async def test_ties_share_a_rank_across_a_page_break(club, alice):
    store_points(club, {f"P{n}": p for n, p in enumerate([9, 7, 7, 5, 4, 4, 4, 4, 3, 2, 2, 1])})
    board = await alice.run("leaderboard")
    assert [rank for rank, *_ in rows(board)] == ["1", "2", "2", "4", "5", "5", "5", "5", "9", "10"]
    assert list(board.buttons) == ["Next"]
    await alice.press("Next")
    assert rows(board) == [("10", "P10", "2"), ("12", "P11", "1")]
    assert list(board.buttons) == ["Previous"]


@pytest.mark.parametrize(("players", "paged"), [(0, False), (10, False), (11, True)])
async def test_each_server_pages_only_its_own_players(club, alice, players, paged):
    store_points(club, {f"Far{n}": 1 for n in range(30)}, await club.add_server("Elsewhere"))
    store_points(club, {f"Near{n}": 1 for n in range(players)})
    board = await alice.run("leaderboard")
    assert [name for _, name, _ in rows(board)] == [f"Near{n}" for n in range(min(players, 10))]
    assert ("Next" in board.buttons) is paged
    await alice.press_id(f"board:{alice.id}:points:{JANUARY}:99", board)
    assert len(rows(board)) == (1 if paged else players)


async def test_my_own_row_is_on_every_page_and_others_get_their_own_copy(club, alice, bob):
    points = {f"P{n}": 50 - n for n in range(24)} | {"Alice": 1, "Bob": 99}
    store_points(club, points, ids={"Alice": alice.id, "Bob": bob.id})
    board = await alice.run("leaderboard")
    assert "`#26` **Alice** · 1 point 👈" in board.text
    copy = await bob.press("Next", board)
    assert copy.private
    assert [name for _, name, _ in rows(copy)][:2] == ["Bob", "P9"]
    assert "Page 1 of 3" in board.text


async def test_a_season_is_kept_and_all_time_adds_up(club, alice, bob):
    await beat(bob, alice)
    await club.restart(down_for=31 * 24 * 3600)
    await beat(alice, bob)
    await beat(bob, alice)
    board = await wins_board(alice)
    assert "February 2026" in board.text
    assert rows(board) == [("1", "Alice", "1"), ("1", "Bob", "1")]
    await alice.pick(str(JANUARY), board)
    assert rows(board) == [("1", "Bob", "1"), ("2", "Alice", "0")]
    await alice.pick("0", board)
    assert rows(board) == [("1", "Bob", "2"), ("2", "Alice", "1")]
    for name in Leaderboard:
        assert "all time" in (await alice.pick(name, board)).text.lower()


async def test_a_hat_team_is_the_same_people_and_a_loss_ends_its_run(club, alice, bob, carol):
    async def deal(*team, wrongly=False):
        _, people = await hat_line(*team, seats=4)
        for person in people:
            panel = await person.press("Look")
            await person.press("Hint", panel)
            says_white = ("say ⚪" in panel.text) != (wrongly and person is people[0])
            await person.press("White" if says_white else "Black", panel)

    await deal(alice, bob)
    await deal(bob, alice)
    await deal(alice, carol)
    await deal(alice, bob, wrongly=True)
    await deal(alice, bob)
    await deal(alice)
    board = await carol.pick("teams", await carol.run("leaderboard"))
    assert re.findall("`#.*", board.text) == [
        "`#1` **Alice** and **Bob** · 2 in a row 🥇",
        "`#2` **Alice** and **Carol** · 1 in a row 🥈 👈",
    ]


async def test_a_leader_who_has_left_is_still_shown(club, alice, bob):
    await beat(bob, alice)
    club.channel.guild.remove_member(bob.actor)
    assert rows(await wins_board(alice))[0] == ("1", "Bob", "1")
    assert "with **Bob**" in (await alice.run("profile")).text
    assert "**Bob** wins" in await end_of_replay(alice)


async def end_of_replay(person):
    await person.pick((await person.run("replay")).options[0])
    return (await person.press("Last")).text


async def test_names_stay_text(club, alice):
    await beat(club.person("x", global_name="`||@everyone_'; DROP--"), alice)
    board = await wins_board(alice)
    assert rows(board)[0][1] == r"\`\|\|\@everyone\_'; DROP\-\-"
    assert not any(message.stored.mention_everyone for message in club.public)


async def test_it_opens_on_a_board_that_has_something(alice, bob):
    await beat(alice, bob)
    assert rows(await alice.run("leaderboard")) == [("1", "Alice", "1"), ("2", "Bob", "0")]


@pytest.mark.usefixtures("_famous_boards")
async def test_a_new_rating_is_listed_as_provisional(alice, bob):
    await match(alice, bob, "HTH HTT HTH HHT")
    board = await alice.pick("penney-ranked", await alice.run("leaderboard"))
    listed = board.text.partition("Provisional")[2]
    assert re.findall(r"\*\*(\w+)\*\* · \d+ after 1 match", listed) == ["Alice", "Bob"]
    assert "Nobody" not in board.text


def sheet_in(message):
    return [*csv.reader(message.pictures[0].decode("utf-8-sig").splitlines())]


async def test_a_moderator_downloads_a_whole_board(club, mod, alice):
    store_points(club, {"=1+1": 40, "Zoë": 40} | {f"P{n}": n for n in range(30)})
    assert "Download CSV" not in (await alice.run("leaderboard")).buttons
    board = await mod.run("leaderboard")
    assert "Only a moderator" in (await alice.press("Download CSV", board)).text
    answer = await mod.press("Download CSV", board)
    header, *lines = sheet_in(answer)
    assert (answer.private, header, len(lines)) == (
        True,
        ["Rank", "Name", "Discord id", "Points"],
        32,
    )
    assert lines[:3] == [
        ["1", "'=1+1", "'1", "40"],
        ["1", "Zoë", "'2", "40"],
        ["3", "P29", "'32", "29"],
    ]


async def test_a_download_has_teams_and_provisional_ratings(club, mod, alice, bob):
    await any_picks(await duel(alice, bob, mode="ranked"), alice, bob)
    for person in (await hat_line(alice, bob))[1]:
        await call_by_the_plan(person)
    board = await mod.run("leaderboard")
    await mod.pick("penney-ranked", board)
    __, *rated = sheet_in(await mod.press("Download CSV", board))
    assert sorted((r[0], r[1], r[4]) for r in rated) == [("", "Alice", "1"), ("", "Bob", "1")]
    await mod.pick("teams", board)
    await mod.pick("0", board)
    __, team = sheet_in(await mod.press("Download CSV", board))
    assert team == ["1", "Alice, Bob", f"'{alice.id} {bob.id}", "1"]
