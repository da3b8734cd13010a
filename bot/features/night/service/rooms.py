"""Keeps each team's private thread, and its board there.

Requests to Discord cannot be part of a transaction. So a room that needs one gets a deadline, which
stays until the work has been noted, and outlives a crash.
"""

from dataclasses import replace
from functools import partial

from bot.features.night.rules.night import Night, Room, Step, Team
from bot.features.night.screens import labels
from bot.store.database import Reader, Transaction
from bot.store.deadlines import Deadline
from bot.tables import random_ids
from bot.tables.activity import Closure
from bot.tables.private_threads import NoThread, PrivateThreads, ThreadError
from bot.tables.repository import Repository
from bot.tables.scheduler import Due

RETRY_SECONDS = 10
ARCHIVE_AFTER_SECONDS = 60
"""A room's last board must be in by then, since a new message would open the thread again."""


class Rooms(Repository[Room]):
    kind = "room"
    activity_type = Room
    # A night has up to 25 rooms, which would crowd out the games.
    is_listed_widely = False

    def __init__(self, nights: Repository[Night], threads: PrivateThreads) -> None:
        super().__init__(nights.unit_of_work)
        self._nights, self._threads = nights, threads

    async def load(self, reader: Reader, activity_id: int) -> Room:
        room = await super().load(reader, activity_id)
        return replace(room, night=await self._nights.load(reader, room.night_id))

    async def assign(self, tx: Transaction, night: Night, before: Night) -> Night:
        """Gives each team a room at the start, and takes it away if the bot can no longer post."""
        if night.stage == before.stage or not night.is_open or night.is_rehearsal:
            return night
        if night.step is Step.MEET:
            why_not = self._threads.why_not(night.channel_id)
            for team in night.teams:
                room_id = None if why_not else random_ids.new_id()
                night = night.with_team(replace(team, room_id=room_id, no_thread=why_not))
                if room_id:
                    await self.write(tx, _room(night, night.teams[team.number]), None)
        elif not self._threads.can_post(night.channel_id):
            for team in night.teams:
                night = await self._given_up(tx, night, team, NoThread.PERMISSION)
        return night

    async def follow(self, tx: Transaction, night: Night, before: Night) -> None:
        """After a change to the night, mark the boards that it touches, and ask for any work."""
        for team in (team for team in night.teams if team.room_id):
            room, earlier = _room(night, team), (before.teams or night.teams)[team.number]
            has_ended = before.is_open and not night.is_open
            if has_ended:
                await self.write(tx, room, None)
            if team.thread_id and _shown(night, team) != _shown(before, earlier):
                await self.mark(tx, room, anew=_is_news(night, team, before))
            movers = _misplaced(night, team) - _misplaced(before, earlier)
            has_new_work = not before.teams or has_ended or movers
            if has_new_work and (due_at := self._work_due(night, team)) is not None:
                await self._ask_for_work(tx, room, due_at)

    async def on_deadline(self, due: Due) -> None:
        room = await self.load(self.unit_of_work.reader, due.subject_id)
        invited, expelled, failure = list[int](), list[int](), None
        try:
            if _night_of(room).is_open:
                room = await self._with_thread(room)
                invited, expelled = await self._invite(room), await self._expel(room)
            else:
                await self._archive(room)
        except ThreadError as error:
            failure = error
        async with due.transaction() as tx:
            room = await self.load(tx, room.id)
            before, now = _night_of(room), self.unit_of_work.clock()
            team = before.teams[room.team_number]
            # Someone may have deleted their data meanwhile.
            added = (each for each in invited if any(p.id == each for p in before.players))
            kept = (each for each in team.invited_ids if each not in expelled)
            team = replace(team, invited_ids=(*kept, *added))
            night = before.with_team(team)
            if failure and failure.why is None:
                await self._nights.write(tx, night, before)
                await self._ask_for_work(tx, room, now + RETRY_SECONDS)
            elif failure and night.is_open:
                await self._nights.save(
                    tx, await self._given_up(tx, night, team, failure.why), before
                )
            elif not failure:
                await self._nights.write(tx, night, before)
                due_at = self._work_due(night, team)
                if due_at is not None and (night.is_open or due_at > now):
                    await self._ask_for_work(tx, room, due_at)

    async def close(self, tx: Transaction, activity: Room, why: Closure) -> None:
        """The room's team goes on in the night's channel."""
        before = await self._nights.load(tx, activity.night_id)
        team = before.teams[activity.team_number]
        await self._nights.save(
            tx, await self._given_up(tx, before, team, NoThread.REFUSED), before
        )

    async def _with_thread(self, room: Room) -> Room:
        night = _night_of(room)
        team, code, thread_id = night.teams[room.team_number], f"{room.id % 36**3:04x}", None
        if team.thread_id or not team.room_id:
            return room
        if room.was_requested:
            thread_id = await self._threads.find(night.channel_id, code)
        else:
            async with self.unit_of_work.database.write(room.server_id) as tx:
                await self.write(
                    tx, replace(await self.load(tx, room.id), was_requested=True), None
                )
        name = partial(labels.team, team)
        thread_id = thread_id or await self._threads.create(night.channel_id, name, code)
        async with self.unit_of_work.database.write(room.server_id) as tx:
            before = await self._nights.load(tx, night.id)
            team = before.teams[room.team_number]
            if team.room_id:
                team = replace(team, thread_id=thread_id)
                await self.write(tx, _room(before, team), None)
                await self._nights.save(tx, before.with_team(team), before)
            return await self.load(tx, room.id)

    async def _invite(self, room: Room) -> list[int]:
        """Return the people who need not be invited again."""
        night = _night_of(room)
        team = night.teams[room.team_number]
        if not team.thread_id or not (wanted := _uninvited(night, team)):
            return []
        added = await self._threads.invite(team.thread_id, wanted)
        # One person may be unable to see the channel. They still have **My team**.
        if not team.invited_ids and all(map(night.is_host, added)):
            raise ThreadError(NoThread.REFUSED)
        return wanted

    async def _expel(self, room: Room) -> list[int]:
        night = _night_of(room)
        team = night.teams[room.team_number]
        unwelcome = _unwelcome(night, team) if team.thread_id else []
        for user_id in unwelcome:
            try:
                await self._threads.remove(room.channel_id, user_id)
            except ThreadError as error:
                # They may have left the thread or the server by themselves.
                if error.why is None:
                    raise
        return unwelcome

    async def _archive(self, room: Room) -> None:
        night = _night_of(room)
        team = night.teams[room.team_number]
        due_at = self._work_due(night, team)
        if team.thread_id and due_at is not None and due_at <= self.unit_of_work.clock():
            await self._threads.archive(team.thread_id)

    async def _given_up(
        self, tx: Transaction, night: Night, team: Team, why: NoThread | None
    ) -> Night:
        if not team.room_id:
            return night
        await self.write(tx, replace(_room(night, team), is_open=False), None)
        return night.with_team(replace(team, room_id=None, thread_id=None, no_thread=why))

    def _work_due(self, night: Night, team: Team) -> int | None:
        if not team.room_id:
            return None
        if night.ended_at is not None:
            return night.ended_at + ARCHIVE_AFTER_SECONDS if team.thread_id else None
        return self.unit_of_work.clock() if not team.thread_id or _misplaced(night, team) else None

    async def _ask_for_work(self, tx: Transaction, room: Room, due_at: int) -> None:
        deadline = Deadline(self.kind, room.id, room.server_id, due_at)
        scheduler = self.unit_of_work.scheduler
        # The wait to archive stops during downtime, so that the last board still goes in first.
        await (scheduler.set_date if room.is_open else scheduler.set)(tx, deadline)

    def _encode(self, activity: Room) -> str:
        return super()._encode(replace(activity, night=None))


def _night_of(room: Room) -> Night:
    assert room.night is not None
    return room.night


def _room(night: Night, team: Team) -> Room:
    assert team.room_id is not None
    channel_id = team.thread_id or night.channel_id
    return Room(team.room_id, night.server_id, channel_id, night.id, team.number, night.is_open)


def _uninvited(night: Night, team: Team) -> list[int]:
    people = [*(member.player for member in night.present_in(team)), night.host]
    return [each.id for each in people if each and each.id not in team.invited_ids]


def _unwelcome(night: Night, team: Team) -> list[int]:
    """List the people in the team's thread who have been removed from the team."""
    own = {member.player.id for member in night.members_of(team)}
    return [id_ for id_ in team.invited_ids if id_ not in own and not night.has_hosted(id_)]


def _misplaced(night: Night, team: Team) -> set[int]:
    return {*_uninvited(night, team), *_unwelcome(night, team)}


def _shown(night: Night, team: Team) -> object:
    """Return all that a room's board depends on."""
    people = [member.player for member in night.present_in(team)]
    clock = (night.due_at, night.paused_with)
    return night.stage, clock, night.hint, team.thread_id, night.work_of(team), people


def _is_news(night: Night, team: Team, before: Night) -> bool:
    """A new round or a hint is posted under the team's talk, where it will be seen."""
    if not before.teams or not night.is_in_a_round:
        return False
    hints = night.hint, night.work_of(team).hint
    earlier = before.hint, before.work_of(before.teams[team.number]).hint
    return not before.is_in_a_round or (any(hints) and hints != earlier)
