from datetime import datetime
from unittest.mock import patch

import discord
import pytest

from tests.bot.plays import announce_in, waiting
from tests.bot.rhythm import (
    MONDAY,
    SUNDAY,
    choose_weekly,
    losing_the_answer,
    make_role,
    requests,
    rhythm,
    set_rights,
    stored_server,
)
from tests.stores import on_both

HOUR, DAY = 60 * 60, 24 * 60 * 60

pytestmark = on_both


def at(moment):
    return int(datetime.fromisoformat(moment).timestamp())


def opened(club, kind):
    return len(club.rows("SELECT id FROM subjects WHERE kind = ?", kind))


def listed(club):
    events = stored_server(club).scheduled_events.values()
    return [(event.name, at(event.scheduled_start_time)) for event in events]


async def test_a_tournament_opens_for_sign_up_and_starts_on_the_hour(club, mod, alice, bob, carol):
    panel = await choose_weekly(club, mod, "tournament", time_zone="Paris")
    assert f"<t:{at('2026-01-03 18:00+01:00')}:f>" in panel.text
    await club.wait_until("2026-01-03 17:29:59+01:00")
    assert club.public == []
    await club.wait(1)
    [board] = club.public
    assert (board.deadline, "Counts for season points" in board.text) == (1800, True)
    for person in (mod, alice, bob, carol):
        await person.press("Join", board)
    await club.restart()
    await club.wait(1800)
    assert (len(waiting(club)), opened(club, "tournament")) == (2, 1)
    assert requests(club, "scheduled-events") == requests(club, "/roles/") == []


async def test_a_night_runs_by_itself(club, mod, alice, bob, carol):
    await choose_weekly(club, mod, "night")
    await club.wait_until("2026-01-03 17:30+00:00")
    [board] = club.public
    assert "Something fresh" in board.text
    for person in (mod, alice, bob, carol):
        await person.press("Join", board)
    await club.wait(4 * HOUR)
    assert len(club.rows("SELECT * FROM nights")) == 1


async def test_a_contest_lasts_until_the_next_and_replaces_the_plain_one(club, mod):
    await choose_weekly(club, mod, "contest", SUNDAY, 9)
    await club.wait_until("2026-01-04 09:00+00:00")
    [board] = club.public
    assert board.deadline == 7 * DAY
    await club.wait(7 * DAY - 1)
    assert opened(club, "contest") == 1
    await club.wait(1)
    assert opened(club, "contest") == 2


@pytest.mark.parametrize(
    ("hour", "starts"),
    [
        (18, ["2026-03-22 18:00+01:00", "2026-03-29 18:00+02:00", "2026-04-05 18:00+02:00"]),
        (2, ["2026-03-22 02:00+01:00", "2026-03-29 03:00+02:00", "2026-04-05 02:00+02:00"]),
        (2, ["2026-10-18 02:00+02:00", "2026-10-25 02:00+02:00", "2026-11-01 02:00+01:00"]),
    ],
)
async def test_it_keeps_its_hour_when_the_clocks_change(club, mod, hour, starts):
    await club.restart(down_for=at(starts[0]) - DAY - club.now)
    await choose_weekly(club, mod, "tournament", SUNDAY, hour, time_zone="Berlin")
    for week, start in enumerate(starts):
        await club.wait(at(start) - 1801 - club.now)
        assert opened(club, "tournament") == week
        await club.wait(1)
        assert opened(club, "tournament") == week + 1


@pytest.mark.parametrize(
    ("kind", "back_at", "count"),
    [
        ("tournament", "2026-01-03 18:10", 1),
        ("tournament", "2026-01-03 23:00", 0),
        ("contest", "2026-01-27 12:00", 1),
    ],
)
async def test_after_an_outage_only_what_is_still_wanted_opens(club, mod, kind, back_at, count):
    await choose_weekly(club, mod, kind)
    await club.restart(down_for=at(f"{back_at}+00:00") - club.now)
    await club.restart()
    assert opened(club, kind) == count
    assert all(board.deadline >= 600 for board in club.public)


async def test_choosing_opens_nothing_at_once_and_no_day_has_two(club, mod):
    await club.wait_until("2026-01-03 17:45+00:00")
    panel = await choose_weekly(club, mod, "tournament", hour=19)
    assert club.public == []
    await club.wait(HOUR)
    await mod.choose("setting:weekly:hour", ["21"], panel)
    await club.wait(DAY)
    assert opened(club, "tournament") == 1


async def test_a_move_to_a_western_zone_does_not_repeat_the_event(club, mod):
    await choose_weekly(club, mod, "tournament", hour=3)
    await club.wait_until("2026-01-03 04:00+00:00")
    await mod.run("settings", time_zone="New York")
    await club.wait(DAY)
    assert opened(club, "tournament") == 1
    await club.wait(7 * DAY)
    assert opened(club, "tournament") == 2


async def test_an_event_whose_game_is_off_is_not_opened(club, mod):
    await choose_weekly(club, mod, "tournament")
    await mod.choose("setting:games", ["tournament", "hats"], await mod.run("settings"))
    assert "Its game is turned off" in (await rhythm(mod)).text
    await club.wait(8 * DAY)
    assert club.public == []


async def test_the_daily_is_posted_at_its_hour(club, mod):
    await mod.choose("setting:weekly:daily-hour", ["9"], await rhythm(mod))
    await club.restart(down_for=at("2026-03-28 08:00+01:00") - club.now)
    await announce_in(mod, club.channel, "daily", time_zone="Paris")
    for count, moment in enumerate(["2026-03-28 08:59:59+01:00", "2026-03-29 08:59:59+02:00"]):
        await club.wait_until(moment)
        assert len(club.public) == count
        await club.wait(1)
        await club.restart()
        assert len(club.public) == count + 1


async def test_the_scheduled_event_follows_the_plan(club, mod):
    name = "Oddhat's weekly tournament"
    panel = await choose_weekly(club, mod, "tournament", MONDAY)
    await mod.press("Turn on", panel)
    assert listed(club) == [(name, at("2026-01-05 18:00+00:00"))]
    await mod.choose("setting:weekly:hour", ["20"], panel)
    await club.restart()
    this_week = (name, at("2026-01-05 20:00+00:00"))
    assert listed(club) == [this_week]
    await club.wait_until("2026-01-05 19:45+00:00")
    assert listed(club) == [this_week, (name, at("2026-01-12 20:00+00:00"))]
    await mod.press("Turn off", await rhythm(mod))
    assert listed(club) == [this_week]


async def test_a_scheduled_event_whose_answer_was_lost_is_not_made_again(club, mod):
    panel = await choose_weekly(club, mod, "night")
    with losing_the_answer(club, "create_guild_scheduled_event"):
        await mod.press("Turn on", panel)
    made = [*stored_server(club).scheduled_events]
    await club.restart(down_for=HOUR)
    await club.wait(DAY)
    assert ([*stored_server(club).scheduled_events], len(made)) == (made, 1)


async def test_create_events_is_asked_for_only_when_chosen(club, mod):
    await set_rights(club, create_events=False, manage_roles=False)
    panel = await choose_weekly(club, mod, "night")
    assert "⚠️" not in panel.text
    await mod.press("Turn on", panel)
    assert "I lack the **Create Events** permission" in panel.text
    asked = discord.Permissions(int(panel.text.partition("permissions=")[2].partition("&")[0]))
    assert (asked.create_events, asked.send_messages, asked.manage_roles) == (True, True, False)
    assert requests(club, "scheduled-events") == []
    await set_rights(club, create_events=True)
    await mod.press("Check again", panel)
    assert ("⚠️" in panel.text, len(listed(club))) == (False, 1)


async def test_a_refusal_from_discord_is_shown_and_tried_the_next_day(club, mod):
    panel = await choose_weekly(club, mod, "night")
    club.env.inject_error("POST", "/guilds/*/scheduled-events", status=400, code=30038, times=1)
    await mod.press("Turn on", panel)
    assert "Discord refused" in (await rhythm(mod)).text
    await club.wait(DAY)
    assert ("⚠️" in (await rhythm(mod)).text, len(listed(club))) == (False, 1)


@pytest.mark.parametrize("kind", ["tournament", "night"])
@pytest.mark.parametrize("is_ended", [True, False], ids=["ended", "nobody came"])
async def test_the_scheduled_event_goes_with_an_event_that_never_starts(club, mod, kind, is_ended):
    await mod.press("Turn on", await choose_weekly(club, mod, kind))
    await club.wait_until("2026-01-03 17:40+00:00")
    assert len(listed(club)) == 2
    if is_ended:
        listing = await mod.run("games")
        panel = await mod.pick(listing.options[0], listing)
        await mod.press("End it", panel)
        await mod.press("Yes, end it", panel)
    else:
        await club.wait_until("2026-01-03 18:00:05+00:00")
    assert [start for __, start in listed(club)] == [at("2026-01-10 18:00+00:00")]


async def until_the_ping(club, mod):
    await make_role(club, mod, "ping", await choose_weekly(club, mod, "tournament"))
    await club.wait_until("2026-01-03 17:30:01+00:00")


def weekly_pings(club):
    return sum("<@&" in message.text for message in club.public)


async def test_the_ping_outlasts_a_503(club, mod):
    await until_the_ping(club, mod)
    club.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await club.wait(300)
    sent = [r.json for r in requests(club, "/messages") if "<@&" in str(r.json)]
    assert (weekly_pings(club), len(sent), len({each["nonce"] for each in sent})) == (1, 3, 1)


@pytest.mark.parametrize("got_through", [False, True])
async def test_the_ping_is_sent_once_through_a_kill(club, mod, got_through):
    await until_the_ping(club, mod)
    send = club.env.bot.http.send_message

    async def killed(*details, **options):
        if got_through:
            await send(*details, **options)
        await club.env.bot.scheduler.pause()
        raise TimeoutError

    with patch.object(club.env.bot.http, "send_message", killed):
        await club.wait(10)
    assert weekly_pings(club) == got_through
    await club.restart(down_for=HOUR)
    await club.wait(120)
    assert weekly_pings(club) == 1


async def test_choosing_a_channel_says_what_will_be_posted_and_waits(club, mod):
    panel = await mod.choose("setting:announce", [club.channel], await mod.run("settings"))
    assert "A hard puzzle with a record board, starting now" in panel.text
    await club.wait(DAY)
    assert club.public == []
    await mod.press("Start posting", panel)
    assert opened(club, "challenge") == 1


async def test_the_challenge_is_posted_once_a_week_however_often_it_is_turned_on(club, mod):
    panel = await announce_in(mod, club.channel)
    for posts in (["contest"], [], ["contest"]):
        await mod.choose("setting:posts", posts, panel)
    assert f"<t:{at('2026-01-05 00:00+00:00')}:f>" in (await rhythm(mod)).text
    await club.wait(DAY)
    assert (opened(club, "challenge"), opened(club, "contest")) == (1, 0)
    await club.wait(4 * DAY)
    assert opened(club, "challenge") == 2
