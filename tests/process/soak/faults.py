"""Faults to plant in the bot, one at a time, to show that the audit can fail."""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.delivery.channel import Messages
from bot.delivery.publisher import Publisher
from bot.features.night.service.nights import Nights
from bot.features.riddles.service.races import Races
from bot.features.strategy.service.contests import Contests
from bot.store import activities, presses, puzzles, ratings, standings
from bot.store.sqlite import Sqlite

LATE_SECONDS = 0.5
"""How long a planted fault leaves its work undone, so that a few kills are enough to meet it."""

_tasks = set()


class Fault(NamedTuple):
    plant: Callable[[], None]
    parties: str
    """Who plays."""
    check: str
    """The part of the audit that must fail."""

    @property
    def needs_an_ending(self):
        """What is stored can be checked at any moment, but spares only once play has ended."""
        return self.check == "spares"


def _later(work):
    async def run():
        await asyncio.sleep(float(os.environ.get("SOAK_LATE_SECONDS", LATE_SECONDS)))
        await work()

    _tasks.add(asyncio.create_task(run()))


def _confirm_before_commit():
    async def commit(self):
        async with self._turn:
            self._tell_group(None)
            await asyncio.sleep(0.03)
            await self._writer.commit()

    Sqlite._commit = commit


def _claim_every_press():
    async def claim(*_):
        return True

    presses.claim = claim


def _in_a_second_transaction(module, name):
    store, write = getattr(module, name), Sqlite.write
    databases = set()

    def noting(self, server_id):
        databases.add(self)
        return write(self, server_id)

    async def put_off(tx, *arguments, **values):
        async def store_now():
            [database] = databases
            async with write(database, 0) as second:
                await store(second, *arguments, **values)

        tx.after_commit.append(partial(_later, store_now))

    Sqlite.write = noting
    setattr(module, name, put_off)


def _keep_in_memory(repository):
    """Changes to an open activity are cached, and are stored only when its deadline moves."""
    write, load, cache = repository.write, repository.load, {}

    async def cached_write(self, tx, activity, before):
        cache[activity.id] = activity
        if before is None or not activity.is_open or activity.due_at != before.due_at:
            await write(self, tx, activity, None)

    async def cached_load(self, reader, activity_id):
        stored = await load(self, reader, activity_id)
        cached = cache.get(activity_id)
        return cached if cached and cached.due_at == stored.due_at else stored

    async def no_seat(*_):
        """Or a later write would add the same seats again."""

    activities.seat = no_seat
    repository.write, repository.load = cached_write, cached_load


def _clear_the_mark_first():
    edit = Messages.edit

    async def put_off(*arguments):
        _later(partial(edit, *arguments))

    Messages.edit = put_off


def _never_look_for_a_board():
    async def nothing(_):
        pass

    Publisher.note_unposted = nothing


FAULTS = {
    "Confirm before the commit": Fault(_confirm_before_commit, "games " * 8, "moves"),
    "No check for a repeated interaction": Fault(_claim_every_press, "games " * 8, "openings"),
    "Ratings in a second transaction": Fault(
        partial(_in_a_second_transaction, ratings, "add"), "ranked " * 8, "ratings"
    ),
    "Riddle ratings in a second transaction": Fault(
        partial(_in_a_second_transaction, ratings, "add"), "riddles " * 3, "riddles"
    ),
    "Points in a second transaction": Fault(
        partial(_in_a_second_transaction, standings, "add"), "dailies " * 4, "points"
    ),
    "A puzzle's plan in a second transaction": Fault(
        partial(_in_a_second_transaction, puzzles, "save_plan"), "puzzles " * 3, "puzzles"
    ),
    "Contests kept in memory": Fault(partial(_keep_in_memory, Contests), "contests", "contests"),
    "Races kept in memory": Fault(partial(_keep_in_memory, Races), "races races", "races"),
    "Nights kept in memory": Fault(partial(_keep_in_memory, Nights), "nights", "nights"),
    "A board's mark cleared before its edit": Fault(_clear_the_mark_first, "games " * 8, "boards"),
    "No search for a board that was not noted": Fault(
        _never_look_for_a_board, "games " * 16, "spares"
    ),
}
