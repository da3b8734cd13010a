"""A new server's welcome and set-up, and its weekly rhythm."""

from tests.bot.plays import play_daily
from tests.bot.rhythm import (
    add_the_bot,
    choose_as_released,
    hide_a_channel,
    make_role,
    rhythm,
    set_rights,
)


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
    await set_rights(club, create_events=False, manage_roles=False)
    panel = await rhythm(alice)
    yield "off", alice, panel
    await alice.pick("tournament", panel)
    await alice.press("Turn on", panel)
    await make_role(club, alice, "ping", panel)
    yield "lacking", alice, panel
    await set_rights(club, create_events=True, manage_roles=True)
    for purpose in ("ping", "champion"):
        await make_role(club, alice, purpose, panel)
    await alice.choose("setting:announce", [club.channel], await alice.press("Back", panel))
    yield "asks-first", alice, panel
    await alice.press("More settings", await alice.press("Start posting", panel))
    yield "working", alice, await alice.press("Open", panel)
    yield "daily", bob, club.public[-1]
    yield "opted-in", bob, await bob.press("Pings")
    while "<@&" not in club.public[-1].text:
        await club.wait(20 * 60)
    yield "tournament", bob, club.public[-2]
    yield "ping", bob, (ping := club.public[-1])
    choose_as_released(club, "ping", club.channel.guild.create_role("Puzzlers"))
    hide_a_channel(club)
    yield "role-refused", carol, await carol.press("Pings", ping)
    yield "role-warning", alice, club.public[-1]
    yield "role-unsafe", alice, await alice.press("Open", club.public[-1])


SCENES = [welcome, weekly]
