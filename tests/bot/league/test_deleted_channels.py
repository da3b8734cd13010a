from bot.league import servers
from tests.bot.plays import announce_in
from tests.stores import on_both

pytestmark = on_both


async def channels_in_settings(club):
    here = await servers.load(club.env.bot.database.reader, club.channel.guild.id)
    return here.announcements, here.channels


async def with_channels(club, mod):
    news, den, attic = map(club.channel.guild.create_text_channel, ["news", "den", "attic"])
    await mod.choose("setting:channels", [den, attic], await announce_in(mod, news, "daily"))
    return news, den, attic


async def test_a_deleted_channel_leaves_the_settings(club, mod, alice):
    news, den, attic = await with_channels(club, mod)
    club.env.backend.delete_channel(attic.id)
    await club.env.settle()
    assert f"only in <#{den.id}>." in (await alice.run("hats play")).text
    assert await channels_in_settings(club) == (news.id, (den.id,))
    for channel in (news, den):
        club.env.backend.delete_channel(channel.id)
    await club.env.settle()
    assert await channels_in_settings(club) == (None, ())
    assert "Join" in (await alice.run("hats play")).buttons


async def test_so_does_one_that_was_deleted_while_the_bot_was_down(club, mod):
    news, den, attic = await with_channels(club, mod)
    await club.restart()
    assert await channels_in_settings(club) == (news.id, (den.id, attic.id))
    for channel in (news, den):
        del club.env.backend.channels[channel.id]
        club.env.backend.guilds[channel.guild.id].channel_ids.remove(channel.id)
    await club.restart(down_for=60)
    assert await channels_in_settings(club) == (None, (attic.id,))
