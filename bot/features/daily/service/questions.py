"""Stores the daily's attempts. An answer, its point and the streak are one transaction."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date
from functools import partial

from bot.features.daily.rules import questions as rules
from bot.features.daily.rules.questions import Attempt
from bot.league import points, servers, streaks
from bot.league.personal_data import DAMAGED
from bot.league.rules import FOR_A_RIGHT_ANSWER, Streak
from bot.league.server import Server
from bot.store import dailies, daily_riddles, deadlines, on_the_clock, players
from bot.store.database import Reader, Transaction
from bot.store.deadlines import Deadline
from bot.tables import random_ids, serialization
from bot.tables.player import Press
from bot.tables.scheduler import Due
from bot.tables.unit_of_work import UnitOfWork
from puzzles import PuzzleError
from puzzles.language import N_, _
from puzzles.questions.daily import RULES_VERSION

KIND = "daily"
OVER = N_("That daily is over. `/daily` has today's.")

GRACE_SECONDS = 10 * 60
"""A Start button from the day before still works for this long after midnight."""


class Dailies:
    def __init__(self, unit_of_work: UnitOfWork) -> None:
        self._unit_of_work = unit_of_work

    async def of_day(self, press: Press, day: int) -> Attempt | None:
        return await _find(self._unit_of_work.reader, press, day)

    async def on_the_clock(self, press: Press, day: int) -> Attempt | None:
        with suppress(PuzzleError):
            attempt = await self.of_day(press, day)
            return attempt if attempt and attempt.due_at else None
        return None

    async def start(self, press: Press, day: int) -> Attempt:
        """Start that day's attempt or, if the day is over, today's."""
        async with self._unit_of_work.handling(press) as tx:
            here, now = await servers.load(tx, press.server_id), self._unit_of_work.clock()
            if day != here.day(now - GRACE_SECONDS):
                day = here.day(now)
            if begun := await _find(tx, press, day):
                return begun
            await players.note_name(tx, here.id, press.player.id, press.player.name)
            place = (random_ids.new_id(), here.id, press.player, day)
            fresh = Attempt(*place, random_ids.new_seed(), rules_version=RULES_VERSION)
            return await self._save(tx, here, rules.ask(fresh, now, number=0), fresh)

    async def streak(self, press: Press, here: Server) -> Streak:
        reader, now = self._unit_of_work.reader, self._unit_of_work.clock()
        return await streaks.of_days(reader, here, press.player.id, now)

    async def ask(self, press: Press, day: int, number: int) -> Attempt:
        return await self._act(press, day, partial(rules.ask, number=number))

    async def answer(self, press: Press, day: int, number: int, choice: str) -> Attempt:
        attempt = await self.of_day(press, day)
        if attempt is None:
            raise PuzzleError(_(OVER))
        with self._unit_of_work.scheduler.in_time(attempt.id):
            is_right = await self._unit_of_work.think(partial(rules.judge, attempt, number, choice))
            step = partial(rules.answer, number=number, choice=choice, is_right=is_right)
            return await self._act(press, day, step)

    async def set_shared(self, press: Press, day: int, *, is_shared: bool) -> Attempt:
        """Of two presses of Share, one is refused, however close together they come."""
        async with self._unit_of_work.database.write(press.server_id) as tx:
            attempt = rules.require_done(await _find(tx, press, day))
            if is_shared and attempt.is_shared:
                raise PuzzleError(_("You have already shared this daily."))
            attempt = replace(attempt, is_shared=is_shared)
            await _write(tx, attempt)
            return attempt

    async def _act(
        self, press: Press, day: int, step: Callable[[Attempt, int], Attempt]
    ) -> Attempt:
        async with self._unit_of_work.handling(press) as tx:
            here, now = await servers.load(tx, press.server_id), self._unit_of_work.clock()
            before = await _find(tx, press, day)
            if before is None or day < here.day(now) - 1:
                raise PuzzleError(_(OVER))
            return await self._save(tx, here, step(before, now), before)

    async def on_deadline(self, due: Due) -> None:
        async with due.transaction() as tx:
            if row := await dailies.load(tx, due.subject_id):
                now = self._unit_of_work.clock()
                before = serialization.decode_plain(Attempt, row[0], due_at=now)
                number = len(before.answers)
                missed = rules.answer(before, now, number=number, choice=None, is_right=False)
                await self._save(tx, await servers.load(tx, before.server_id), missed, before)
            else:
                await dailies.delete(tx, due.subject_id)

    async def export(self, reader: Reader, server_id: int, user_id: int) -> dict[str, object]:
        """The export has no seeds, which would give away questions that are still to come."""
        found = await dailies.of_player(reader, server_id, user_id)
        tries = await daily_riddles.tries_of(reader, server_id, user_id)
        attempts = (_exported(day, record) for __, day, record in found if record is not None)
        return {
            "riddles_of_the_day": [
                {
                    "day": date.fromordinal(day).isoformat(),
                    "is_right": bool(is_right),
                    "is_shared": bool(is_shared),
                }
                for day, is_right, is_shared in tries
            ],
            "dailies": await asyncio.to_thread(list, attempts),
            "days_barred_from_a_second_daily": [
                date.fromordinal(day).isoformat() for __, day, record in found if record is None
            ],
        }

    async def forget(self, tx: Transaction, here: Server, user_id: int) -> None:
        """A blank attempt bars a second try, at the riddle too, until its day is over."""
        open_day = here.day(self._unit_of_work.clock() - GRACE_SECONDS)
        for day, *__ in await daily_riddles.tries_of(tx, here.id, user_id):
            if day >= open_day and await dailies.find(tx, here.id, day, user_id) is None:
                await dailies.save(tx, random_ids.new_id(), here.id, user_id, day, None)
        await daily_riddles.delete_tries(tx, here.id, user_id)
        for attempt_id, day, __ in await dailies.of_player(tx, here.id, user_id):
            await deadlines.remove(tx, KIND, attempt_id)
            if day < open_day:
                await dailies.delete(tx, attempt_id)
            else:
                await dailies.blank(tx, attempt_id)
                over_at = here.start_of_day(day + 1) + GRACE_SECONDS
                await self._unit_of_work.scheduler.set_date(
                    tx, Deadline(KIND, attempt_id, here.id, over_at)
                )

    async def _save(
        self, tx: Transaction, here: Server, attempt: Attempt, before: Attempt
    ) -> Attempt:
        if attempt == before:
            return attempt
        player, server_id = attempt.player, attempt.server_id
        if attempt.due_at is None:
            await deadlines.remove(tx, KIND, attempt.id)
            attempt = await self._credit(tx, here, attempt)
        else:
            deadline = Deadline(KIND, attempt.id, server_id, attempt.due_at)
            await self._unit_of_work.scheduler.set(tx, deadline)
        await on_the_clock.put(tx, attempt.id, server_id, player.id if attempt.due_at else None)
        await _write(tx, attempt)
        return attempt

    async def _credit(self, tx: Transaction, here: Server, attempt: Attempt) -> Attempt:
        player = attempt.player
        if attempt.answers[-1].is_right:
            worth = FOR_A_RIGHT_ANSWER
            await points.award(self._unit_of_work, tx, here, player, points.Source.DAILY, worth)
        streak = await streaks.note_daily(
            tx, here, player.id, attempt.day, self._unit_of_work.clock()
        )
        return replace(attempt, streak=streak)


async def finished_on(reader: Reader, server_id: int, day: int) -> list[Attempt]:
    """The best attempt comes first, by right answers and then by speed."""
    found = await dailies.of_day(reader, server_id, day)
    done = (attempt for attempt in _readable(found) if attempt.is_done)
    return sorted(done, key=lambda attempt: (-attempt.right, attempt.seconds))


async def _write(tx: Transaction, attempt: Attempt) -> None:
    record = serialization.encode_plain(attempt)
    await dailies.save(tx, attempt.id, attempt.server_id, attempt.player.id, attempt.day, record)


async def require_not_barred(reader: Reader, press: Press, day: int) -> None:
    await _row(reader, press, day)


async def _find(reader: Reader, press: Press, day: int) -> Attempt | None:
    row = await _row(reader, press, day)
    return serialization.decode_plain(Attempt, *row) if row else None


async def _row(reader: Reader, press: Press, day: int) -> tuple[str, int | None] | None:
    attempt_id = await dailies.find(reader, press.server_id, day, press.player.id)
    if attempt_id is None:
        return None
    row = await dailies.load(reader, attempt_id)
    if row is None:
        raise PuzzleError(_("You've had your try at this daily. There's a new one tomorrow."))
    return row


def _exported(day: int, record: str) -> dict[str, object]:
    attempt = next(_readable([record]), None)
    rest = {"answers": [*map(asdict, attempt.answers)]} if attempt else {"note": DAMAGED}
    return {"day": date.fromordinal(day).isoformat(), **rest}


def _readable(records: Iterable[str]) -> Iterator[Attempt]:
    for record in records:
        with suppress(serialization.UnreadableError):
            yield serialization.decode_plain(Attempt, record)
