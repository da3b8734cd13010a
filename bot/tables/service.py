"""Opens tables and stores their changes.

Each change is one transaction: the table, its deadline, the mark on its board and, at the end, its
results are committed together or not at all.
"""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import replace
from functools import lru_cache, partial
from typing import Protocol

from bot.runtime import metrics
from bot.store import activities, boards, on_the_clock, table_sources
from bot.store.database import Reader, Transaction
from bot.tables import lobby, planning, play, random_ids, serialization
from bot.tables.activity import Closure
from bot.tables.player import NOBODY, Player, Press
from bot.tables.repository import Repository
from bot.tables.scheduler import Due
from bot.tables.source import Source
from bot.tables.table import AnyGame, Parent, Phase, Seat, Settings, Table, Timing
from bot.tables.unit_of_work import UnitOfWork
from puzzles.game import RankedGame

REMEMBERED_TABLES = 128

Step = Callable[[Table, Player, int], Table]
"""A step is what a player's press does to a table at some moment."""

Settle = Callable[[Transaction, Table], Awaitable[Table]]
"""This runs inside the transaction in which a table finishes, and may add to its record."""

Change = Callable[[Transaction], Awaitable[tuple[Table, Table | None]]]
"""A change returns the new table, and the stored one if any. It may be run more than once."""


class ParentEvents(Protocol):
    """The service of each kind of event that opens tables provides this."""

    kind: str
    closes_on_no_show: bool
    """If this is false, a table starts at its deadline even if some players are not ready."""

    async def on_table_end(self, tx: Transaction, event_id: int, table: Table) -> None:
        """This runs inside the transaction in which one of the event's tables ends."""

    async def is_paused(self, tx: Transaction, event_id: int) -> bool:
        """While an event is paused, a table whose time runs out gets another turn's worth."""
        return False


class _NotAtRestError(Exception):
    pass


class Tables(Repository[Table]):
    kind = "table"
    activity_type = Table

    def __init__(self, unit_of_work: UnitOfWork, games: Iterable[AnyGame], settle: Settle) -> None:
        super().__init__(unit_of_work)
        self.games = {game.name: game for game in games}
        self.parents: dict[str, ParentEvents] = {}
        self._settle = settle
        # A press reads its table again for the board and the ping, and so does the next press.
        self._decoded = lru_cache(REMEMBERED_TABLES)(
            partial(serialization.decode, games=self.games)
        )

    async def open(
        self,
        press: Press,
        game: str,
        settings: Settings,
        timing: Timing,
        *,
        opponent: Player | None = None,
        alone: bool = False,
        source: Source | None = None,
    ) -> Table:
        """Open a lobby, challenge one opponent or, if `alone`, start at once with bots."""
        table = self._hosted(press, game, settings, timing, source)
        if opponent is not None:
            table = lobby.invite(table, opponent)
        elif alone:
            table = lobby.begin(table, self.unit_of_work.clock())

        async def opened(_: Transaction) -> tuple[Table, None]:
            return replace(table, last_pressed_id=press.player.id), None

        return await self._commit(partial(self.unit_of_work.handling, press), opened)

    async def open_for(
        self,
        tx: Transaction,
        parent: Parent,
        players: Sequence[Player | None],
        *,
        server_id: int,
        channel_id: int,
        game: str,
        settings: Settings,
        timing: Timing,
        due_at: int | None = None,
        away: Sequence[Player] = (),
        source: Source | None = None,
        is_paused: bool = False,
    ) -> Table:
        """Open an event's table, with bots in any seats of None. It starts once all are ready.

        It does not wait for those who are `away`, and bots take their seats unless they get ready.
        """
        table = Table(
            id=random_ids.new_id(),
            server_id=server_id,
            channel_id=channel_id,
            game=self.games[game],
            settings=settings,
            timing=timing,
            seed=random_ids.new_seed(),
            host_id=NOBODY,
            seats=tuple(Seat(player, taken_over=player in away) for player in players),
            due_at=None,
            parent=parent,
            is_paused=is_paused,
            source=source,
        )
        waiting = planning.begin(lobby.with_bots(table), self.unit_of_work.clock())
        return await self.save(tx, replace(waiting, due_at=due_at or waiting.due_at), None)

    async def step(self, press: Press, table_id: int, step: Step) -> Table:
        async def stepped(tx: Transaction) -> tuple[Table, Table]:
            before = await self.load(tx, table_id)
            table = step(before, press.player, self.unit_of_work.clock())
            # Someone who has left their seat is not to be named in the record.
            is_seated = table.seat_of(press.player.id) is not None
            return replace(table, last_pressed_id=press.player.id if is_seated else None), before

        with self.unit_of_work.scheduler.in_time(table_id):
            return await self._commit(partial(self.unit_of_work.handling, press), stepped)

    async def rematch(self, press: Press, played: Table, timing: Timing) -> Table:
        """Open the rematch of a finished game, or join it if another player was quicker."""
        fresh = self._hosted(press, played.game.name, played.settings, timing, played.source)

        async def rematched(tx: Transaction) -> tuple[Table, Table | None]:
            finished, now = await self.load(tx, played.id), self.unit_of_work.clock()
            finished.require_phase(Phase.FINISHED)
            finished.require_seat(press.player.id)
            earlier = None
            if finished.rematch_id and await activities.kind_of(tx, finished.rematch_id):
                earlier = await self.load(tx, finished.rematch_id)
            if earlier and earlier.is_open:
                table = lobby.join_rematch(earlier, press.player, now)
            else:
                await self.write(tx, replace(finished, rematch_id=fresh.id), finished)
                table, earlier = lobby.rematch(finished, fresh, now), None
                table = table.with_plan(finished.plan, finished.plan_author_id)
            return replace(table, last_pressed_id=press.player.id), earlier

        return await self._commit(partial(self.unit_of_work.handling, press), rematched)

    async def close(self, tx: Transaction, activity: Table, why: Closure) -> None:
        await self.save(tx, lobby.close(activity, why), activity)

    async def on_deadline(self, due: Due) -> None:
        async def timed_out(tx: Transaction) -> tuple[Table, Table]:
            before = await self.load(tx, due.subject_id)
            if before.phase is Phase.LOBBY:
                table = lobby.close(before, Closure.EXPIRED)
            elif await self._is_paused(tx, before):
                table = replace(before, due_at=self.unit_of_work.clock() + before.timing.live_turn)
            elif await _would_lose_unseen(tx, before):
                table = lobby.close(before, Closure.CHANNEL_GONE)
            elif before.phase is Phase.PLAYING:
                table = play.time_out(before, self.unit_of_work.clock())
            elif before.parent and self.parents[before.parent.kind].closes_on_no_show:
                table = lobby.close(before, Closure.NO_SHOW)
            else:
                table = play.begin(before)
            return replace(table, last_pressed_id=None), before

        await self._commit(due.transaction, timed_out)

    async def load(self, reader: Reader, activity_id: int) -> Table:
        table = await super().load(reader, activity_id)
        if table.source == Source() and (row := await table_sources.load(reader, table.id)):
            title, story, *author = row
            return replace(table, source=Source(title, story, Player(*author)))
        return table

    async def save(self, tx: Transaction, activity: Table, before: Table | None) -> Table:
        if before is None and (source := activity.source) and source.author:
            await table_sources.save(tx, activity.id, source.author.id, source.title, source.story)
        table = await super().save(tx, activity, before)
        made = table.moves[len(before.moves) if before else 0 :]
        tx.after_commit.append(lambda: metrics.MOVES.inc(sum(not move.by_bot for move in made)))
        if isinstance(table.game, RankedGame):
            hurried = table.awaited[0].id if table.turn and table.turn.seconds else None
            await on_the_clock.put(tx, table.id, table.server_id, hurried)
        if table.phase is Phase.FINISHED:
            await activities.note_finish(tx, table.id, self.unit_of_work.clock())
            if (table := await self._settle(tx, table)) is not activity:
                await self.write(tx, table, activity)
        if table.parent and not table.is_open:
            with suppress(serialization.UnreadableError):
                await self.parents[table.parent.kind].on_table_end(tx, table.parent.id, table)
        return table

    def own_part(self, activity: Table, user_id: int) -> dict[str, object]:
        seat = activity.seat_of(user_id)
        moves = [move.move for move in activity.moves if move.seat == seat and not move.by_bot]
        part: dict[str, object] = {"game": activity.game.name, "seat": seat, "moves": moves}
        if activity.plan and activity.plan_author_id == user_id:
            part["plan"] = activity.plan.text
        if activity.phase is Phase.FINISHED and seat is not None:
            result = activity.result
            outcomes = result.outcomes if result else activity.game.outcomes(activity.state)
            part["result"] = outcomes[seat]
        elif activity.closure:
            part["result"] = f"none: {activity.closure}"
        return part

    async def walk_out(self, activity: Table, player: Player, stand_in: Player) -> None:
        async def left(tx: Transaction) -> tuple[Table, Table]:
            before = await self.load(tx, activity.id)
            before.require_phase(activity.phase)
            table = lobby.walk_out(before, player, self.unit_of_work.clock())
            return table if stand_in == player else table.with_stand_in(player.id, stand_in), before

        if activity.phase is not Phase.LOBBY and not _is_theirs_alone(activity, player):
            await self._commit(partial(self.unit_of_work.database.write, activity.server_id), left)

    async def remove_player(
        self, tx: Transaction, activity: Table, player: Player, stand_in: Player
    ) -> None:
        if _is_theirs_alone(activity, player):
            await activities.delete(tx, activity.id)
        elif activity.phase is Phase.LOBBY:
            left = lobby.leave(activity, player, self.unit_of_work.clock())
            await self.save(tx, left.with_stand_in(player.id, stand_in), activity)
        else:
            await super().remove_player(tx, activity, player, stand_in)

    async def _commit(
        self, transaction: Callable[[], AbstractAsyncContextManager[Transaction]], change: Change
    ) -> Table:
        """Store a change, with whatever dealing and bots' moves follow from it.

        Those are too slow for a transaction. So it is rolled back, they are worked out in another
        process, and it is run again. If the table has changed meanwhile, they are worked out anew.
        """
        started_from = advanced = None
        while True:
            try:
                async with transaction() as tx:
                    table, before = await change(tx)
                    if advanced and table == started_from:
                        table = advanced
                    if not play.is_at_rest(table):
                        raise _NotAtRestError
                    timed = play.with_clock(table, before, self.unit_of_work.clock())
                    return await self.save(tx, timed, before)
            except _NotAtRestError:
                started_from = table
            advanced = await self.unit_of_work.think(partial(play.advance, table))

    async def _is_paused(self, tx: Transaction, table: Table) -> bool:
        with suppress(serialization.UnreadableError):
            if table.parent:
                return await self.parents[table.parent.kind].is_paused(tx, table.parent.id)
        return False

    def _hosted(
        self, press: Press, game: str, settings: Settings, timing: Timing, source: Source | None
    ) -> Table:
        return Table(
            id=random_ids.new_id(),
            server_id=press.server_id,
            channel_id=press.channel_id,
            game=self.games[game],
            settings=settings,
            timing=timing,
            seed=random_ids.new_seed(),
            host_id=press.player.id,
            seats=(Seat(press.player),),
            due_at=self.unit_of_work.clock() + timing.seconds(Phase.LOBBY),
            source=source,
        )

    def _encode(self, activity: Table) -> str:
        is_a_players = activity.source and activity.source.author
        return serialization.encode(
            replace(activity, source=Source()) if is_a_players else activity
        )

    def _decode(self, record: str, due_at: int | None) -> Table:
        return self._decoded(record, due_at=due_at)


def _is_theirs_alone(table: Table, player: Player) -> bool:
    return table.parent is None and all(p.id == player.id or not p.is_known for p in table.players)


async def _would_lose_unseen(tx: Transaction, table: Table) -> bool:
    """Say whether a rating hangs on a turn whose board Discord has refused to show."""
    if not isinstance(table.game, RankedGame) or table.turn is None or table.turn.seconds:
        return False
    wanted, posted = await boards.load(tx, table.id)
    return posted.shown < wanted.version
