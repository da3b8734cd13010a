from datetime import datetime

import discord
import pytest

from tests.bot.plays import announce_in, play_daily, waiting
from tests.bot.rhythm import (
    MONDAY,
    SUNDAY,
    choose_role,
    choose_weekly,
    losing_the_answer,
    rhythm,
    set_rights,
    stored_server,
)
from tests.stores import on_both

HOUR, DAY = 60 * 60, 24 * 60 * 60

pytestmark = on_both


@pytest.fixture
def admin(club):
    return club.person("Admin", may=["manage_guild", "manage_roles"])


@pytest.fixture
async def role(club, admin):
    made = club.channel.guild.create_role("Puzzlers", mentionable=True)
    await club.env.settle()
    return made


def at(moment):
    return int(datetime.fromisoformat(moment).timestamp())


def opened(club, kind):
    return len(club.rows("SELECT id FROM subjects WHERE kind = ?", kind))


def listed(club):
    events = stored_server(club).scheduled_events.values()
    return [(event.name, at(event.scheduled_start_time)) for event in events]


def holders(club, role):
    members = stored_server(club).members.items()
    return {user_id for user_id, member in members if role.id in member.role_ids}


def requests(club, part):
    return [request for request in club.env.http_requests if part in request.path]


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


async def test_people_opt_into_one_ping(club, admin, role, alice):
    await choose_role(admin, "ping", role, await choose_weekly(club, admin, "tournament"))
    await club.wait_until("2026-01-03 17:31+00:00")
    await club.restart()
    await club.wait(60)
    __, ping = club.public
    assert f"<@&{role.id}> This week's tournament is open" in ping.text
    [sent] = [r.json for r in requests(club, "/messages") if "<@&" in str(r.json)]
    assert (sent["allowed_mentions"]["parse"], sent["allowed_mentions"]["roles"]) == ([], [role.id])
    answer = await alice.press("Pings", ping)
    assert (answer.private, holders(club, role)) == (True, {alice.id})
    await alice.press("Stop the pings", answer)
    assert holders(club, role) == set()
    await choose_role(admin, "ping", None)
    assert "turned those pings off" in (await alice.press("Pings", ping)).text


async def test_a_role_that_gains_powers_is_no_longer_given(club, admin, role, alice, bob):
    await choose_role(admin, "ping", role)
    await announce_in(admin, club.channel, "daily")
    await alice.press("Pings")
    await set_rights(club, role.id, ban_members=True)
    assert "moderator's powers" in (await bob.press("Pings")).text
    assert "moderator's powers" in (await rhythm(admin)).text
    assert holders(club, role) == {alice.id}
    await alice.press("Pings")
    assert holders(club, role) == set()


@pytest.mark.parametrize("purpose", ["ping", "champion"])
async def test_unfit_roles_are_refused(club, admin, role, mod, purpose):
    server, panel = club.channel.guild, await rhythm(admin)
    in_one_channel = server.create_role("Helper")
    rule = discord.PermissionOverwrite(manage_messages=True)
    server.create_text_channel("help", overwrites={in_one_channel: rule})
    staff, seeing = server.create_role("Staff"), discord.PermissionOverwrite
    hidden = {staff: seeing(view_channel=True), server.default_role: seeing(view_channel=False)}
    server.create_text_channel("staff", overwrites=hidden)
    powerful = [
        server.create_role(power, permissions=discord.Permissions(**{power: True}))
        for power in ("administrator", "manage_events", "mute_members", "view_audit_log")
    ]
    await choose_role(admin, "champion" if purpose == "ping" else "ping", role, panel)
    before = club.stored
    for unfit in (in_one_channel, staff, *powerful):
        assert "moderator's powers" in (await choose_role(admin, purpose, unfit, panel)).text
    assert "Discord decides" in (await choose_role(admin, purpose, server.default_role, panel)).text
    assert "a different one" in (await choose_role(admin, purpose, role, panel)).text
    assert (
        "could give yourself" in (await choose_role(mod, purpose, server.create_role("Fans"))).text
    )
    assert club.stored == before


async def test_the_panel_says_when_a_ping_would_reach_nobody(club, admin):
    await set_rights(club, mention_everyone=False)
    await set_rights(club, club.channel.guild.id, mention_everyone=False)
    panel = await choose_role(admin, "ping", club.channel.guild.create_role("Quiet"))
    assert "reaches nobody" in panel.text


async def test_the_champions_role_moves_on_each_season(club, admin, role, alice, bob, carol):
    await choose_role(admin, "champion", role)
    for person, right in [(alice, 3), (bob, 2)]:
        await play_daily(club, person, right)
    with losing_the_answer(club, "add_role"):
        await club.wait_until("2026-02-01 00:00:30+00:00")
    assert holders(club, role) == {alice.id}
    for person in (bob, carol):
        await play_daily(club, person)
    await club.restart(down_for=30 * DAY)
    assert holders(club, role) == {bob.id, carol.id}
    export = await bob.press("Export", await bob.run("privacy"))
    assert any(str(role.id).encode() in file for file in export.pictures)
    await bob.press("Delete…", await bob.run("privacy"))
    await bob.press(next(label for label in bob.sees[-1].buttons if "Delete" in label))
    assert holders(club, role) == {carol.id}
    await choose_role(admin, "champion", None)
    assert (holders(club, role), club.rows("SELECT * FROM champion_roles")) == (set(), [])


async def test_the_champions_role_is_checked_when_it_is_given(club, admin, role, alice):
    await set_rights(club, manage_roles=False)
    assert "I lack the **Manage Roles**" in (await choose_role(admin, "champion", role)).text
    await play_daily(club, alice)
    await club.wait(31 * DAY)
    await set_rights(club, role.id, kick_members=True)
    await set_rights(club, manage_roles=True)
    await club.wait(DAY)
    assert requests(club, "/roles/") == []
    await set_rights(club, role.id, kick_members=False)
    await club.wait(DAY)
    assert holders(club, role) == {alice.id}
