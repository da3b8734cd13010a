import asyncio
from unittest.mock import patch

import pytest

from tests.bot.plays import as_in_the_last_release, delete_data, join_team


@pytest.fixture
async def board(alice):
    """A contest in which Alice has started team 1."""
    board = await alice.run("strategy contest", puzzle="pair", lasts="10 minutes")
    await alice.type("Hatters", into="New team")
    return board


async def test_a_stranger_cannot_use_my_teams_entries(club, board, alice, bob):
    asked = await bob.pick("1", board)
    assert (list(asked.buttons), "1 asking to join" in board.text) == (["Take it back"], True)
    assert [f"<@{alice.id}>" in ping.content for ping in club.pings] == [True]
    panel = await alice.press("My team", board)
    assert "**Bob** asks to join" in panel.text
    form = await bob.send_control({"custom_id": panel.buttons["Type"], "component_type": 2}, asked)
    assert "hasn't let you in" in (await bob.send(form, "black")).text
    assert "hasn't let you in" in (await bob.press_id(panel.buttons["Let them in"], asked)).text

    await alice.press("Say no", panel)
    assert ("Show me" in panel.buttons, "Bob" in panel.text, club.pings) == (True, False, [])
    assert "said no" in (await bob.press("My team", board)).text
    assert "said no" in (await bob.pick("1", board)).text
    assert "Own" in (await bob.type("Own", into="New team")).text


async def test_a_team_that_has_entered_leaves_the_join_menu(board, alice):
    assert board.options == ["1"]
    assert "Teams with the same score share a place" in board.text
    await alice.type("black")
    assert board.options == []


async def test_nobody_writes_a_plan_that_cannot_be_entered(club, board, bob):
    panel = await bob.type("Slow", into="New team")
    form = await bob.open_form("Type", panel)
    await club.wait(600)
    assert "has closed" in (await bob.press("Show me", panel)).text
    assert "Edit plan" not in (await bob.send(form, "black")).buttons
    assert "Two friends face each other" in (await bob.press("The puzzle", board)).text


async def test_a_member_may_leave_until_the_first_entry(club, board, alice, bob, carol):
    await bob.pick("1", board)
    await club.restart()
    await alice.press("Let them in", await alice.press("My team", board))
    assert "have left" in (await alice.press("Leave team")).text
    await join_team(carol, "1", bob, board)
    panel = await carol.press("My team", board)
    await alice.pick("1", board)
    await carol.type("black")
    assert "members are fixed" in (await carol.press("Leave team", panel)).text
    assert "Join a team first" in (await alice.press("My team", board)).text


@pytest.mark.parametrize("how", ["takes it back", "starts a team", "deletes their data"])
async def test_a_request_that_has_lapsed_lets_nobody_in(club, board, alice, bob, how):
    await bob.pick("1", board)
    panel = await alice.press("My team", board)
    if how == "takes it back":
        await bob.press("Take it back")
    elif how == "starts a team":
        await bob.type("Own", into="New team")
    else:
        await delete_data(bob)
        assert str(bob.id) not in str(club.store.everything)
    assert "no longer waiting" in (await alice.press("Let them in", panel)).text


async def test_an_entry_sent_in_time_counts_and_a_late_one_does_not(
    club, workers, board, alice, bob
):
    await bob.type("Late", into="New team")
    forms = [await person.open_form("Type") for person in (alice, bob)]
    grading, go_on, run = asyncio.Event(), asyncio.Event(), workers.run

    async def slow(job):
        grading.set()
        await go_on.wait()
        return await run(job)

    await club.wait(599)
    with patch.object(workers, "run", slow):
        async with club.all_at_once():
            await alice.send(forms[0], "black")
            await club.let_pass(2, until=grading.is_set)
            await bob.send(forms[1], "black")
            await club.let_pass(1)
            go_on.set()
    assert "`#1` **Hatters**" in board.text
    assert "Late" not in board.text
    assert any(message.private and "has closed" in message.text for message in bob.sees)


async def test_an_entry_that_is_being_graded_counts_when_the_host_ends_it(
    club, workers, board, alice, mod
):
    form, asked = await alice.open_form("Type"), await mod.press("End…", await mod.press("Host"))
    grading, go_on, run = asyncio.Event(), asyncio.Event(), workers.run

    async def slow(job):
        grading.set()
        await go_on.wait()
        return await run(job)

    with patch.object(workers, "run", slow):
        async with club.all_at_once():
            await alice.send(form, "black")
            await club.let_pass(0, until=grading.is_set)
            await mod.press("End now", asked)
            await club.let_pass(1, until=lambda: "You ended" in asked.text)
            go_on.set()
    await club.wait(1)
    assert "`#1` **Hatters**" in board.text


@pytest.mark.parametrize(
    ("is_old", "at_first", "at_last"),
    [
        (True, "if at least 3 teams enter", "had to enter a plan, and only 1 did"),
        (False, "`/strategy challenge` does", "`/strategy challenge` does"),
    ],
)
async def test_a_contest_says_why_it_gives_no_points(club, mod, is_old, at_first, at_last):
    host, board = mod, await mod.run("strategy contest")
    if is_old:
        await as_in_the_last_release(club)
    assert at_first in board.text
    await host.type("Hatters", into="New team")
    await host.type("black")
    await club.wait(3600)
    assert "gives no season points" in board.text
    assert (at_last in board.text, club.tally("points")) == (True, {})
