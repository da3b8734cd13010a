"""Opens a server's weekly contest, tournament or club night."""

import asyncio
from dataclasses import dataclass, field, replace
from functools import partial

from bot.features.announcements.service.extras import Extras
from bot.features.night.rules import preparing, programme
from bot.features.night.rules.night import Night
from bot.features.night.rules.rounds import Round
from bot.features.night.service.nights import Nights
from bot.features.strategy.service.contests import Contests
from bot.features.tournament.rules import Format, Tournament
from bot.features.tournament.service import Tournaments
from bot.league import servers
from bot.league.rhythm import EventKind, Occasion, Opened
from bot.league.server import Server
from bot.store.database import Transaction
from bot.tables import random_ids
from bot.tables.activity import Activity
from bot.tables.table import Pace
from bot.tables.unit_of_work import UnitOfWork
from puzzles.hats.catalogue import fresh
from puzzles.hats.plans.problem import Problem

SHORTEST_SIGN_UP = 10 * 60
"""For an event that opens late."""


@dataclass(frozen=True)
class Prepared:
    """What is too slow to make inside a transaction."""

    event: Occasion
    seed: str
    puzzle: Problem | None = None
    rounds: tuple[Round, ...] = ()


@dataclass(frozen=True)
class WeeklyEvents:
    unit_of_work: UnitOfWork
    contests: Contests
    tournaments: Tournaments
    nights: Nights
    extras: Extras
    _turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Many servers share an hour, and a game's deal must not queue behind all their nights."""

    async def prepare(self, here: Server) -> Prepared | None:
        now, think = self.unit_of_work.clock(), self.unit_of_work.think
        event = _next(here, now)
        if event is None or event.opens_at > now:
            return None
        seed = random_ids.new_seed()
        if event.kind is EventKind.CONTEST:
            return Prepared(event, seed, puzzle=await think(partial(fresh.generate, seed)))
        if event.kind is EventKind.NIGHT:
            items = programme.shipped()[programme.FRESH].items
            async with self._turn:
                rounds = await think(partial(preparing.rounds, items, {}, seed))
            return Prepared(event, seed, rounds=rounds)
        return Prepared(event, seed)

    async def open_if_due(self, tx: Transaction, here: Server, prepared: Prepared | None) -> Server:
        now = self.unit_of_work.clock()
        if prepared and prepared.event == _next(here, now):
            activity = await self._open(tx, here, prepared)
            here = replace(here, opened=Opened(activity.id, now, here.listed == prepared.event))
            if prepared.event.kind is EventKind.CONTEST:
                here = replace(here, contest_opened=here.day(now))
            if here.weekly:
                here = replace(here, weekly_started=prepared.event.starts_at)
            await self.extras.ping_soon(tx, here)
        # It may be due already, if the settings changed while another was being prepared.
        if coming := _next(here, now):
            await servers.wake_at(self.unit_of_work, tx, here, max(now, coming.opens_at))
        return here

    async def _open(self, tx: Transaction, here: Server, prepared: Prepared) -> Activity:
        event = prepared.event
        if prepared.puzzle:
            return await self.contests.open_weekly(
                tx, here.id, event.channel_id, prepared.puzzle, prepared.seed, event.next_starts_at
            )
        place = (random_ids.new_id(), here.id, event.channel_id)
        due_at = max(event.starts_at, self.unit_of_work.clock() + SHORTEST_SIGN_UP)
        if event.kind is EventKind.NIGHT:
            night = Night(
                *place,
                programme.shipped()[programme.FRESH].source,
                prepared.rounds,
                opener=None,
                host=None,
                official=True,
                due_at=due_at,
                starts_by_itself=True,
                by_clock=True,
            )
            return await self.nights.save(tx, night, None)
        games, week = here.tournament_games, here.day(event.starts_at) // 7
        tournament = Tournament(
            *place,
            host=None,
            game=games[week % len(games)],
            format=Format.SWISS,
            timing=here.timing(Pace.LIVE),
            official=True,
            entrants=(),
            due_at=due_at,
        )
        return await self.tournaments.save(tx, tournament, None)


def _next(here: Server, now: int) -> Occasion | None:
    if here.announcements and (day := here.plain_contest_day(now)):
        bounds = here.start_of_day(day), here.start_of_day(day + 7)
        return Occasion(EventKind.CONTEST, here.announcements, *bounds)
    return here.next_event(now)
