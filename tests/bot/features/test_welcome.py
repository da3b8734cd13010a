from unittest.mock import patch

import discord
import pytest

from tests.bot.rhythm import add_the_bot, note_joining, posts_in, stored_server
from tests.stores import on_both

DAY = 24 * 60 * 60

pytestmark = on_both


def control(panel, ending):
    menus = [menu for kind in (3, 8) for menu in panel.of_type(kind)]
    return next(menu["custom_id"] for menu in menus if menu["custom_id"].endswith(ending))


async def test_one_welcome_and_never_another(club, alice):
    await add_the_bot(club)
    [welcome] = club.public
    assert "Take the tour" in (await alice.press("Play", welcome)).buttons
    assert "**Manage Server**" in (await alice.press("Set up", welcome)).text
    server = club.env.bot.get_guild(club.channel.guild.id)
    await club.tell_bot("guild_remove", server)
    await club.tell_bot("guild_join", server)
    await club.restart()
    await club.wait(8 * DAY)
    assert [(post.id, [*post.buttons]) for post in club.public] == [
        (welcome.id, ["Play", "Set up"])
    ]


async def test_set_up_is_refused_once_the_bot_has_been_removed(club, mod):
    await add_the_bot(club)
    [welcome] = club.public
    with patch.object(club.env.bot, "get_guild", lambda _: None):
        assert "a server that has added me" in (await mod.press("Set up", welcome)).text


@pytest.mark.parametrize(
    ("is_known", "down_for", "welcomes"), [(False, 60, 1), (False, 2 * DAY, 0), (True, 60, 0)]
)
async def test_at_a_start_only_a_new_server_is_welcomed(club, is_known, down_for, welcomes):
    if is_known:
        await club.restart()
    note_joining(club)
    await club.restart(down_for)
    await club.restart()
    assert len(club.public) == welcomes


@pytest.mark.parametrize("may_greet_in_the_lobby", [True, False])
async def test_it_goes_where_the_bot_may_post(club, may_greet_in_the_lobby):
    server = club.channel.guild
    rule = discord.PermissionOverwrite(send_messages=may_greet_in_the_lobby)
    lobby = server.create_text_channel("lobby", overwrites={server.default_role: rule})
    stored_server(club).system_channel_id = lobby.id
    await add_the_bot(club)
    counts = (len(posts_in(club, lobby)), len(club.public))
    assert counts == ((1, 0) if may_greet_in_the_lobby else (0, 1))


async def test_the_set_up_says_what_it_will_post_and_waits(club, mod):
    await add_the_bot(club)
    news = club.channel.guild.create_text_channel("news")
    panel = await mod.press("Set up")
    assert "A hard puzzle with a record board, starting now" in panel.text
    await mod.choose(control(panel, ":propose"), [news], panel)
    await mod.type("Tokyo", into="Change", on=panel)
    await mod.pick("night", panel)
    await mod.choose(control(panel, ":weekday"), ["4"], panel)
    assert f"I'll post in <#{news.id}>" in panel.text
    assert "puzzles at once, and new ones each day at 00:00" in panel.text
    friday_at_six = club.now + DAY + 9 * 3600
    assert (
        f"A club night, with 30 minutes to sign up. The next starts on <t:{friday_at_six}"
        in panel.text
    )
    await club.restart(down_for=60)
    assert (posts_in(club, news), len(club.public)) == ([], 1)

    await mod.press("Start posting", panel)
    assert "All set" in panel.text
    [daily] = posts_in(club, news)
    assert "The daily" in daily.text
    await club.wait(friday_at_six - club.now - 600)
    assert posts_in(club, news)[-1].deadline == 600

    await mod.choose(control(panel, ":propose"), [], panel)
    await mod.press("Stop posting", panel)
    assert "I post nothing by myself" in panel.text


@pytest.mark.parametrize("is_deleted", [False, True])
async def test_it_follows_the_language_unless_it_has_been_deleted(club, mod, is_deleted):
    await add_the_bot(club)
    [welcome] = club.public
    panel = await mod.press("Set up")
    if is_deleted:
        club.env.backend.delete_message(club.channel.id, welcome.id)
    await mod.pick("de", panel)
    assert [(post.id, "Hallo" in post.text) for post in club.public] == (
        [] if is_deleted else [(welcome.id, True)]
    )
