"""Stores the riddle of the day. A try, its point and the streak are one transaction."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial, reduce

from bot.features.daily.rules.riddle import DayRiddle, Try, Visit, level_of, recent_days
from bot.features.daily.service.questions import require_not_barred
from bot.league import points, servers, streaks
from bot.league.rules import FOR_THE_RIDDLE
from bot.panels.riddles.rules import require_choice, toggled
from bot.store import daily_riddles as stored
from bot.store import players
from bot.store.database import Reader, Transaction
from bot.tables import random_ids, serialization
from bot.tables.player import Press
from bot.tables.unit_of_work import UnitOfWork
from puzzles import PuzzleError
from puzzles.hats.catalogue import riddles
from puzzles.language import _


class DailyRiddles:
    def __init__(self, unit_of_work: UnitOfWork) -> None:
        self._unit_of_work = unit_of_work

    async def open(self, press: Press, day: int, today: int) -> Visit:
        """The first person to open a riddle has it made, from a secret seed that is thrown away."""
        can_make = day == today or day in recent_days(today)
        if can_make and await _is_lacking(self._unit_of_work.reader, press.server_id, day):
            make = partial(riddles.make, random_ids.new_seed(), level_of(day))
            record = serialization.encode_plain(await self._unit_of_work.think(make))
            async with self._unit_of_work.database.write(press.server_id) as tx:
                if await _is_lacking(tx, press.server_id, day):
                    await stored.save(tx, press.server_id, day, record)
        return await self.of_day(press, day)

    async def of_day(self, press: Press, day: int) -> Visit:
        return await self._visit(self._unit_of_work.reader, press, day)

    async def days_before(self, press: Press, day: int, today: int, most: int) -> list[int]:
        """List every recent day, and then the days whose riddle someone opened."""
        opened = await stored.days_before(self._unit_of_work.reader, press.server_id, day, most)
        recent = (each for each in recent_days(today) if each < day)
        return sorted({*recent, *opened}, reverse=True)[:most]

    async def cross(self, press: Press, day: int, places: Iterable[int]) -> Visit:
        """Cross each possibility out, or bring it back."""
        async with self._unit_of_work.handling(press) as tx:
            visit = await self._visit(tx, press, day)
            crossed = reduce(partial(toggled, visit.of_day.riddle), places, visit.crossed)
            await players.note_name(tx, press.server_id, press.player.id, press.player.name)
            await stored.save_crosses(tx, press.server_id, day, press.player.id, crossed)
            return replace(visit, crossed=crossed)

    async def answer(self, press: Press, day: int, choice: int) -> Visit:
        """Only a first answer on the day itself counts. One in the archive is not kept."""
        async with self._unit_of_work.handling(press) as tx:
            visit, player = await self._visit(tx, press, day), press.player
            require_choice(visit.of_day.riddle, choice)
            if visit.closes_at is None:
                await _put_away(tx, press, day)
                return visit
            if visit.own:
                return visit
            here = await servers.load(tx, press.server_id)
            is_right = choice == visit.of_day.riddle.answer
            await players.note_name(tx, here.id, player.id, player.name)
            await stored.save_try(tx, here.id, day, player.id, is_right=is_right, is_shared=False)
            if is_right:
                source = points.Source.DAILY
                await points.award(self._unit_of_work, tx, here, player, source, FOR_THE_RIDDLE)
            await streaks.note_daily(tx, here, player.id, day, self._unit_of_work.clock())
            # Midnight may have come meanwhile, and this try still counted.
            return replace(await self._visit(tx, press, day), closes_at=visit.closes_at)

    async def to_explain(self, press: Press, day: int) -> Visit:
        async with self._unit_of_work.database.write(press.server_id) as tx:
            visit = await self._visit(tx, press, day)
            if visit.closes_at is not None:
                raise PuzzleError(_("That riddle is still open. It is explained tomorrow."))
            await _put_away(tx, press, day)
            return visit

    async def set_shared(self, press: Press, day: int, *, is_shared: bool) -> Visit:
        async with self._unit_of_work.database.write(press.server_id) as tx:
            visit = await self._visit(tx, press, day)
            if visit.own is None:
                raise PuzzleError(_("You haven't answered that riddle. `/daily` has today's."))
            if is_shared and visit.own.is_shared:
                raise PuzzleError(_("You have already shared this riddle."))
            own, who = Try(visit.own.is_right, is_shared), (press.server_id, day, press.player.id)
            await stored.save_try(tx, *who, is_right=own.is_right, is_shared=is_shared)
            return replace(visit, own=own)

    async def _visit(self, reader: Reader, press: Press, day: int) -> Visit:
        here = await servers.load(reader, press.server_id)
        today = here.day(self._unit_of_work.clock())
        row = await stored.load(reader, here.id, day) if day <= today else None
        if row is None:
            raise PuzzleError(_("There is no riddle for that day. `/daily` has today's."))
        record, is_revealed = row
        closes_at = None if is_revealed or day < today else here.start_of_day(day + 1)
        if closes_at:
            await require_not_barred(reader, press, day)
        own = await stored.load_try(reader, here.id, day, press.player.id)
        of_day = await _with_turnout(reader, here.id, day, record)
        crossed = await stored.load_crosses(reader, here.id, day, press.player.id)
        return Visit(here.id, of_day, closes_at, Try(*map(bool, own)) if own else None, crossed)


async def reveal(tx: Transaction, server_id: int, day: int) -> DayRiddle | None:
    """Reveal a riddle for the next day's post, unless nobody opened it or it is damaged."""
    if row := await stored.load(tx, server_id, day):
        await stored.reveal(tx, server_id, day)
        with suppress(serialization.UnreadableError):
            return await _with_turnout(tx, server_id, day, row[0])
    return None


async def _put_away(tx: Transaction, press: Press, day: int) -> None:
    """The player is about to see a past riddle's answer, so their next go starts clean."""
    await stored.reveal(tx, press.server_id, day)
    await stored.save_crosses(tx, press.server_id, day, press.player.id, ())


async def _is_lacking(reader: Reader, server_id: int, day: int) -> bool:
    """A damaged riddle is made again, and the tries that it has had still stand."""
    if row := await stored.load(reader, server_id, day):
        with suppress(serialization.UnreadableError):
            serialization.decode_plain(riddles.Riddle, row[0])
            return False
    return True


async def _with_turnout(reader: Reader, server_id: int, day: int, record: str) -> DayRiddle:
    riddle = serialization.decode_plain(riddles.Riddle, record)
    return DayRiddle(day, riddle, *await stored.turnout(reader, server_id, day))
