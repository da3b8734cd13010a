import discord
import pytest

from tests.bot.plays import announce_in, delete_data, exported, play_daily
from tests.bot.rhythm import (
    choose_as_released,
    choose_weekly,
    hide_a_channel,
    losing_the_answer,
    make_role,
    requests,
    rhythm,
    set_rights,
    stored_server,
)
from tests.stores import on_both

DAY = 24 * 60 * 60
RETIRED = 1 << 47

pytestmark = on_both


def holders(club, role_id):
    members = stored_server(club).members.items()
    return {user_id for user_id, member in members if role_id in member.role_ids}


def made(club):
    return [role for role in stored_server(club).roles.values() if role.name.startswith("Oddhat ")]


def warnings(club):
    return [post for post in club.public if "stopped giving out" in post.text]


async def chosen_earlier(club, mod, purpose="ping", **details):
    await announce_in(mod, club.channel)
    role = club.channel.guild.create_role("Puzzlers", mentionable=True, **details)
    choose_as_released(club, purpose, role)
    await club.restart()
    return role


async def ask_for_pings(person):
    return await person.press_id("pings", await person.run("privacy"))


async def test_people_opt_into_one_ping(club, mod, alice):
    hide_a_channel(club)
    role_id = await make_role(club, mod, "ping", await choose_weekly(club, mod, "tournament"))
    assert [(role.id, role.permissions, role.mentionable) for role in made(club)] == [
        (role_id, 0, True)
    ]
    await club.wait_until("2026-01-03 17:31+00:00")
    await club.restart()
    await club.wait(60)
    __, ping = club.public
    assert f"<@&{role_id}> This week's tournament is open" in ping.text
    [sent] = [r.json for r in requests(club, "/messages") if "<@&" in str(r.json)]
    assert (sent["allowed_mentions"]["parse"], sent["allowed_mentions"]["roles"]) == ([], [role_id])
    answer = await alice.press("Pings", ping)
    assert (answer.private, holders(club, role_id)) == (True, {alice.id})
    await alice.press("Stop the pings", answer)
    assert holders(club, role_id) == set()
    await mod.press("Stop using", await rhythm(mod))
    assert "turned those pings off" in (await alice.press("Pings", ping)).text


async def test_a_role_is_made_once(club, mod):
    panel = await rhythm(mod)
    async with club.all_at_once():
        for _ in range(2):
            await mod.press_id("setting:weekly:ping-role:make", panel)
    await mod.press("Stop using", panel)
    role_id = await make_role(club, mod, "ping", panel)
    assert ([role.id for role in made(club)], "⚠️ That" in panel.text) == ([role_id], False)


async def test_making_one_asks_for_manage_roles(club, mod):
    await set_rights(club, manage_roles=False)
    panel = await announce_in(mod, club.channel)
    assert await make_role(club, mod, "champion", panel) is None
    assert "I lack the **Manage Roles** permission. [Grant it]" in panel.text
    assert requests(club, "/roles") == []


async def test_a_role_that_gains_powers_is_no_longer_given(club, mod, alice, bob):
    role_id = await make_role(club, mod, "ping")
    await ask_for_pings(alice)
    await set_rights(club, role_id, ban_members=True)
    assert "grants permissions" in (await ask_for_pings(bob)).text
    assert holders(club, role_id) == {alice.id}
    await ask_for_pings(alice)
    assert holders(club, role_id) == set()
    assert await make_role(club, mod, "ping") != role_id


async def test_beside_a_hidden_channel_an_earlier_role_gives_way_to_a_new_one(club, mod, alice):
    role = await chosen_earlier(club, mod)
    hide_a_channel(club)
    for _ in range(2):
        assert "a channel that I can't see" in (await ask_for_pings(alice)).text
    [warning] = warnings(club)
    panel = await mod.press("Open", warning)
    assert (panel.private, "a channel that I can't see" in panel.text) == (True, True)
    role_id = await make_role(club, mod, "ping", panel)
    await ask_for_pings(alice)
    assert (holders(club, role.id), holders(club, role_id)) == (set(), {alice.id})


@pytest.mark.parametrize("power", ["view_channel", "manage_messages"])
async def test_a_role_with_a_right_in_one_channel_is_not_given(club, mod, alice, power):
    role, rule = await chosen_earlier(club, mod), discord.PermissionOverwrite(**{power: True})
    club.channel.guild.create_text_channel("help", overwrites={role: rule})
    assert "grants permissions" in (await ask_for_pings(alice)).text


@pytest.mark.parametrize("all_have_it", [False, True])
async def test_an_earlier_role_is_given_if_it_adds_nothing(club, mod, alice, all_have_it):
    stored_server(club).roles[club.channel.guild.id].permissions |= RETIRED * all_have_it
    role = await chosen_earlier(club, mod, permissions=discord.Permissions(RETIRED))
    await ask_for_pings(alice)
    assert holders(club, role.id) == ({alice.id} if all_have_it else set())


async def test_a_released_menu_chooses_no_role_and_can_still_clear_one(club, mod):
    role, panel = await chosen_earlier(club, mod), await rhythm(mod)
    menu, before = {"custom_id": "setting:weekly:ping-role", "component_type": 6}, club.stored
    chosen = await mod.send_control(menu | {"values": [str(club.channel.guild.id)]}, panel)
    assert ("I make my own roles" in mod.answer(chosen).text, club.stored) == (True, before)
    assert f"<@&{role.id}>" in panel.text
    await mod.send_control(menu | {"values": []}, panel)
    assert "<@&" not in panel.text


async def test_the_panel_says_when_a_ping_would_reach_nobody(club, mod):
    await set_rights(club, mention_everyone=False)
    await set_rights(club, club.channel.guild.id, mention_everyone=False)
    await announce_in(mod, club.channel)
    choose_as_released(club, "ping", club.channel.guild.create_role("Quiet"))
    assert "reaches nobody" in (await rhythm(mod)).text


async def test_the_champions_role_moves_on_each_season(club, mod, alice, bob, carol):
    role_id = await make_role(club, mod, "champion")
    for person, right in [(alice, 3), (bob, 2)]:
        await play_daily(club, person, right)
    with losing_the_answer(club, "add_role"):
        await club.wait_until("2026-02-01 00:00:30+00:00")
    assert holders(club, role_id) == {alice.id}
    for person in (bob, carol):
        await play_daily(club, person)
    await club.restart(down_for=30 * DAY)
    assert holders(club, role_id) == {bob.id, carol.id}
    assert (await exported(bob))["champion_roles"] == [str(role_id)]
    await delete_data(bob)
    assert holders(club, role_id) == {carol.id}
    await mod.press("Stop using", await rhythm(mod))
    assert (holders(club, role_id), club.rows("SELECT * FROM champion_roles")) == (set(), [])


async def test_the_champions_role_is_checked_when_it_is_given(club, mod, alice):
    await chosen_earlier(club, mod, "champion")
    hide_a_channel(club)
    await play_daily(club, alice)
    await club.wait(33 * DAY)
    assert (requests(club, "/roles/"), len(warnings(club))) == ([], 1)
    assert holders(club, await make_role(club, mod, "champion")) == {alice.id}
