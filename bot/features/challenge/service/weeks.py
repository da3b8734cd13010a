"""Makes each week's challenge once, for all servers."""

import asyncio
from dataclasses import dataclass, field, replace
from functools import partial

from bot.features.challenge import rules
from bot.features.challenge.rules import Challenge
from bot.league.rhythm import week_of
from bot.runtime.job_process import RunJob
from bot.store import challenges
from bot.store.database import NO_SERVER, Reader
from bot.tables import random_ids
from bot.tables.serialization import decode_plain, encode_plain
from bot.tables.unit_of_work import UnitOfWork
from puzzles import PuzzleError
from puzzles.hats.plans.problem import Problem
from puzzles.language import _

SECONDS_TO_SOLVE, SECONDS_WHILE_AWAITED = 20, 4
SEEDS_TRIED = 30


@dataclass(frozen=True)
class Weeks:
    unit_of_work: UnitOfWork
    solve: RunJob
    _making: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def get(self, week: int | None = None) -> Challenge:
        """With no week, return this week's. One that is yet to begin is a secret."""
        this_week = week_of(self.unit_of_work.clock())
        if week in (None, this_week):
            return await self._made(this_week, SECONDS_WHILE_AWAITED)
        if week < this_week and (found := await load(self.unit_of_work.reader, week)):
            return found
        raise PuzzleError(_("There is no challenge for that week."))

    async def with_our_plan(self, challenge: Challenge) -> Problem:
        plan = await challenges.plan(self.unit_of_work.reader, challenge.week)
        return replace(challenge.problem, plan=plan)

    async def keep_ahead(self) -> None:
        if not self._making.locked():
            await self._made((await self.get()).week + 1, SECONDS_TO_SOLVE)

    async def _made(self, week: int, seconds: float) -> Challenge:
        reader = self.unit_of_work.reader
        while not (found := await load(reader, week)):
            async with self._making:
                if not await load(reader, week):
                    await self._make(week, seconds)
        return found

    async def _make(self, week: int, seconds: float) -> None:
        earlier = [
            (title, key) for __, title, key in await challenges.listed(self.unit_of_work.reader)
        ]
        seeds = [random_ids.new_seed() for __ in range(SEEDS_TRIED)]
        new, plan = await self.solve(partial(rules.made, week, seeds, earlier, seconds))
        about = {"title": new.problem.title, "key": new.problem.key, "record": encode_plain(new)}
        async with self.unit_of_work.database.write(NO_SERVER) as tx:
            await challenges.add(tx, week=week, plan=plan, **about)


async def load(reader: Reader, week: int) -> Challenge | None:
    record = await challenges.record(reader, week)
    return decode_plain(Challenge, record) if record else None
