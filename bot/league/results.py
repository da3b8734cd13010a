"""Stores a finished game's wins and streaks and, if it was ranked, its ratings."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations

from bot.league import ratings, servers, streaks
from bot.league.rules import MATCHES_A_DAY, Leaderboard, counts, in_person, is_between_people
from bot.league.server import Server
from bot.store import ratings as stored_ratings
from bot.store import rivalries, standings
from bot.store.database import Transaction
from bot.store.standings import Tally
from bot.tables import places
from bot.tables.player import Player
from bot.tables.table import Table, Unrated
from bot.tables.unit_of_work import UnitOfWork
from puzzles.game import Outcome, RankedGame


async def settle(unit_of_work: UnitOfWork, tx: Transaction, table: Table) -> Table:
    if places.lacks_the_bot(table.server_id):
        return (
            replace(table, unrated=Unrated.NO_LEAGUE)
            if isinstance(table.game, RankedGame)
            else table
        )
    here, now = await servers.load(tx, table.server_id), unit_of_work.clock()
    ends = table.require_result().outcomes
    outcomes = {who: ends[seat] for seat, who in in_person(table).items() if who.is_known}
    if isinstance(table.game, RankedGame):
        if why_not := await ratings.why_unrated(tx, here, table, now):
            return replace(table, unrated=why_not)
        is_forfeit = None in table.require_result().scores
        table = replace(table, rating_changes=await ratings.rate(unit_of_work, tx, here, table))
        if is_forfeit:
            # Were a forfeit a win, friends could farm one another's.
            losers = {who: how for who, how in outcomes.items() if how is Outcome.LOSS}
            await streaks.note_game(tx, here, table, losers, now)
            return table
    elif is_between_people(table) and await _have_met_enough(tx, here, outcomes, now):
        return replace(table, unrated=Unrated.ENOUGH_TODAY)
    if counts(table):
        await streaks.note_game(tx, here, table, outcomes, now)
    if is_between_people(table):
        await _note_wins(tx, here, outcomes, now)
    return table


async def _have_met_enough(
    tx: Transaction, here: Server, players: Iterable[Player], now: int
) -> bool:
    """Counts a casual game for each pair in it. It stands while any pair is within its limit."""
    today = [
        await stored_ratings.note_casual_meeting(tx, here.id, pair, here.day(now))
        for pair in combinations([player.id for player in players], 2)
    ]
    return min(today, default=0) > MATCHES_A_DAY


async def _note_wins(
    tx: Transaction, here: Server, outcomes: dict[Player, Outcome], now: int
) -> None:
    for player, outcome in outcomes.items():
        won = int(outcome is Outcome.WIN)
        await standings.add(
            tx, Tally(here.id, Leaderboard.WINS, here.season(now), player.id, won, 1)
        )
    if len(outcomes) == 2 and set(outcomes.values()) != {Outcome.LOSS}:
        for player, rival in zip(outcomes, reversed(outcomes), strict=True):
            await rivalries.add(tx, here.id, player.id, rival.id, outcomes[player])
