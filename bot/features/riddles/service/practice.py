"""A practice riddle stays until it is answered. Its answer and rating are one transaction."""

from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial

from bot.features.riddles.rules import practice as rules
from bot.features.riddles.rules.practice import Attempt
from bot.league import ratings, servers
from bot.league.rules import Leaderboard
from bot.league.server import Server
from bot.panels.riddles.rules import require_choice
from bot.store import players
from bot.store import riddles as stored
from bot.store.database import Reader, Transaction
from bot.tables import random_ids, serialization
from bot.tables.player import Press
from bot.tables.unit_of_work import UnitOfWork
from puzzles import PuzzleError
from puzzles.hats.catalogue import riddles
from puzzles.language import _


class Practice:
    def __init__(self, unit_of_work: UnitOfWork) -> None:
        self._unit_of_work = unit_of_work

    async def current(self, press: Press, level: int | None = None) -> Attempt:
        """Return the riddle that is yet to be answered, or a fresh one. A `level` is unrated."""
        reader, who = self._unit_of_work.reader, (press.server_id, press.player.id)
        while True:
            last = await _latest(reader, *who)
            attempt = rules.waiting(last, level) or await self._fresh(press, last, level)
            if attempt == last:
                return attempt
            async with self._unit_of_work.database.write(press.server_id) as tx:
                # Another press may have dealt one meanwhile.
                if await _latest(tx, *who) == last:
                    await players.note_name(tx, *who, press.player.name)
                    return await _save(tx, press, attempt)

    async def _fresh(self, press: Press, last: Attempt | None, level: int | None) -> Attempt:
        who = (self._unit_of_work.reader, press.server_id, press.player.id)
        rating = await ratings.current(*who, Leaderboard.RIDDLES)
        step = rules.next_step(last, rating.rating)
        is_new = not rating.matches and (
            last is None or (last.purpose, last.step) == ("unrated", None)
        )
        make = partial(riddles.make, random_ids.new_seed(), level or rules.level_at(step))
        return Attempt(
            random_ids.new_id(),
            await self._unit_of_work.think(make),
            rating.rating,
            purpose="unrated" if level else "lesson" if is_new else "rated",
            step=None if level and is_new else step,
            put_aside=rules.waiting(last, None),
        )

    async def get(self, press: Press, attempt_id: int) -> Attempt:
        return await _require(self._unit_of_work.reader, press, attempt_id)

    async def cross(self, press: Press, attempt_id: int, place: int) -> Attempt:
        async with self._unit_of_work.handling(press) as tx:
            return await _save(tx, press, rules.cross(await _require(tx, press, attempt_id), place))

    async def answer(self, press: Press, attempt_id: int, choice: int | None) -> Attempt:
        """A choice of None gives up. Only the first answer counts."""
        async with self._unit_of_work.handling(press) as tx:
            attempt = await _require(tx, press, attempt_id)
            if attempt.is_done:
                return attempt
            require_choice(attempt.riddle, choice)
            if attempt.purpose != "rated":
                return await _save(
                    tx, press, replace(attempt, choice=choice, new_rating=attempt.rating)
                )
            here, user_id = await servers.load(tx, press.server_id), press.player.id
            before = await ratings.current(tx, here.id, user_id, Leaderboard.RIDDLES)
            new = rules.rated(ratings.as_glicko(before), attempt.riddle, choice)
            after = before._replace(matches=before.matches + 1, **asdict(new))
            now = self._unit_of_work.clock()
            await ratings.note(tx, here, now, user_id, Leaderboard.RIDDLES, attempt.id, after)
            return await _save(tx, press, replace(attempt, choice=choice, new_rating=new.rating))

    async def export(self, reader: Reader, server_id: int, user_id: int) -> dict[str, object]:
        """The export leaves out the riddle's answer."""
        attempt = await _latest(reader, server_id, user_id)
        if attempt is None:
            return {"latest_riddle": []}
        own = {"level": attempt.riddle.level, "crossed_out": len(attempt.crossed)}
        return {"latest_riddle": [own | {"is_done": attempt.is_done, "is_right": attempt.is_right}]}

    async def forget(self, tx: Transaction, here: Server, user_id: int) -> None:
        await stored.delete(tx, here.id, user_id)


async def _latest(reader: Reader, server_id: int, user_id: int) -> Attempt | None:
    """A damaged attempt is passed over, or it would bar its player from riddles for good."""
    record = await stored.load(reader, server_id, user_id)
    with suppress(serialization.UnreadableError):
        return serialization.decode_plain(Attempt, record) if record else None
    return None


async def _require(reader: Reader, press: Press, attempt_id: int) -> Attempt:
    attempt = await _latest(reader, press.server_id, press.player.id)
    if attempt is None or attempt.id != attempt_id:
        raise PuzzleError(_("That riddle is over. `/riddle` has your next one."))
    return attempt


async def _save(tx: Transaction, press: Press, attempt: Attempt) -> Attempt:
    await stored.save(tx, press.server_id, press.player.id, serialization.encode_plain(attempt))
    return attempt
