"""The table service. Each change is one transaction: the table, its deadline, the mark on its
board and, at the end, its results are committed together or not at all.
"""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any

from bot.store import boards, deadlines, tables
from bot.store.database import Database, Reader, Transaction
from bot.store.deadlines import Deadline
from bot.store.tables import KIND
from bot.tables import lobby, play, records
from bot.tables.scheduler import Clock, Scheduler
from bot.tables.table import AnyGame, Closure, Pace, Phase, Player, Seat, Table
from puzzles import PuzzleError
from puzzles.game import RankedGame

Step = Callable[[Table, Player, int], Table]
"""What a player's press does to a table at some moment."""


@dataclass(frozen=True)
class Press:
    """One command or button press: who made it, and where."""

    id: int
    server_id: int
    channel_id: int
    player: Player


def new_seed() -> str:
    return secrets.token_hex(16)


@asynccontextmanager
async def handling(database: Database, press: Press) -> AsyncIterator[Transaction]:
    """A press's one transaction. One that Discord delivers again is refused."""
    async with database.write() as tx:
        if not await tables.claim_press(tx, press.id, press.server_id):
            raise PuzzleError("That has already been counted.")
        yield tx


class Tables:
    def __init__(
        self,
        database: Database,
        scheduler: Scheduler,
        clock: Clock,
        games: Iterable[AnyGame],
        *,
        on_finish: Callable[[Transaction, Table, int], Awaitable[Table]],
        on_change: Callable[[int], None],
    ) -> None:
        """`on_finish` runs inside the last move's transaction, `on_change` after any commit."""
        self._database = database
        self._scheduler = scheduler
        self._clock = clock
        self._games = {game.name: game for game in games}
        self._on_finish = on_finish
        self._on_change = on_change

    async def get(self, table_id: int) -> Table:
        return await self._load(self._database.reader, table_id)

    async def finished(
        self, server_id: int, most: int, *, named: str, user_id: int | None
    ) -> list[Table]:
        found = await tables.finished(self._database.reader, server_id, most, named, user_id)
        return [await self.get(table_id) for table_id in found]

    async def is_on_the_clock(self, user_id: int) -> bool:
        return await tables.is_on_the_clock(self._database.reader, user_id)

    async def open(
        self,
        press: Press,
        game: AnyGame,
        settings: Any,
        pace: Pace,
        *,
        opponent: Player | None = None,
        alone: bool = False,
    ) -> Table:
        """Open a lobby, challenge one opponent or, if `alone`, start at once with bots."""
        async with handling(self._database, press) as tx:
            table = self._fresh(press, game, settings, pace)
            if opponent is not None:
                table = lobby.invite(table, opponent)
            elif alone:
                table = lobby.begin(table, self._clock())
            return await self._save(tx, table, press)

    async def act(self, press: Press, table_id: int, step: Step) -> Table:
        async with handling(self._database, press) as tx:
            table = await self._load(tx, table_id)
            return await self._save(tx, step(table, press.player, self._clock()), press)

    async def rematch(self, press: Press, table_id: int) -> Table:
        """Open the rematch of a finished game, or join it if another player was quicker."""
        async with handling(self._database, press) as tx:
            finished = await self._load(tx, table_id)
            finished.require_phase(Phase.FINISHED)
            finished.require_seat(press.player.id)
            if finished.rematch_id is not None:
                earlier = await self._load(tx, finished.rematch_id)
                if earlier.phase in (Phase.PLANNING, Phase.PLAYING):
                    raise PuzzleError("The rematch is already under way, further down.")
                if earlier.phase is Phase.LOBBY:
                    if press.player.id == earlier.host_id:
                        raise PuzzleError("Your rematch is already open, further down.")
                    joined = lobby.join(earlier, press.player, self._clock())
                    return await self._save(tx, joined, press)
            fresh = self._fresh(press, finished.game, finished.settings, finished.pace)
            await self._write(tx, replace(finished, rematch_id=fresh.id))
            return await self._save(tx, lobby.rematch(finished, fresh, self._clock()), press)

    async def close(self, table_id: int, why: Closure) -> None:
        async with self._database.write() as tx:
            table = await self._load(tx, table_id)
            if table.phase not in (Phase.FINISHED, Phase.CLOSED):
                await self._save(tx, lobby.close(table, why))

    async def close_server(self, server_id: int) -> None:
        for table_id in await tables.unfinished(self._database.reader, server_id):
            await self.close(table_id, Closure.CHANNEL_GONE)

    async def on_deadline(self, tx: Transaction, table_id: int) -> None:
        table = await self._load(tx, table_id)
        if table.phase is Phase.LOBBY:
            table = lobby.close(table, Closure.EXPIRED)
        elif table.phase is Phase.PLANNING:
            table = play.begin(table, self._clock())
        else:
            table = play.time_out(table, self._clock())
        await self._save(tx, table)

    def _fresh(self, press: Press, game: AnyGame, settings: Any, pace: Pace) -> Table:
        return Table(
            id=secrets.randbits(63),
            server_id=press.server_id,
            channel_id=press.channel_id,
            game=game,
            settings=settings,
            pace=pace,
            seed=new_seed(),
            host_id=press.player.id,
            seats=(Seat(press.player),),
            due_at=self._clock() + pace.seconds(Phase.LOBBY),
        )

    async def _load(self, reader: Reader, table_id: int) -> Table:
        row = await tables.load(reader, table_id)
        if row is None:
            raise PuzzleError("I can't find that game. `/help` starts a new one.")
        return records.decode(row.record, self._games[row.game], row.due_at)

    async def _write(self, tx: Transaction, table: Table) -> None:
        record = records.encode(table)
        await tables.save(tx, table.id, table.server_id, table.game.name, table.phase, record)

    async def _save(self, tx: Transaction, table: Table, press: Press | None = None) -> Table:
        table = replace(table, last_pressed_id=press.player.id if press else None)
        await self._write(tx, table)
        await boards.mark(tx, KIND, table.id, table.server_id)
        if table.due_at is None:
            await deadlines.remove(tx, KIND, table.id)
        else:
            deadline = Deadline(KIND, table.id, table.server_id, table.due_at)
            await self._scheduler.set(tx, deadline)
        if table.phase is Phase.FINISHED:
            now = self._clock()
            for player in table.players:
                await tables.add_finished_seat(
                    tx, table.id, table.server_id, player.id, player.name, now
                )
            settled = await self._on_finish(tx, table, now)
            if settled is not table:
                await self._write(tx, table := settled)
        if isinstance(table.game, RankedGame):
            hurried = table.awaited[0].id if table.turn and table.turn.seconds else None
            await tables.put_on_the_clock(tx, table.id, table.server_id, hurried)
        tx.after_commit.append(lambda: self._on_change(table.id))
        return table
