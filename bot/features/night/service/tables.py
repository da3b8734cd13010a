"""The tables of a Play round: opened for the huddle, kept on the night's clock, and then scored."""

from dataclasses import dataclass, replace

from bot.features.night.rules import scoring
from bot.features.night.rules.night import Night, Step, Team
from bot.features.night.rules.rounds import Play
from bot.store.database import Transaction
from bot.tables.activity import Closure
from bot.tables.player import Player
from bot.tables.serialization import UnreadableError
from bot.tables.service import Tables
from bot.tables.table import Parent, Phase, Table, Timing

TIMING = Timing(live_turn=45)


@dataclass(frozen=True)
class TeamTables:
    tables: Tables
    parent_kind: str

    async def open(self, tx: Transaction, night: Night, team: Team) -> Night:
        task, present = night.round.task, night.present_in(team)
        assert isinstance(task, Play)
        if not present:
            return night
        if night.is_rehearsal and task.hats:
            # The host's only teammates are bots.
            task = replace(task, hats=replace(task.hats, hints=True))
        most = self.tables.games[task.game].seating(task.settings).most
        seated = sorted(present, key=lambda member: member.is_silent)[:most]
        table = await self.tables.open_for(
            tx,
            Parent(self.parent_kind, night.id),
            [member.player for member in seated],
            server_id=night.server_id,
            channel_id=team.thread_id or night.channel_id,
            game=task.game,
            settings=task.settings,
            timing=TIMING,
            due_at=self._dealt_at(night),
        )
        return night.with_work(team, replace(night.work_of(team), table_id=table.id))

    async def follow(self, tx: Transaction, night: Night, before: Night) -> None:
        """After the night has been saved, since a table that closes reports back to it."""
        if not before.is_in_a_round or (night.stage, night.due_at) == (before.stage, before.due_at):
            return
        for team in before.teams:
            table = await self._open_table(tx, before, team)
            if table and not night.is_in_a_round:
                await self.tables.close(tx, table, Closure.TIME_UP)
            elif table and table.phase is Phase.PLANNING:
                await self.tables.save(tx, replace(table, due_at=self._dealt_at(night)), table)

    async def of(self, night: Night, team: Team) -> Table | None:
        table_id = night.work_of(team).table_id
        found = await self.tables.get_readable([table_id] if table_id else [])
        return found[0] if found else None

    async def walk_out(self, night: Night, player: Player) -> None:
        """A bot takes the seat of someone who has left the night."""
        member = night.member(player.id)
        if member and member.team is not None and night.is_in_a_round:
            table = await self.of(night, night.teams[member.team])
            if table and table.is_open and table.seat_of(player.id) is not None:
                await self.tables.walk_out(table, player, player)

    async def ended(self, tx: Transaction, night: Night, table: Table) -> Night:
        team = next((t for t in night.teams if night.work_of(t).table_id == table.id), None)
        task = night.round.task
        if team is None or not isinstance(task, Play):
            return night
        has_lost_its_thread = (
            table.closure is Closure.CHANNEL_GONE and table.channel_id != night.channel_id
        )
        if has_lost_its_thread and night.is_in_a_round:
            night = await self.open(tx, night, replace(team, thread_id=None))
            return night.with_team(replace(night.teams[team.number], thread_id=team.thread_id))
        moved = {move.seat for move in table.moves if not move.by_bot}
        for number, seat in enumerate(table.seats):
            if seat.player and (member := night.member(seat.player.id)):
                has_played = member.has_played or number in moved
                night = night.with_member(
                    replace(member, has_played=has_played, is_silent=seat.taken_over)
                )
        played = scoring.at_the_table(task, table)
        work = replace(night.work_of(team), played=played, is_done=True, is_stuck=False)
        return night.with_work(team, work)

    async def _open_table(self, tx: Transaction, night: Night, team: Team) -> Table | None:
        table_id = night.work_of(team).table_id
        try:
            table = await self.tables.load(tx, table_id) if table_id else None
        except UnreadableError:
            return None
        return table if table and table.is_open else None

    def _dealt_at(self, night: Night) -> int | None:
        return night.due_at if night.step is Step.HUDDLE else self.tables.unit_of_work.clock()
