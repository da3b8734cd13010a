"""Each change to a night is one transaction, with all that it does to rooms and tables."""

import asyncio
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import lru_cache, partial
from statistics import mean

from bot.features.night.rules import answers, flow, preparing, programme, scoring, teams, turned_off
from bot.features.night.rules.night import Night, Step
from bot.features.night.rules.rounds import Guess, Kind
from bot.features.night.service.rooms import Rooms
from bot.features.night.service.tables import TeamTables
from bot.league import points, ratings, servers
from bot.league.rhythm import Occasion
from bot.league.rules import RATINGS
from bot.league.server import Server
from bot.store import nights, players
from bot.store.database import Transaction
from bot.tables import random_ids, serialization
from bot.tables.activity import Closure
from bot.tables.player import Player, Press
from bot.tables.private_threads import PrivateThreads
from bot.tables.repository import Repository
from bot.tables.scheduler import Due
from bot.tables.service import ParentEvents, Tables
from bot.tables.table import Table
from puzzles import PuzzleError
from puzzles.language import _
from puzzles.questions.written import Written

REMEMBERED_NIGHTS = 16

Change = Callable[[Night, int], Night]
"""A change's second argument is the time."""


class Nights(Repository[Night], ParentEvents):
    kind = "night"
    activity_type = Night
    closes_on_no_show = False

    def __init__(self, tables: Tables, threads: PrivateThreads) -> None:
        super().__init__(tables.unit_of_work)
        self.rooms, self.team_tables = Rooms(self, threads), TeamTables(tables, self.kind)
        self.on_change: Callable[[Night], None] = lambda night: None
        """This is called after each commit that saves a night."""
        # Many servers share an hour, and a game's deal must not queue behind all their nights.
        self._preparing = asyncio.Lock()
        # Each of up to 25 rooms reads the same record for its board.
        self._decoded = lru_cache(REMEMBERED_NIGHTS)(partial(serialization.decode_plain, Night))

    async def open(self, press: Press, night: Night) -> Night:
        async with self.unit_of_work.handling(press) as tx:
            return await self.save(tx, await _up_to_date(tx, night), None)

    async def prepare_weekly(self, here: Server, event: Occasion) -> Night:
        fresh = programme.shipped()[programme.FRESH]
        prepare = partial(preparing.rounds, fresh, {}, random_ids.new_seed())
        async with self._preparing:
            rounds = await self.unit_of_work.think(prepare)
        place = (random_ids.new_id(), here.id, event.channel_id)
        return Night(
            *place,
            fresh.source,
            rounds,
            opener=None,
            host=None,
            official=True,
            due_at=event.sign_up_ends_at(self.unit_of_work.clock()),
            starts_by_itself=True,
            by_clock=True,
            notes_answers=True,
        )

    async def change(self, press: Press, night_id: int, change: Change) -> Night:
        async with self.changing(press, night_id) as (tx, before):
            night = await self._changed(tx, before, change)
            if night != before:
                night = await self.save(tx, night, before)
        await self.team_tables.walk_out(night, before)
        return night

    async def answer(
        self, press: Press, night_id: int, answer: Callable[[Night, Player], Night]
    ) -> Night:
        return await self.change(press, night_id, lambda night, __: answer(night, press.player))

    async def cross(self, press: Press, night_id: int, *, number: int, place: int) -> Night:
        """Only the team sees its crosses, so the night's board is left as it is."""
        async with self.changing(press, night_id) as (tx, before):
            night = answers.cross(before, press.player, number=number, place=place)
            await self.write(tx, night, before)
            await self.rooms.follow(tx, night, before)
            return night

    async def note_presence(self, press: Press, night_id: int) -> None:
        """This does not use up the press, which may go on to change something or be refused."""
        night, user_id = await self.get(night_id, press), press.player.id
        if answers.show_up(night, user_id) == night:
            return
        with self.unit_of_work.scheduler.in_time(night_id):
            async with self.unit_of_work.database.write(press.server_id) as tx:
                before = await self.load(tx, night_id)
                member = before.member(user_id)
                store = self.save if member and member.is_silent else self.write
                await store(tx, answers.show_up(before, user_id), before)

    async def join(self, press: Press, night_id: int, username: str) -> Night:
        place = (self.unit_of_work.reader, press.server_id, press.player.id)
        rating = mean([(await ratings.current(*place, game)).rating for game in RATINGS])
        join = partial(teams.join, rating=round(rating), username=username)
        return await self.answer(press, night_id, join)

    async def past(self, press: Press, *, anywhere: bool, most: int) -> list[Night]:
        """List the person's own nights, and this channel's or else the whole server's."""
        channel_id = None if anywhere else press.channel_id
        reader, user_id = self.unit_of_work.reader, press.player.id
        return await self.get_readable(
            await nights.ended(reader, press.server_id, user_id, channel_id, most)
        )

    async def require_not_competing(
        self, user_id: int, puzzle: str = "", *, except_in: int | None = None
    ) -> None:
        """The check goes by the person, since a copy of a round's puzzle could be anywhere."""
        still_open = await nights.open_for(self.unit_of_work.reader, user_id)
        for night in await self.get_readable(each for each in still_open if each != except_in):
            if night.is_competing(user_id) and not night.is_done_with(puzzle):
                raise PuzzleError(
                    _(
                        "You are playing in the club night in <#{channel_id}>. This could give "
                        "its answers away, so it must wait until that night is over.",
                        channel_id=night.channel_id,
                    )
                )

    async def on_deadline(self, due: Due) -> None:
        async with due.transaction() as tx:
            before = await self.load(tx, due.subject_id)
            if before.seconds_cut and before.paused_with is None:
                night = await self.team_tables.with_the_playing_awaited(tx, before)
                if not flow.is_all_done(night):
                    await self.save(tx, replace(night, due_at=self.unit_of_work.clock()), before)
                    return
            try:
                night = await self._changed(tx, before, flow.timed_out)
            except PuzzleError:
                # Every round's game has been turned off.
                night = flow.closed(before, Closure.ENDED, self.unit_of_work.clock())
            await self.save(tx, night, before)

    async def on_table_end(self, tx: Transaction, event_id: int, table: Table) -> None:
        before = await self.load(tx, event_id)
        if before.is_open:
            await self.save(tx, await self.team_tables.ended(tx, before, table), before)

    async def is_paused(self, tx: Transaction, event_id: int) -> bool:
        return (await self.load(tx, event_id)).paused_with is not None

    async def close(self, tx: Transaction, activity: Night, why: Closure) -> None:
        await self.save(tx, flow.closed(activity, why, self.unit_of_work.clock()), activity)

    async def save(self, tx: Transaction, activity: Night, before: Night | None) -> Night:
        if before is None:
            return await super().save(tx, activity, None)
        night = await self.rooms.assign(tx, activity, before)
        if night.stage == before.stage and night.is_in_a_round:
            night = flow.paced(night, before, self.unit_of_work.clock())
        if night.step is Step.HUDDLE and night.stage != before.stage:
            for team in night.teams:
                night = await self.team_tables.open(tx, night, team)
        await super().save(tx, night, before)
        tx.after_commit.append(partial(self.on_change, night))
        if _is_buried(night, before):
            await self.mark(tx, night, anew=True)
        if before.is_open and not night.is_open:
            await self._finish(tx, night)
        await self.rooms.follow(tx, night, before)
        await self.team_tables.follow(tx, night, before)
        return night if night.stage == before.stage else await self.load(tx, night.id)

    def own_part(self, activity: Night, user_id: int) -> dict[str, object]:
        own: dict[str, object] = {}
        sources = (activity.programme, *(each.source for each in activity.rounds))
        if theirs := [s for s in sources if s.is_by(user_id)]:
            own["your_titles"] = [{"title": s.title, "story": s.story} for s in theirs]
        asked = (each.task for each in activity.rounds if each.source.is_by(user_id))
        written = (task.asked for task in asked if isinstance(task, Guess))
        if questions := [each for each in written if isinstance(each, Written)]:
            own["your_questions"] = [[each.text, *each.choices, each.why] for each in questions]
        every_work = [work for team in activity.teams for work in team.work]
        if activity.is_host(user_id):
            own["hints"] = [*filter(None, [activity.hint, *(work.hint for work in every_work)])]
        if member := activity.member(user_id):
            own["guesses_by_round"] = {
                n + 1: each + 1 if isinstance(each, int) else each
                for n, each in member.guesses.items()
            }
            own["own_part_by_round"] = {n + 1: asdict(each) for n, each in member.own.items()}
            own["username"], own["was_removed"] = member.username, member.is_struck_off
            own["rating"], own["has_left"] = member.rating, member.has_left
            entries = filter(None, (work.entry for work in every_work))
            own["plans"] = [entry.plan for entry in entries if entry.author_id == user_id]
            for place in scoring.standings(activity):
                if place.team.number == member.team:
                    own |= {"team": member.team + 1, "points": place.points, "place": place.rank}
        return own

    async def _changed(self, tx: Transaction, before: Night, change: Change) -> Night:
        now = self.unit_of_work.clock()
        night = change(before, now)
        if night.rounds is not before.rounds:
            return await _up_to_date(tx, night)
        if night.is_open and night.stage != before.stage and not before.is_in_a_round:
            return change(await _without_games_off(tx, before), now)
        return night

    async def _finish(self, tx: Transaction, night: Night) -> None:
        if night.opener is None:
            # The weekly night has a scheduled event to take down.
            await servers.wake_now(self.unit_of_work, tx, await servers.load(tx, night.server_id))
        if night.closure is None and not night.is_rehearsal:
            await nights.note_end(tx, night.id, night.server_id, self.unit_of_work.clock())
        if scoring.gives_points(night):
            ranks = [
                (place.rank, [m.player for m in night.members_of(place.team) if m.has_played])
                for place in scoring.standings(night)
                if scoring.season_points(night, place)
            ]
            await points.award_event(self.unit_of_work, tx, night.server_id, ranks)

    def _decode(self, record: str, due_at: int | None) -> Night:
        return self._decoded(record, due_at)


def _is_buried(night: Night, before: Night) -> bool:
    """The talk of a long wait buries the board, and so do the tables of teams with no thread."""
    if night.stage == before.stage:
        return False
    if night.step is Step.MEET:
        return night.was_started_by_clock
    had_tables = before.step is Step.OPEN and before.round.kind is Kind.PLAY
    return had_tables and any(not t.thread_id and before.work_of(t).table_id for t in night.teams)


async def _without_games_off(tx: Transaction, night: Night) -> Night:
    return turned_off.left_out(night, (await servers.load(tx, night.server_id)).games_off)


async def _up_to_date(tx: Transaction, night: Night) -> Night:
    """An author may have deleted their data while new rounds were being prepared."""
    night = await _without_games_off(tx, night)
    authors = {each.source.author for each in night.rounds} | {night.programme.author}
    for author in filter(None, authors):
        if author.is_known and not await players.name(tx, night.server_id, author.id):
            night = night.with_stand_in(author.id, Player(-random_ids.new_id(), ""))
    return night
