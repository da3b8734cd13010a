"""Stores tournaments. A round's last result opens the next round in the same transaction."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from bot.features.tournament import standings
from bot.features.tournament.rules import (
    FEWEST_PLAYERS,
    Format,
    Match,
    MatchResult,
    Tournament,
    Turnout,
    withdraw,
)
from bot.league import points, ratings, servers
from bot.league.rhythm import Occasion
from bot.league.server import Server
from bot.store import players
from bot.store.database import Transaction
from bot.tables import lobby, random_ids
from bot.tables.activity import Closure
from bot.tables.player import Press
from bot.tables.repository import Repository
from bot.tables.scheduler import Due
from bot.tables.serialization import UnreadableError
from bot.tables.service import ParentEvents, Tables
from bot.tables.table import Pace, Parent, Phase, Table, Timing
from puzzles import PuzzleError
from puzzles.game import Outcome
from puzzles.language import _

WORTH = {Outcome.WIN: Fraction(1), Outcome.DRAW: Fraction(1, 2), Outcome.LOSS: Fraction()}


class Tournaments(Repository[Tournament], ParentEvents):
    kind = "tournament"
    activity_type = Tournament
    closes_on_no_show = True

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables.unit_of_work)
        self._tables = tables

    async def open(
        self,
        press: Press,
        game: str,
        format_: Format,
        timing: Timing,
        seconds: int,
        *,
        official: bool,
    ) -> Tournament:
        """Open the sign-up for so many seconds."""
        async with self.unit_of_work.handling(press) as tx:
            place = (random_ids.new_id(), press.server_id, press.channel_id, press.player)
            due_at = self.unit_of_work.clock() + seconds
            fresh = Tournament(*place, game, format_, timing, official, (press.player,), due_at)
            return await self.save(tx, fresh, None)

    async def prepare_weekly(self, here: Server, event: Occasion) -> Tournament:
        games, week = here.tournament_games, here.day(event.starts_at) // 7
        place = (random_ids.new_id(), here.id, event.channel_id)
        return Tournament(
            *place,
            host=None,
            game=games[week % len(games)],
            format=Format.SWISS,
            timing=here.timing(Pace.LIVE),
            official=True,
            entrants=(),
            due_at=event.sign_up_ends_at(self.unit_of_work.clock()),
        )

    def own_part(self, activity: Tournament, user_id: int) -> dict[str, object]:
        seeding = activity.seeding_of(user_id)
        places = standings.places(activity) if activity.is_finished else []
        return {
            "game": activity.game,
            "format": activity.format,
            "withdrew": seeding in activity.withdrawn,
            "place": next((place.rank for place in places if place.seeding == seeding), None),
        }

    async def start(self, press: Press, tournament_id: int, *, is_moderator: bool) -> Tournament:
        async with self.changing(press, tournament_id) as (tx, tournament):
            tournament.require_sign_up()
            if press.player.id != tournament.host_id and not is_moderator:
                raise PuzzleError(_("Only the host or a moderator can start it early."))
            if len(tournament.entrants) < FEWEST_PLAYERS:
                raise PuzzleError(
                    _("A tournament needs at least {fewest} players.", fewest=FEWEST_PLAYERS)
                )
            return await self._begin(tx, tournament)

    async def withdraw(self, press: Press, tournament_id: int) -> Tournament:
        """A match that has begun plays on, so that nobody escapes its rating."""
        async with self.changing(press, tournament_id) as (tx, before):
            tournament = await self.save(tx, withdraw(before, press.player), before)
            if table_id := tournament.table_for(tournament.seeding_of(press.player.id)):
                table = await self._tables.load(tx, table_id)
                if table.phase is Phase.PLANNING:
                    await self._tables.save(tx, lobby.concede(table, press.player), table)
                elif len(tournament.rounds) == tournament.length:
                    raise PuzzleError(
                        _("Your last match has begun. **Quit** on its board forfeits it.")
                    )
            return await self.load(tx, tournament_id)

    async def on_deadline(self, due: Due) -> None:
        async with due.transaction() as tx:
            tournament = await self.load(tx, due.subject_id)
            if tournament.rounds:
                # Each match has the same deadline, and deals with its own no-shows.
                await self.mark(tx, tournament)
            elif len(tournament.entrants) < FEWEST_PLAYERS:
                await self.close(tx, tournament, Closure.EXPIRED)
            else:
                await self._begin(tx, tournament)

    async def on_table_end(self, tx: Transaction, event_id: int, table: Table) -> None:
        before = await self.load(tx, event_id)
        if not before.is_open:
            return
        if table.closure is Closure.CHANNEL_GONE:
            await self.close(tx, before, table.closure)
            return
        tournament = before.with_result(table.id, _results(table))
        if table.closure is Closure.NO_SHOW:
            tournament = tournament.pausing(player.id for player in lobby.no_shows(table))
        await self._carry_on(tx, tournament, before)

    async def match_of(self, tournament: Tournament, seeding: int | None) -> Table | None:
        return await self._tables.get_if_readable(tournament.table_for(seeding))

    async def close(self, tx: Transaction, activity: Tournament, why: Closure) -> None:
        """A match that has begun plays on, so that nobody escapes its rating."""
        await self.save(tx, replace(activity, closure=why, due_at=None), activity)
        if activity.host is None:
            # The weekly one may have a scheduled event, which must go too.
            await servers.wake_now(
                self.unit_of_work, tx, await servers.load(tx, activity.server_id)
            )
        for table_id in filter(None, (match.table_id for match in activity.waiting_for)):
            with suppress(UnreadableError):
                table = await self._tables.load(tx, table_id)
                if table.phase is Phase.PLANNING:
                    await self._tables.close(tx, table, why)

    async def _begin(self, tx: Transaction, before: Tournament) -> Tournament:
        """Seedings go by rating, and then by who signed up first."""
        rated = {
            player: await ratings.current(tx, before.server_id, player.id, before.game)
            for player in before.entrants
        }
        seeded = sorted(before.entrants, key=lambda player: -rated[player].rating)
        return await self._carry_on(tx, replace(before, entrants=tuple(seeded)), before)

    async def _carry_on(
        self, tx: Transaction, tournament: Tournament, before: Tournament
    ) -> Tournament:
        """Walkovers can decide a whole round, so more than one may open."""
        while not (tournament.waiting_for or tournament.is_finished):
            tournament = await self._with_next_round(tx, tournament)
        if tournament.is_finished:
            await self._award_points(tx, tournament)
            tournament = replace(tournament, due_at=None)
        await self.save(tx, tournament, before)
        is_new_round = len(tournament.rounds) > len(before.rounds)
        if before.rounds and (is_new_round or tournament.is_finished):
            await self.mark(tx, tournament, anew=True)
        return tournament

    async def _with_next_round(self, tx: Transaction, tournament: Tournament) -> Tournament:
        tournament = await _with_newest_names(tx, tournament)
        matches, due_at = [], None
        for seedings in tournament.next_pairs():
            if decided := tournament.decided_without_play(seedings):
                matches.append(decided)
                continue
            pair = [tournament.entrants[seeding] for seeding in seedings if seeding is not None]
            table = await self._tables.open_for(
                tx,
                Parent(self.kind, tournament.id),
                pair,
                server_id=tournament.server_id,
                channel_id=tournament.channel_id,
                game=tournament.game,
                settings=self._tables.games[tournament.game].usual_settings(),
                timing=tournament.timing,
            )
            matches.append(Match(seedings, table.id))
            due_at = table.due_at
        return replace(tournament, rounds=(*tournament.rounds, tuple(matches)), due_at=due_at)

    async def _award_points(self, tx: Transaction, tournament: Tournament) -> None:
        if standings.gives_points(tournament):
            ranks = [
                (place.rank, [tournament.entrants[place.seeding]])
                for place in standings.places(tournament)
                if place.is_paid
            ]
            await points.award_event(self.unit_of_work, tx, tournament.server_id, ranks)


async def _with_newest_names(tx: Transaction, tournament: Tournament) -> Tournament:
    entrants = [
        replace(player, name=await players.name(tx, tournament.server_id, player.id) or player.name)
        for player in tournament.entrants
    ]
    return replace(tournament, entrants=tuple(entrants))


def _results(table: Table) -> tuple[MatchResult, ...]:
    if table.phase is Phase.FINISHED:
        outcomes, scores = table.require_result().outcomes, table.require_result().scores
        return tuple(
            MatchResult(WORTH[outcome], score or Fraction(), None not in scores, Turnout.BEGAN)
            for outcome, score in zip(outcomes, scores, strict=True)
        )
    losers = lobby.no_shows(table)
    if not losers:
        return (MatchResult(WORTH[Outcome.DRAW], turnout=Turnout.BEGAN),) * len(table.players)
    return tuple(
        MatchResult(
            WORTH[Outcome.LOSS if player in losers else Outcome.WIN],
            turnout=Turnout.READY if player.id in table.ready_ids else Turnout.ABSENT,
        )
        for player in table.players
    )
