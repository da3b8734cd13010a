"""A contest's Host, its Results and its closing ping."""

import re
import threading
from dataclasses import replace
from fractions import Fraction
from unittest.mock import AsyncMock, patch

import pytest

from bot.delivery.channel import Messages
from bot.delivery.pinger import Pinger
from bot.features.strategy.rules import Contest, Entry, Team
from bot.tables import serialization
from bot.tables.player import Player
from puzzles.hats.text import validating
from tests.bot.features.test_open_games import choose
from tests.bot.features.test_puzzles import publish
from tests.bot.plays import as_in_the_last_release, delete_data, join_team
from tests.bot.screens.test_sheet import read_back


async def rewrite(club, **changes):
    """Change the stored contest, as an older version or a crowd would have left it."""
    [(record,)] = club.rows("SELECT record FROM subjects WHERE kind = 'contest'")
    contest = replace(serialization.decode_plain(Contest, record), **changes)
    async with club.env.bot.database.write(contest.server_id) as tx:
        sql = "UPDATE subjects SET record = :record WHERE id = :id"
        await tx.run(sql, record=serialization.encode_plain(contest), id=contest.id)


def full_teams(letter="_"):
    entry = Entry("black", Fraction(123_457, 262_144), 0, (0, 0))
    return tuple(
        Team(
            number,
            f"{number:{letter}>24}",
            tuple(Player(10**18 + number * 8 + seat, letter * 32) for seat in range(8)),
            (entry,),
        )
        for number in range(1, 21)
    )


def mentioned(club):
    return [int(id_) for ping in club.pings for id_ in re.findall(r"<@(\d+)>", ping.content)]


@pytest.fixture
async def board(alice):
    return await alice.run("strategy contest", puzzle="pair", lasts="10 minutes")


async def test_the_host_follows_extends_and_ends_a_contest(club, board, alice, bob, carol, mod):
    await bob.type("=1+1", into="New team")
    await join_team(carol, "1", bob, board)
    await bob.type("black # ours")
    await mod.type("Idle", into="New team")
    assert "Only the host" in (await bob.press("Host", board)).text
    panel = await alice.press("Host", board)
    assert "**=1+1** · 1 entry\n-# Bob and Carol" in panel.text
    assert not re.search("black|ours|%|average", panel.text)
    assert "Only the host" in (await bob.press_id(panel.buttons["Add time"], board)).text

    await alice.press("Add time", panel)
    await alice.press("15 minutes", panel)
    assert re.search(r"<t:(\d+):R>", board.text)[1] == re.search(r"<t:(\d+):f>", panel.text)[1]
    await alice.press("End…", panel)
    await alice.press("Don't end it", panel)
    await club.wait(700)
    assert board.deadline == 800
    stale = await mod.press("Host", board)
    await alice.press("End…", panel)
    await alice.press("End now", panel)
    await club.wait(1)
    assert re.search(r"`#1` \*\*=1\+1\*\*.*\n-# Bob and Carol", board.text)
    assert "has closed" in (await mod.press("Add time", stale)).text

    rows, plans = (await carol.press("Results", board)).pictures
    assert read_back(rows)[1:] == [
        [1, "Bob", f"'{bob.id}", "'=1+1", 0.75, "'3/4", 0, 1, 0],
        [1, "Carol", f"'{carol.id}", "'=1+1", 0.75, "'3/4", 0, 1, 0],
        ["", "Mod", f"'{mod.id}", "Idle", "", "", "", 0, 0],
    ]
    assert plans.decode() == "# 1. =1+1\nblack # ours\n"
    for person in (bob, carol, mod):
        await delete_data(person)
    await club.restart()
    await club.wait(120)
    assert mentioned(club) == [bob.id, carol.id, mod.id]


@pytest.mark.parametrize("is_old", [False, True])
async def test_added_time_never_takes_a_contest_past_seven_days(club, alice, is_old):
    board = await alice.run("strategy contest", puzzle="pair", lasts="167 hours")
    if is_old:
        await rewrite(club, length=None)
    await club.wait(2 * 24 * 3600)
    panel = await alice.press("Host", board)
    await alice.press("Add time", panel)
    offered = panel.buttons
    assert [*offered] == ["5 minutes", "15 minutes", "1 hour", "Back"]
    await alice.press("1 hour", panel)
    assert ("Add time" in panel.buttons, board.deadline) == (False, 5 * 24 * 3600)
    assert "7 days at most" in (await alice.press_id(offered["5 minutes"], panel)).text


async def test_a_contest_ended_from_games_has_no_result_and_no_ping(club, board, alice, bob):
    await bob.type("Hatters", into="New team")
    await bob.type("black")
    await choose(alice, "Contest")
    await alice.press("End it")
    await alice.press("Yes, end it")
    await club.wait(700)
    assert ("ended early" in board.text, "Results" in board.buttons) == (True, False)
    assert club.pings == []


async def test_a_player_cannot_end_an_official_contest(club, mod):
    board = await mod.run("strategy contest")
    await as_in_the_last_release(club)
    asked = await mod.press("End…", await mod.press("Host", board))
    assert "Nobody will get season points" in asked.text
    await mod.type("Hatters", into="New team")
    assert "End…" not in (await mod.press("Host", board)).buttons
    assert "can't end it early" in (await mod.press("End now", asked)).text
    assert board.deadline == 3600


async def test_a_players_puzzle_never_has_its_deals_listed_on_the_loop(club, alice, bob):
    await alice.press("Contest", await publish(alice))
    on_loop = set()

    def rules(puzzle):
        on_loop.add(threading.current_thread() is threading.main_thread())
        return validating._rules_of(puzzle.outline)

    with patch.object(validating.Puzzle, "rules", property(rules)):
        await alice.press("1 hour")
        board = club.public[-1]
        await bob.type("Bees", into="New team")
        await bob.type("black")
        await bob.press("My team", board)
        await bob.press("Show me")
        await bob.run("games")
        panel = await alice.press("Host", board)
        for label in ("Add time", "5 minutes", "End…", "End now"):
            await alice.press(label, panel)
        await club.wait(1)
        await bob.press("The puzzle", board)
        rows, _ = (await bob.press("Results", board)).pictures
    assert read_back(rows)[1][:5] == [1, "Bob", f"'{bob.id}", "Bees", 0.75]
    assert on_loop == {False}


@pytest.mark.parametrize("letter", ["_", "🎩"])
async def test_twenty_full_teams_fit_and_are_each_pinged_once(club, board, alice, letter):
    teams = full_teams(letter)
    await rewrite(club, teams=teams, official=True)
    panel = await alice.press("Host", board)
    for _ in range(3):
        await alice.press("More teams", panel)
    assert ("Page 4 of 4" in panel.text, "More teams" in panel.buttons) == (True, False)

    send = Messages.ping

    async def only_the_first(messages, posted, user_ids, already):
        if already:
            raise ConnectionError
        return await send(messages, posted, user_ids, already)

    with patch.object(Messages, "ping", only_the_first):
        await club.wait(600)
    assert len(club.pings) == 1
    await club.restart(down_for=3600)
    await club.wait(1)
    assert mentioned(club) == [member.id for team in teams for member in team.members]
    assert max(len(ping.content) for ping in club.pings) <= 2000
    assert max(len(shown.text.encode("utf-16-le")) // 2 for shown in (board, panel)) <= 4000
    assert (board.text.count("`#1`"), "**Results** has them all" in board.text) == (20, True)
    assert len(read_back((await alice.press("Results", board)).pictures[0])) == 161


@pytest.mark.parametrize("is_old", [False, True])
async def test_a_ping_that_a_restart_cut_off_goes_unless_the_contest_is_old(
    club, board, bob, is_old
):
    await bob.type("Hatters", into="New team")
    with patch.object(Pinger, "follow", AsyncMock()):
        await club.wait(600)
    assert ("Final standings" in board.text, club.pings) == (True, [])
    if is_old:
        await rewrite(club, pings_entrants=False)
    await club.restart()
    await club.wait(60)
    assert mentioned(club) == ([] if is_old else [bob.id])
