import json
import re

import discord
import pytest

from bot.delivery.permissions import NEEDED
from tests.bot.plays import duel
from tests.bot.rights import allow_only
from tests.stores import on_both

pytestmark = on_both


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Europe/Paris", "Europe/Paris"),
        (" america/new york ", "America/New York"),
        ("São Paulo", "America/Sao Paulo"),
        ("“utc”", "UTC"),
        ("GMT +2", "UTC+2"),
        ("UTC−05:00", "UTC-5"),
    ],
)
async def test_a_time_zone_as_people_type_it(mod, typed, shown):
    panel = await mod.run("settings")
    await mod.type(typed, into="Change", on=panel)
    assert f"**Time zone:** {shown}\n" in panel.text


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("../etc", "For example"),
        ("+99", "For ex"),
        ("UTC-3:30", "a big city"),
    ],
)
async def test_an_unknown_time_zone_changes_nothing(club, mod, typed, advice):
    before = club.stored
    assert advice in (await mod.run("settings", time_zone=typed)).text
    assert club.stored == before


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Pariss", "Europe/Paris"),
        ("Canada", "America/Toronto"),
        ("USA", "America/New_York"),
        ("Birmingham", "America/Chicago"),
    ],
)
async def test_an_unsure_time_zone_is_chosen_from_a_menu(club, mod, typed, zone):
    before = club.stored
    asked = await mod.run("settings", time_zone=typed)
    assert f"Which time zone do you mean by `{typed}`?" in asked.text
    assert club.stored == before
    await mod.pick(zone, asked)
    assert f"**Time zone:** {zone.replace('_', ' ')}\n" in asked.text


async def test_the_menu_of_time_zones_leads_back_to_the_set_up(mod):
    panel = await mod.press_id("setting:set-up", await mod.run("settings"))
    await mod.type("Georgia", into="Change", on=panel)
    await mod.pick("Asia/Tbilisi", panel)
    assert "Asia/Tbilisi" in panel.text
    assert "Start posting" in panel.buttons


async def test_the_bot_checks_for_manage_server_itself(club, mod, alice):
    before = club.stored
    refusal = await alice.press_id("setting:turn:30", await alice.run("help"))
    assert "**Manage Server**" in refusal.text
    assert club.stored == before
    assert club.env.bot.tree.get_command("settings").default_permissions.manage_guild


async def test_a_channel_that_the_bot_cannot_post_in_is_refused(club):
    guild = club.channel.guild
    muted = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = guild.create_text_channel("news", overwrites=muted)
    allow_only(club, NEEDED)
    mod = club.person("Mod", may=["administrator"])
    refusal = await mod.choose("setting:announce", [news], await mod.run("settings"))
    assert "without **Send Messages**" in refusal.text
    assert news.history() == []


async def test_the_length_of_a_live_turn(club, mod, alice, bob):
    earlier = await duel(alice, bob)
    await mod.pick("30", await mod.run("settings"))
    assert (earlier.deadline, (await duel(alice, bob)).deadline) == (120, 30)
    assert (await duel(alice, bob, pace="day")).deadline == 86_400


async def test_games_can_be_turned_off(mod, alice, bob):
    playing = await duel(alice, bob)
    stale_help = await alice.press("Play solo", await alice.run("help"))
    await mod.choose("setting:games", ["dice"], await mod.run("settings"))
    await alice.pick("HHH", playing)
    await bob.pick("THH", playing)
    refused = [
        await alice.run("penney challenge", mode="ranked"),
        await alice.press("Rematch", playing),
        await alice.press_id("game:hats:alone", stale_help),
        *[await alice.run(name) for name in ("daily", "tournament", "strategy try", "island play")],
    ]
    assert all(reply.private and "turned off" in reply.text for reply in refused)
    assert (await alice.press("Play solo", await alice.run("help"))).options == ["dice:rules"]
    listed = re.findall("`/(.+?)`", (await alice.press("Commands", await alice.run("help"))).text)
    assert {"dice duel", "penney odds", "settings"} <= {*listed}
    assert not {"penney challenge", "hats infinite", "daily", "strategy try"} & {*listed}
    assert "Join" in (await alice.run("dice duel")).buttons


async def test_games_can_be_kept_to_some_channels(club, mod, alice):
    den = club.channel.guild.create_text_channel("den")
    panel = await mod.run("settings")
    await mod.choose("setting:channels", [den], panel)
    for command in ("hats play", "strategy contest", "tournament", "dice sets", "leaderboard"):
        assert f"only in <#{den.id}>" in (await alice.run(command)).text
    assert club.public == []
    assert "Join" in (await club.person("Erin", den).run("hats play")).buttons
    await mod.choose("setting:channels", [], panel)
    assert "Join" in (await alice.run("hats play")).buttons


async def test_a_stale_panel_changes_only_what_was_changed_on_it(club, mod):
    den, hall = (club.channel.guild.create_text_channel(name) for name in ("den", "hall"))
    stale, fresh = await mod.run("settings"), await mod.run("settings")
    stale_posts = await mod.run("settings")
    await mod.choose("setting:posts", ["contest", "podium"], fresh)
    await mod.choose("setting:channels", [den], fresh)
    await mod.choose("setting:channels", [hall], stale)
    await mod.choose("setting:posts", ["daily", "contest"], stale_posts)
    [(record,)] = club.rows("SELECT record FROM servers")
    here = json.loads(record)
    assert (here["posts_off"], here["channels"]) == (["daily", "podium"], [den.id, hall.id])
    await mod.choose("setting:channels", [hall], stale)
    assert json.loads(club.rows("SELECT record FROM servers")[0][0])["channels"] == [hall.id]
