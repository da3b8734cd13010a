from unittest.mock import patch

import pytest

from bot.store import deadlines
from tests.bot.plays import call_by_the_plan, duel, hat_line, small_print
from tests.stores import on_both

pytestmark = on_both

DAY = 24 * 60 * 60


@pytest.mark.parametrize(("pace", "seconds"), [("live", 120), ("day", DAY)])
async def test_a_bot_takes_over_an_idle_seat(club, alice, bob, pace, seconds):
    board = await duel(alice, bob, pace=pace)
    assert board.deadline == seconds
    await club.wait(seconds - 1)
    assert "**Alice** is choosing" in board.text
    await club.wait(1)
    assert "**Bot** (for Alice) picked" in board.text
    assert "a bot is playing your seat" in (await alice.pick("HHH")).text
    await bob.pick("HHH")
    assert "no streak or win counts" in board.text


async def test_a_move_just_in_time_leaves_the_next_turn_whole(club, alice, bob):
    board = await duel(alice, bob)
    await club.wait(119)
    await alice.pick("HHH")
    await club.wait(119)
    assert "**Bob** is choosing" in board.text


async def test_a_game_that_everyone_leaves_still_ends(club, alice, bob):
    board = await alice.run("hats play")
    await bob.press("Join")
    await alice.press("Start")
    await club.wait(300)
    assert "Look" in board.buttons
    await club.wait(240)
    assert "Rematch" in board.buttons
    assert club.rows("SELECT * FROM deadlines") == club.rows("SELECT * FROM streaks") == []


async def test_only_the_player_waited_for_is_pinged_and_only_until_they_move(club, alice, bob):
    def pinged():
        return [ping.stored.mention_user_ids for ping in club.pings]

    await alice.run("penney challenge", opponent=bob)
    assert pinged() == [[bob.id]]
    await bob.press("Accept")
    await club.wait(4)
    assert pinged() == []
    await club.wait(1)
    assert pinged() == [[alice.id]]
    await alice.pick("HHH")
    await club.wait(5)
    assert pinged() == [[bob.id]]
    await bob.pick("THH")
    assert pinged() == []


async def test_at_a_day_a_turn_the_ping_comes_at_once(club, alice, bob):
    await duel(alice, bob, pace="day")
    assert [ping.stored.mention_user_ids for ping in club.pings] == [[alice.id]]


async def test_a_lone_or_a_quick_player_is_never_pinged(club, alice, bob):
    await hat_line(alice)
    await duel(alice, bob)
    await alice.pick("HHH")
    await bob.pick("THH")
    await club.wait(5)
    assert club.pings == []


async def test_a_restart_keeps_the_hats_the_buttons_and_the_clock(club, alice, bob, carol):
    board, people = await hat_line(alice, bob, carol)
    seal = small_print(board, "Seal")
    await call_by_the_plan(people[0])
    panel = await people[1].press("Look")
    await club.wait(50)
    await club.restart(down_for=3600)
    assert board.deadline == 70
    assert (await people[1].press("Look")).pictures == panel.pictures
    await people[1].press("Black", panel)
    assert f"**{people[1].actor.name}** said ⚫ black" in board.text
    await club.restart()
    await club.wait(120)
    assert "Rematch" in board.buttons
    assert small_print(board, "Seal") == seal


async def test_a_short_restart_does_not_redraw_slow_games(club, alice, bob):
    board = await duel(alice, bob, pace="day")
    await club.restart(down_for=60)
    assert board.deadline == DAY - 60
    await club.wait(DAY - 1)
    assert "**Alice** is choosing" in board.text


async def test_one_broken_deadline_does_not_stop_the_others(club, errors, alice, bob):
    coins = await duel(alice, bob)
    await club.wait(1)
    dice = await duel(alice, bob, "dice duel")
    with patch("puzzles.penney.game.Penney.bot_move", side_effect=RuntimeError("jammed")):
        await club.wait(120)
    assert "jammed" in errors.take()
    assert "(for Alice)" in dice.text
    assert "(for Alice)" not in coins.text
    await club.wait(30)
    assert "(for Alice)" in coins.text


async def test_clocks_stand_still_while_the_gateway_is_down(club, alice, bob):
    board = await duel(alice, bob)
    await club.wait(20)
    await club.tell_bot("shard_disconnect", 0)
    await club.wait(1000)
    await club.tell_bot("shard_resumed", 0)
    assert "**Alice** is choosing" in board.text
    assert board.deadline == 100
    await club.wait(100)
    assert "(for Alice)" in board.text


@pytest.mark.parametrize("trouble", ["outage", "disconnection"])
async def test_once_the_clocks_stop_no_further_deadline_fires(club, alice, bob, trouble):
    board = await duel(alice, bob)
    clocks, next_due = club.env.bot.registry.unit_of_work.scheduler, deadlines.next_due

    async def found_just_as_they_stop(reader, now, skipping):
        found = await next_due(reader, now, skipping)
        if found and found.due_at <= now:
            await clocks.pause() if trouble == "disconnection" else clocks.note_outage()
        return found

    with patch.object(deadlines, "next_due", found_just_as_they_stop):
        await club.wait(120)
    assert "**Alice** is choosing" in board.text


async def test_a_crash_would_give_back_at_most_five_minutes_too_much(club, alice, bob):
    await duel(alice, bob, pace="day")
    await club.wait(170)
    await duel(alice, bob)
    for _ in range(12):
        await club.wait(60)
        [(running_at,)] = club.rows("SELECT min(running_at) FROM deadlines")
        assert club.env.now().timestamp() - running_at <= 300
