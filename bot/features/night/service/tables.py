"""Opens a Play round's tables for the huddle, keeps them on the night's clock, and scores them."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.features.night.rules import scoring
from bot.features.night.rules.night import Member, Night, Step, Team
from bot.features.night.rules.rounds import DUELS_IN_A_ROUND, Play
from bot.store.database import Transaction
from bot.tables.activity import Closure
from bot.tables.player import Player
from bot.tables.random_ids import new_id
from bot.tables.serialization import UnreadableError
from bot.tables.service import Tables
from bot.tables.table import Parent, Phase, Table, Timing
from puzzles import PuzzleError
from puzzles.chance import Draws

TIMING = Timing(live_turn=45)


@dataclass(frozen=True)
class TeamTables:
    tables: Tables
    parent_kind: str

    async def open(
        self, tx: Transaction, night: Night, team: Team, lost: Table | None = None
    ) -> Night:
        """A table that replaces a `lost` one is in the night's channel, with the deals left."""
        task, present = night.round.task, night.present_in(team)
        assert isinstance(task, Play)
        if not present:
            return night
        if night.is_rehearsal and task.hats:
            # The host's only teammates are bots.
            task = replace(task, hats=replace(task.hats, hints=True))
        if lost and task.hats:
            left = task.hats.deals - len(scoring.finished_deals(lost))
            task = replace(task, hats=replace(task.hats, deals=left))
        most = 1 if task.duel else self.tables.games[task.game].seating(task.settings).most
        seated = _seated(night, present, most, lost)
        for member in () if lost else seated:
            night = night.with_member(replace(member, times_seated=member.times_seated + 1))
        away = [member.player for member in seated if member.is_silent]
        table = await self.tables.open_for(
            tx,
            Parent(self.parent_kind, night.id),
            # A duel's bot goes first, so that the team has something to answer.
            [*[None] * bool(task.duel), *(member.player for member in seated)],
            server_id=night.server_id,
            channel_id=night.channel_id if lost else team.thread_id or night.channel_id,
            game=task.game,
            settings=task.settings,
            timing=TIMING,
            due_at=self._dealt_at(night),
            # A team that is wholly silent has nobody to hold up.
            away=away if len(away) < len(seated) else (),
            source=night.round.source if task.is_posed else None,
            is_paused=night.paused_with is not None,
        )
        return night.with_work(team, replace(night.work_of(team), table_id=table.id))

    async def follow(self, tx: Transaction, night: Night, before: Night) -> None:
        """Save the night first, since a table that closes reports back to it."""
        has_moved = (night.stage, night.due_at) != (before.stage, before.due_at)
        for team in before.teams if before.is_in_a_round else ():
            is_thread_lost = team.thread_id and not night.teams[team.number].thread_id
            table = (
                await self._open_table(tx, before, team) if has_moved or is_thread_lost else None
            )
            if table and not night.is_in_a_round:
                await self.tables.close(tx, table, Closure.TIME_UP)
            elif table and is_thread_lost and table.channel_id == team.thread_id:
                await self.tables.close(tx, table, Closure.CHANNEL_GONE)
            elif table and (timed := self._on_the_clock(night, table)) != table:
                await self.tables.save(tx, timed, table)

    def _on_the_clock(self, night: Night, table: Table) -> Table:
        is_paused, due_at = night.paused_with is not None, table.due_at
        if table.phase is Phase.PLANNING:
            due_at = self._dealt_at(night)
        elif table.is_paused and not is_paused:
            due_at = self.tables.unit_of_work.clock() + TIMING.live_turn
        return replace(table, is_paused=is_paused, due_at=due_at)

    async def of(self, night: Night, team: Team) -> Table | None:
        return await self.tables.get_if_readable(night.work_of(team).table_id)

    async def walk_out(self, night: Night, before: Night) -> None:
        """A bot takes the seat of anyone who has just left the night, or become its host."""
        staying = {member.player.id for member in night.people}
        for member in before.people if night.is_in_a_round else ():
            if member.player.id not in staying and member.team is not None:
                table = await self.of(night, night.teams[member.team])
                if table and table.is_open and table.seat_of(member.player.id) is not None:
                    # Someone who was removed must not read or change the table's plan.
                    is_removed = night.is_barred(member.player.id)
                    in_their_place = Player(-new_id(), "") if is_removed else member.player
                    # One that has moved on meanwhile is left to its clock.
                    with suppress(PuzzleError):
                        await self.tables.walk_out(table, member.player, in_their_place)

    async def ended(self, tx: Transaction, night: Night, table: Table) -> Night:
        team = next((t for t in night.teams if night.work_of(t).table_id == table.id), None)
        task = night.round.task
        if team is None or not isinstance(task, Play):
            return night
        night = _with_own_parts(_with_its_players_noted(night, table), task, table)
        work = night.work_of(team)
        if any(not move.by_bot for move in table.moves):
            for member in night.present_in(team):
                # Those who had to sit out helped to plan.
                if table.seat_of(member.player.id) is None and not member.is_silent:
                    night = night.with_member(replace(member, has_played=True))
        played = scoring.at_the_table(task, table).after(work.carried)
        has_lost_its_thread = (
            table.closure is Closure.CHANNEL_GONE and table.channel_id != night.channel_id
        )
        if has_lost_its_thread and night.is_in_a_round and night.present_in(team):
            night = night.with_work(team, replace(work, carried=None if task.talk else played))
            return await self.open(tx, night, night.teams[team.number], lost=table)
        has_more = task.duel and not table.closure and work.duels + 1 < DUELS_IN_A_ROUND
        if has_more and night.is_in_a_round and night.present_in(team):
            night = night.with_work(team, replace(work, carried=played, duels=work.duels + 1))
            return await self.open(tx, night, night.teams[team.number])
        night = night.with_work(team, replace(work, played=played, is_done=True, is_stuck=False))
        return await self.with_the_playing_awaited(tx, night) if night.is_in_a_round else night

    async def with_the_playing_awaited(self, tx: Transaction, night: Night) -> Night:
        """A team that let a guess go by may have sat down since, and must not be cut off."""
        for team in night.teams:
            is_silent = all(member.is_silent for member in night.present_in(team))
            if is_silent and (table := await self._open_table(tx, night, team)):
                night = _with_its_players_noted(night, table)
        return night

    async def _open_table(self, tx: Transaction, night: Night, team: Team) -> Table | None:
        table_id = night.work_of(team).table_id
        try:
            table = await self.tables.load(tx, table_id) if table_id else None
        except UnreadableError:
            return None
        return table if table and table.is_open else None

    def _dealt_at(self, night: Night) -> int | None:
        return night.due_at if night.step is Step.HUDDLE else self.tables.unit_of_work.clock()


def _seated(night: Night, present: list[Member], most: int, lost: Table | None) -> list[Member]:
    """Where seats are short, those who have had the fewest get them, and a draw settles ties."""

    def claim(member: Member) -> tuple[bool, bool, int]:
        was_left_out = lost is not None and lost.seat_of(member.player.id) is None
        return was_left_out, member.is_silent, member.times_seated

    chosen = sorted(Draws(str(night.id), "seats").shuffled(present), key=claim)[:most]
    return [member for member in present if member in chosen]


def _with_own_parts(night: Night, task: Play, table: Table) -> Night:
    for number, seat in enumerate(table.seats):
        member = night.member(seat.player.id) if seat.player and seat.player.is_known else None
        if member and (own := scoring.own_part(task, table, number, member.own.get(night.number))):
            night = night.with_member(replace(member, own={**member.own, night.number: own}))
    return night


def _with_its_players_noted(night: Night, table: Table) -> Night:
    moved = {move.seat for move in table.moves if not move.by_bot}
    for number, seat in enumerate(table.seats):
        member = night.member(seat.player.id) if seat.player else None
        if member is None:
            continue
        user_id = member.player.id
        has_pressed = number in moved or user_id in (*table.ready_ids, table.plan_author_id)
        has_let_it_go = seat.taken_over and member.seen_in != night.number
        has_hosted = not night.is_rehearsal and night.has_hosted(user_id)
        member = replace(
            member,
            has_played=member.has_played or (number in moved and not has_hosted),
            is_silent=has_let_it_go or (member.is_silent and not has_pressed),
        )
        night = night.with_member(member)
    return night
