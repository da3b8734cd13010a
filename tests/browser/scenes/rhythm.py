"""A new server's welcome and set-up, and its weekly rhythm."""

from tests.bot.plays import play_daily
from tests.bot.rhythm import add_the_bot, choose_role, rhythm, set_rights, stored_server


async def welcome(club, alice, bob, carol, dave):
    await add_the_bot(club)
    yield "welcome", bob, club.public[-1]
    panel = await alice.press("Set up")
    yield "set-up", alice, panel
    yield "night", alice, await alice.pick("night", panel)
    yield "all-set", alice, await alice.press("Start posting", panel)
    yield "settings", alice, await alice.press("More settings", panel)
    await play_daily(club, bob)
    board = await alice.run("leaderboard")
    yield "leaderboard", alice, board
    yield "download", alice, await alice.press("Download CSV", board)
    while "Something fresh" not in club.public[-1].text:
        await club.wait(20 * 60)
    yield "weekly-night", bob, club.public[-1]


async def weekly(club, alice, bob, carol, dave):
    await set_rights(club, stored_server(club).members[alice.id].role_ids[0], manage_roles=True)
    pinged, champion = map(club.channel.guild.create_role, ("Puzzlers", "Champion"))
    await set_rights(club, create_events=False, manage_roles=False)
    panel = await rhythm(alice)
    yield "off", alice, panel
    await alice.pick("tournament", panel)
    await alice.press("Turn on", panel)
    await choose_role(alice, "ping", pinged, panel)
    yield "lacking", alice, await choose_role(alice, "champion", champion, panel)
    await set_rights(club, create_events=True, manage_roles=True)
    await alice.choose("setting:announce", [club.channel], await alice.press("Back", panel))
    yield "working", alice, await alice.press("Open", panel)
    yield "daily", bob, club.public[-1]
    yield "opted-in", bob, await bob.press("Pings")
    while "<@&" not in club.public[-1].text:
        await club.wait(20 * 60)
    yield "tournament", bob, club.public[-2]
    yield "ping", bob, club.public[-1]


SCENES = [welcome, weekly]
