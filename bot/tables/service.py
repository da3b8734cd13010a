"""The table service. Each change is one transaction: the table, its deadline, the mark on its
board and, at the end, its results are committed together or not at all.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import replace
from typing import Any

from bot.runtime import metrics
from bot.store import activities, on_the_clock
from bot.store.database import Transaction
from bot.tables import lobby, planning, play, random_ids, serialization
from bot.tables.player import NOBODY, Player
from bot.tables.repository import Activity, Repository
from bot.tables.table import AnyGame, Closure, Phase, Seat, Table, Timing
from bot.tables.unit_of_work import Press, UnitOfWork
from puzzles.game import RankedGame

Step = Callable[[Table, Player, int], Table]
"""What a player's press does to a table at some moment."""

Ending = Callable[[Transaction, Table], Awaitable[Table]]
"""Runs inside the transaction in which a table finishes or closes, and may add to its record."""


class Tables(Repository[Table]):
    kind = "table"
    activity_type = Table

    def __init__(self, unit_of_work: UnitOfWork, games: Iterable[AnyGame]) -> None:
        super().__init__(unit_of_work)
        self.games = {game.name: game for game in games}
        self.endings: list[Ending] = []

    async def open(
        self,
        press: Press,
        game: AnyGame,
        settings: Any,
        timing: Timing,
        *,
        opponent: Player | None = None,
        alone: bool = False,
    ) -> Table:
        """Open a lobby, challenge one opponent or, if `alone`, start at once with bots."""
        async with self.unit_of_work.handling(press) as tx:
            table = self._hosted(press, game, settings, timing)
            if opponent is not None:
                table = lobby.invite(table, opponent)
            elif alone:
                table = lobby.begin(table, self.unit_of_work.clock())
            return await self.save(tx, replace(table, last_pressed_id=press.player.id), None)

    async def open_match(
        self,
        tx: Transaction,
        event: Activity,
        game: str,
        pair: list[Player],
        timing: Timing,
    ) -> Table:
        """A tournament's match, which starts once both players are ready."""
        rules = self.games[game]
        table = Table(
            id=random_ids.new_id(),
            server_id=event.server_id,
            channel_id=event.channel_id,
            game=rules,
            settings=rules.settings_type(),
            timing=timing,
            seed=random_ids.new_seed(),
            host_id=NOBODY,
            seats=tuple(map(Seat, pair)),
            due_at=None,
            tournament_id=event.id,
        )
        return await self.save(tx, planning.begin(table, self.unit_of_work.clock()), None)

    async def step(self, press: Press, table_id: int, step: Step) -> Table:
        def pressed(table: Table, player: Player) -> Table:
            table = step(table, player, self.unit_of_work.clock())
            # Someone who has left their seat is not to be named in the record.
            is_seated = table.seat_of(player.id) is not None
            return replace(table, last_pressed_id=player.id if is_seated else None)

        return await self.act(press, table_id, pressed)

    async def rematch(self, press: Press, table_id: int, timing: Timing) -> Table:
        """Open the rematch of a finished game, or join it if another player was quicker."""
        async with self.unit_of_work.handling(press) as tx:
            finished, now = await self.load(tx, table_id), self.unit_of_work.clock()
            finished.require_phase(Phase.FINISHED)
            finished.require_seat(press.player.id)
            earlier = None
            if finished.rematch_id and await activities.kind_of(tx, finished.rematch_id):
                earlier = await self.load(tx, finished.rematch_id)
            if earlier and earlier.is_open:
                table = lobby.join_rematch(earlier, press.player, now)
            else:
                fresh = self._hosted(press, finished.game, finished.settings, timing)
                await self.write(tx, replace(finished, rematch_id=fresh.id), finished)
                table, earlier = lobby.rematch(finished, fresh, now), None
            return await self.save(tx, replace(table, last_pressed_id=press.player.id), earlier)

    async def close(self, tx: Transaction, activity: Table, why: Closure) -> None:
        await self.save(tx, lobby.close(activity, why), activity)

    async def on_deadline(self, tx: Transaction, activity_id: int) -> None:
        before, now = await self.load(tx, activity_id), self.unit_of_work.clock()
        if before.phase is Phase.LOBBY:
            table = lobby.close(before, Closure.EXPIRED)
        elif before.phase is Phase.PLAYING:
            table = play.time_out(before, now)
        elif before.tournament_id:
            table = lobby.close(before, Closure.NO_SHOW)
        else:
            table = play.begin(before, now)
        await self.save(tx, replace(table, last_pressed_id=None), before)

    async def save(self, tx: Transaction, activity: Table, before: Table | None) -> Table:
        table = await super().save(tx, activity, before)
        made = table.moves[len(before.moves) if before else 0 :]
        tx.after_commit.append(lambda: metrics.MOVES.inc(sum(not move.by_bot for move in made)))
        if isinstance(table.game, RankedGame):
            hurried = table.awaited[0].id if table.turn and table.turn.seconds else None
            await on_the_clock.put(tx, table.id, table.server_id, hurried)
        if table.phase is Phase.FINISHED:
            await activities.note_finish(tx, table.id, self.unit_of_work.clock())
        if not table.is_open:
            for ending in self.endings:
                table = await ending(tx, table)
            if table is not activity:
                await self.write(tx, table, activity)
        return table

    def _hosted(self, press: Press, game: AnyGame, settings: Any, timing: Timing) -> Table:
        return Table(
            id=random_ids.new_id(),
            server_id=press.server_id,
            channel_id=press.channel_id,
            # A rematch of an old game is played under today's rules.
            game=self.games[game.name],
            settings=settings,
            timing=timing,
            seed=random_ids.new_seed(),
            host_id=press.player.id,
            seats=(Seat(press.player),),
            due_at=self.unit_of_work.clock() + timing.seconds(Phase.LOBBY),
        )

    def _encode(self, activity: Table) -> str:
        return serialization.encode(activity)

    def _decode(self, record: str, due_at: int | None) -> Table:
        return serialization.decode(record, self.games, due_at)
