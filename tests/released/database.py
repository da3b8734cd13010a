"""Fills a database with one of everything, and starts the bot on a copy of a released one."""

import shutil
from uuid import uuid4

from tests.bot.activities import KINDS, TABLES, open_activity
from tests.bot.plays import announce_in, play_daily
from tests.stores import FileStore


def members(club):
    """Made in the same order, they get the same ids in every run."""
    rights = ["manage_guild", "manage_events"]
    return [club.person("Alice", may=rights), *map(club.person, ("Bob", "Carol", "Dave"))]


async def restart_on(club, file, folder, down_for):
    club.store = FileStore(shutil.copy(file, folder / f"{uuid4()}.db"))
    [(stopped_at,)] = club.rows("SELECT max(running_at) FROM deadlines")
    await club.restart(down_for=max(0, stopped_at + down_for - club.now))


async def fill(club, people):
    alice, bob, *_ = people
    await announce_in(alice, club.channel, "daily", "podium", time_zone="Paris")
    await play_daily(club, alice)
    await alice.run("strategy try", puzzle="10")
    await alice.type("sum(seen, heard) % 2")
    for kind in KINDS:
        activity = await open_activity(club, kind, alice, bob)
        await activity.move()
        while activity.is_open and kind in TABLES:
            await activity.move()
    await alice.type("black", on=await alice.press("My team"))
    await _tournament(people)
    await club.wait(3600)
    await club.restart(down_for=31 * 24 * 3600)

    for kind in KINDS:
        await (await open_activity(club, kind, alice, bob)).move()
    await _tournament(people)
    await play_daily(club, alice)
    await bob.press("Start", await bob.run("daily"))
    await open_activity(club, "ranked coins", alice, bob)
    await alice.press("Leave", await alice.run("dice duel"))
    await alice.run("island play")
    planning = await alice.run("hats play")
    await bob.press("Join", planning)
    await alice.press("Start", planning)


async def _tournament(people):
    board = await people[0].run("tournament")
    for person in people[1:]:
        await person.press("Join", board)
    await people[0].press("Start", board)
