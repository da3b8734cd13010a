"""Fills a database with one of everything, and starts the bot on a copy of a released one."""

import shutil
from uuid import uuid4

import asyncpg

from bot.store import migrate
from tests.bot.activities import KINDS, TABLES, open_activity
from tests.bot.features.test_puzzles import publish
from tests.bot.nights import BEST_FOR_A_PAIR, Evening, ask_own, save_programme
from tests.bot.plays import announce_in, play_daily
from tests.bot.riddles import answer_practice, answer_race, first_rated
from tests.released import posed
from tests.stores import FileStore, PostgresStore


def members(club):
    """Made in the same order, they get the same ids in every run."""
    rights = ["manage_guild", "manage_events"]
    return [club.person("Alice", may=rights), *map(club.person, ("Bob", "Carol", "Dave"))]


async def restart_on(club, file, folder, down_for):
    copy = FileStore(shutil.copy(file, folder / f"{uuid4()}.db"))
    if isinstance(club.store, PostgresStore):
        await club.stop()
        await _as_it_would_be_in_postgres(copy, PostgresStore.empty())
    else:
        club.store = copy
    [(stopped_at,)] = club.rows("SELECT max(running_at) FROM deadlines")
    await club.restart(down_for=max(0, stopped_at + down_for - club.now))


async def _as_it_would_be_in_postgres(released, empty):
    """Both databases get their tables from the same migrations, which are never edited."""
    [(version,)] = released.rows(f"SELECT max(number) FROM {migrate.TABLE}")
    connection = await asyncpg.connect(empty.setting)
    try:
        await connection.execute(migrate.script_for([], up_to=version))
        for table, rows in released.everything.items():
            if table != migrate.TABLE:
                await connection.copy_records_to_table(table, records=rows)
    finally:
        await connection.close()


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
    await club.wait(60)
    await publish(alice)
    await answer_practice(club, alice, await first_rated(alice))
    await _night(club, people, ["plan.rung.pair", "guess.question.doors", "riddle.level.1"])
    await posed.publish_all(alice)
    await posed.use_all(people)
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
    race = await alice.run("riddle", mode="race")
    await answer_race(club, alice, await alice.press("Start", race))
    await club.wait(60)
    await posed.use_all(people)
    await posed.leave_drafts(alice, bob)
    await _depth(people)
    await Evening.open(club, alice, people[1:])
    await Evening.in_round_one(club, people[2], [], programme="Friday", mode="rehearsal")


async def _depth(people):
    *_, carol, dave = people
    await dave.type("0", on=await dave.run("strategy challenge"))
    card = await save_programme(dave, "Mine", ["play.mode.bluff", "guess.bank.cards"])
    await ask_own(
        dave, card, "write", "How many make a shared birthday likely?", "23", "", "Pairs."
    )
    await carol.run("hats bluff", opponent=dave.actor)
    await dave.run("penney challenge", mode="cards")


async def _night(club, people, rounds):
    evening = await Evening.in_round_one(club, people[0], people[1:], rounds, team_size=2)
    await people[1].type(BEST_FOR_A_PAIR, on=await evening.mine(people[1]))
    await evening.next(2 * len(rounds))


async def _tournament(people):
    board = await people[0].run("tournament")
    for person in people[1:]:
        await person.press("Join", board)
    await people[0].press("Start", board)
