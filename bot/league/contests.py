"""The contest service. Each change is one transaction."""

import secrets
from collections.abc import Callable
from dataclasses import replace

from pydantic import TypeAdapter

from bot.league.contest import Contest
from bot.store import boards, contests
from bot.store.contests import KIND
from bot.store.database import Database, Reader, Transaction
from bot.store.deadlines import Deadline
from bot.tables.scheduler import Clock, Scheduler
from bot.tables.service import Press, handling
from bot.tables.table import Player
from puzzles import PuzzleError
from puzzles.strategy.fresh import FreshPuzzle

_RECORD = TypeAdapter(Contest)


class Contests:
    def __init__(
        self,
        database: Database,
        scheduler: Scheduler,
        clock: Clock,
        *,
        on_change: Callable[[int], None],
    ) -> None:
        self._database = database
        self._scheduler = scheduler
        self._clock = clock
        self._on_change = on_change

    async def get(self, contest_id: int) -> Contest:
        return await _load(self._database.reader, contest_id)

    async def open(
        self, press: Press, puzzle: FreshPuzzle | str, seed: str, seconds: int
    ) -> Contest:
        async with handling(self._database, press) as tx:
            due_at = self._clock() + seconds
            contest = Contest(
                secrets.randbits(63), press.server_id, press.channel_id, seed, puzzle, due_at
            )
            await self._scheduler.set(tx, Deadline(KIND, contest.id, contest.server_id, due_at))
            await self._save(tx, contest)
            return contest

    async def act(
        self, press: Press, contest_id: int, step: Callable[[Contest, Player], Contest]
    ) -> Contest:
        async with handling(self._database, press) as tx:
            contest = step(await _load(tx, contest_id), press.player)
            await self._save(tx, contest)
            return contest

    async def on_deadline(self, tx: Transaction, contest_id: int) -> None:
        """A contest is open for as long as it has a deadline, so only its board need change."""
        await self._save(tx, await _load(tx, contest_id))

    async def _save(self, tx: Transaction, contest: Contest) -> None:
        record = _RECORD.dump_json(contest, exclude={"due_at"}).decode()
        await contests.save(tx, contest.id, contest.server_id, record)
        await boards.mark(tx, KIND, contest.id, contest.server_id)
        tx.after_commit.append(lambda: self._on_change(contest.id))


async def _load(reader: Reader, contest_id: int) -> Contest:
    row = await contests.load(reader, contest_id)
    if row is None:
        raise PuzzleError("I can't find that contest. `/strategy contest` opens a new one.")
    record, due_at = row
    return replace(_RECORD.validate_json(record), due_at=due_at)
