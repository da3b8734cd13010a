"""Boards reach the channel in spite of slowness and of Discord's errors."""

import asyncio
import threading
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
import pytest

from bot.delivery import reply
from bot.features.table.screens import frame as table_screen
from tests.bot.plays import call_by_the_plan, duel, hat_line
from tests.stores import on_both

pytestmark = [on_both, pytest.mark.usefixtures("_no_tokens")]

EDIT = "PATCH", "/channels/*/messages/*"


def boards(club):
    return [message for message in club.public if message.components]


async def test_a_deleted_board_is_posted_again_once(club, alice, bob):
    board, (back, front) = await hat_line(alice, bob)
    panel = await back.press("Look")
    club.env.backend.delete_message(club.channel.id, board.id)
    await back.press("Black", panel)
    await call_by_the_plan(front)
    [reposted] = boards(club)
    assert "Rematch" in reposted.buttons


async def test_a_failed_edit_is_tried_again(club, alice):
    board, _ = await hat_line(alice)
    club.env.inject_error(*EDIT, status=503, times=2)
    await call_by_the_plan(alice)
    assert "Look" in board.buttons
    await club.wait(12)
    assert "The team wins" in board.text


async def test_a_refused_edit_is_not_retried_until_the_next_start(club, alice):
    board, _ = await hat_line(alice)
    club.env.inject_error(*EDIT, status=403, code=50013, times=1)
    await call_by_the_plan(alice)
    await club.wait(3600)
    assert "Look" in board.buttons
    await club.restart()
    assert "The team wins" in board.text


async def test_a_board_that_is_refused_for_good_is_asked_for_at_only_one_start(club, alice):
    await hat_line(alice)
    club.env.inject_error(*EDIT, status=403, code=50001, times=None)
    await call_by_the_plan(alice)
    await club.restart()
    requests = len(club.env.http_requests)
    await club.restart()
    assert "PATCH" not in [request.method for request in club.env.http_requests[requests:]]


async def test_a_move_whose_reply_came_too_late_still_reaches_the_board(club, alice, bob):
    board = await duel(alice, bob)
    club.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await alice.pick("HHH")
    assert "**Alice** picked **HHH**" in board.text


async def test_a_board_still_updates_after_its_token_has_expired(club, alice, bob):
    board, (back, _) = await hat_line(alice, bob, pace="day")
    await club.wait(40 * 60)
    await call_by_the_plan(back)
    assert f"**{back.actor.name}** said" in board.text


async def test_a_game_whose_channel_is_deleted_closes_and_others_run_on(club, alice, bob):
    doomed = await club.add_server("Elsewhere")
    await duel(club.person("Dave", doomed), club.person("Erin", doomed))
    board = await duel(alice, bob)
    club.env.backend.delete_channel(doomed.id)
    await club.wait(120)
    assert club.phases == ["closed", "playing"]
    assert club.rows("SELECT * FROM boards WHERE shown < wanted") == []
    assert "(for Alice)" in board.text


async def test_a_server_that_removes_the_bot_has_its_games_closed(club, alice, bob):
    await duel(alice, bob)
    requests = len(club.env.http_requests)
    await club.tell_bot("guild_remove", club.channel.guild)
    await club.wait(600)
    assert club.phases == ["closed"]
    assert len(club.env.http_requests) == requests


async def test_in_an_archived_thread_the_board_is_posted_anew_and_the_old_one_retires(
    club, alice, bob
):
    old = await duel(alice, bob, mode="sealed")
    await alice.pick("HHH")
    club.env.inject_error(*EDIT, status=400, code=50083)
    await club.restart(down_for=600)
    _, new = boards(club)
    await bob.pick("THH", old)
    assert "Rematch" in new.buttons
    assert "has moved" in old.text
    assert not old.buttons


async def test_the_bots_own_os_error_is_not_blamed_on_discord(club, errors, alice, bob):
    await duel(alice, bob)
    with patch("bot.games.penney.pictures.picks", side_effect=OSError("no font")):
        await alice.pick("HHH")
    assert "no font" in errors.take()


@asynccontextmanager
async def two_seconds_pass_before(club, release):
    """Run the block's presses until the bot is stuck, let the time pass, then unstick it."""
    async with club.all_at_once():
        yield
        await club.let_pass(2, then=lambda: not club.unanswered)
        assert not club.unanswered
        release()


@pytest.mark.parametrize("pressing", [False, True])
async def test_slow_drawing_is_acknowledged_in_time(club, alice, pressing):
    if pressing:
        await alice.run("penney challenge")
    drawn, draw = threading.Event(), table_screen.board
    with patch.object(table_screen, "board", lambda *args: drawn.wait(20) and draw(*args)):
        async with two_seconds_pass_before(club, drawn.set):
            await (alice.press("Start") if pressing else alice.run("penney challenge"))
    [board] = alice.sees
    assert not board.private
    assert ("HHH" if pressing else "Start") in board.buttons
    assert board.pictures


@pytest.mark.parametrize(("largest", "deferrals"), [(100, 1), (10**6, 0)])
async def test_a_large_upload_is_deferred_first(alice, largest, deferrals):
    defer = discord.InteractionResponse.defer
    with (
        patch.multiple(reply, LARGEST_FIRST_UPLOAD=largest, UPLOAD_BY_SECONDS=60),
        patch.object(reply, "DEFER_AFTER_SECONDS", 60),
        patch.object(discord.InteractionResponse, "defer", autospec=True, side_effect=defer) as spy,
    ):
        board = await alice.run("dice duel")
    assert (spy.call_count, bool(board.pictures), board.private) == (deferrals, True, False)


async def test_a_refusal_that_had_to_wait_its_turn_is_still_private(club, alice):
    release = asyncio.Event()

    async def hold_the_turn():
        async with club.env.bot.registry.unit_of_work.database.write(club.channel.guild.id):
            await release.wait()

    holding = asyncio.create_task(hold_the_turn())
    async with two_seconds_pass_before(club, release.set):
        await alice.run("penney challenge", opponent=alice)
    await holding
    [refusal] = alice.sees
    assert refusal.private
    assert "yourself" in refusal.text


async def test_commands_are_synced_only_when_they_differ(club):
    def syncs():
        return sum(request.method == "PUT" for request in club.env.http_requests)

    await club.restart()
    assert syncs() == 1
    club.env.backend.commands[None]["hats", 1]["options"][0]["options"][0]["max_value"] = 50
    await club.restart()
    assert syncs() == 2
