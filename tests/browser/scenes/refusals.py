"""Plays in which Dave is refused again and again. Each yields the whole channel, as he sees it."""

from unittest.mock import patch

import discord

from bot.delivery import permissions
from tests.bot.plays import duel

BAD_OPTIONS = {
    "duels": [
        ("penney challenge", {"heads": "90%"}),
        ("penney challenge", {"heads": "60"}),
        ("penney challenge", {"heads": "60/40"}),
        ("penney challenge", {"mode": "flat", "heads": "60%"}),
        ("penney challenge", {"mode": "dealt", "length": 4}),
        ("penney challenge", {"mode": "ranked", "races": 3}),
        ("dice duel", {"dice": "efrom"}),
        ("dice duel", {"mode": "build", "rolls": 2}),
        ("dice duel", {"mode": "party", "dice": "1 2 / 3 4"}),
    ],
    "hats": [
        ("hats play", {"mode": "pass", "colours": 3}),
        ("hats play", {"mode": "pass", "seats": 9}),
        ("hats play", {"mode": "rainbow", "seats": 3, "colours": 4}),
        ("hats play", {"dealer": "pattern"}),
        ("hats play", {"seats": 100, "deals": 20}),
        ("hats infinite", {"numbered": True, "colours": 3}),
        ("hats solve", {"hats": "black pink"}),
        ("hats solve", {"hats": "1 2 1 2"}),
        ("hats solve", {"hats": "B W R", "colours": 2}),
    ],
    "coins": [
        ("penney odds", {"patterns": "THH vs THH"}),
        ("penney odds", {"patterns": "THH vs HH"}),
        ("penney odds", {"patterns": "ABC"}),
        ("penney odds", {"patterns": "H" * 21}),
        ("penney odds", {"patterns": "HT", "heads": "often"}),
        ("penney best", {"patterns": "HTH THH"}),
        ("penney simulate", {"patterns": "HTH"}),
        ("penney simulate", {"patterns": f"{'H' * 20} T{'H' * 19}", "heads": "1%"}),
        ("penney simulate", {"patterns": f"{'H' * 12} {'T' * 12}", "races": 10**7}),
    ],
    "dice": [
        ("dice odds", {"dice": "1 2 3"}),
        ("dice odds", {"dice": "six 3 vs four 4 two 0"}),
        ("dice odds", {"dice": "1.5 2 / 3 4"}),
        ("dice odds", {"dice": "A: 1 / A: 2"}),
        ("dice odds", {"dice": "101 / 2"}),
        ("dice odds", {"dice": "1,2 3,4"}),
        ("strategy try", {"puzzle": "eberts"}),
        ("strategy contest", {"lasts": "a while"}),
        ("tournament", {"starts_in": "2 weeks"}),
    ],
    "island": [
        ("island solve", {"counts": "lots of blue"}),
        ("island solve", {"counts": "5 blue"}),
        ("island solve", {"counts": "5000 blue 1 green"}),
        ("island solve", {"story": "at least 1 red"}),
        ("island solve", {"story": "it is raining"}),
        ("island solve", {"story": "exactly 7 blue"}),
        ("replay", {"game": "12345"}),
        ("replay", {"game": "Zelda"}),
        ("games", {}),
    ],
}


async def options(club, alice, bob, carol, dave):
    for name, commands in BAD_OPTIONS.items():
        for command, given in commands:
            await dave.run(command, **given)
        yield name, dave, None
        await club.wait(60)


async def presses(club, alice, bob, carol, dave):
    await dave.run("dice duel", opponent=dave)
    await dave.run("dice duel", opponent=bob, mode="party")
    board = await alice.run("dice duel", opponent=bob)
    for label in ("Accept", "Decline"):
        await dave.press(label, board)
    board = await duel(alice, dave)
    await dave.pick("HHH", board)
    await club.wait(2 * 121)
    yield "duel", dave, None
    board = await alice.run("hats play")
    for label in ("Start", "Join", "Join", "Start"):
        await dave.press(label, board)
    await alice.press("Start", board)
    for label in ("Deal", "Add time", "Ready", "Ready"):
        await dave.press(label, board)
    yield "team", dave, None
    board = await alice.run("tournament")
    for label in ("Leave", "Join", "Join"):
        await dave.press(label, board)
    await dave.press("Start", await dave.run("daily"))
    await dave.run("penney best", patterns="HTH")
    yield "tournament", dave, None
    board = await alice.run("strategy contest")
    await alice.type("Hatters", into="New team", on=board)
    await dave.press("My team", board)
    for name in ("hatters", "Rivals", "Others"):
        await dave.type(name, into="New team", on=board)
    await dave.type("hat[me]")
    await dave.type("7", into="Edit plan")
    yield "contest", dave, None
    panel = await alice.run("settings")
    await dave.press_id("setting:turn:30", board)
    await alice.choose("setting:games", ["dice"], panel)
    await alice.choose("setting:channels", [club.channel.guild.create_text_channel("den")], panel)
    for command in ("hats play", "dice duel", "help"):
        await dave.run(command)
    yield "settings", dave, None


async def user_install(club, alice, bob, carol, dave):
    """simcord has none, so the bot is told that it is not a member."""
    with (
        patch.object(permissions, "lacks_the_bot", return_value=True),
        patch.object(discord.Interaction, "is_user_integration", return_value=True),
        patch.object(permissions, "must_reply_in_private", return_value=False) as is_muted,
    ):
        yield "unrated", bob, await alice.run("dice duel", mode="ranked", opponent=bob)
        yield "contest", alice, await alice.run("strategy contest")
        is_muted.return_value = True
        yield "solo", alice, await alice.run("dice duel")
        yield "race", alice, await alice.run("riddle", mode="race")


SCENES = [user_install, options, presses]
