"""Counts streaks of days at the daily, of a player's wins, and of a hat team's wins."""

from collections.abc import Mapping
from enum import StrEnum

from bot.league.rules import Leaderboard, Streak
from bot.league.server import Server
from bot.store import players, standings, streaks
from bot.store.database import Reader, Transaction
from bot.store.standings import Tally
from bot.tables.player import Player
from bot.tables.table import Table
from puzzles.game import Outcome, Sides


class StreakKind(StrEnum):
    DAYS = "days"
    WINS = "wins"


async def note_game(
    tx: Transaction, here: Server, table: Table, outcomes: Mapping[Player, Outcome], now: int
) -> None:
    for player, outcome in outcomes.items():
        await _note_outcome(tx, here, player.id, outcome)
    if table.game.sides is Sides.TEAM and len(outcomes) > 1:
        team_id = await players.team(tx, here.id, [player.id for player in outcomes])
        if length := await _note_outcome(tx, here, team_id, next(iter(outcomes.values()))):
            tally = Tally(here.id, Leaderboard.TEAMS, here.season(now), team_id, length)
            await standings.keep_highest(tx, tally)


async def note_daily(tx: Transaction, here: Server, user_id: int, day: int, now: int) -> int:
    """`day` is the puzzle's, whatever the time is now. Returns the streak's length."""
    streak = await _load(tx, here.id, user_id, StreakKind.DAYS)
    if day > streak.day:
        streak = streak.of(streak.length + 1 if day == streak.day + 1 else 1, day)
        await streaks.save(tx, here.id, user_id, StreakKind.DAYS, **streak._asdict())
        tally = Tally(here.id, Leaderboard.DAILY, here.season(now), user_id, streak.length)
        await standings.keep_highest(tx, tally)
    return streak.length


async def of_days(reader: Reader, here: Server, user_id: int, now: int) -> Streak:
    """A streak lasts until a whole day has been missed."""
    streak = await _load(reader, here.id, user_id, StreakKind.DAYS)
    return streak if streak.day >= here.day(now) - 1 else streak.of(0)


async def of_wins(reader: Reader, here: Server, user_id: int) -> Streak:
    return await _load(reader, here.id, user_id, StreakKind.WINS)


async def _note_outcome(tx: Transaction, here: Server, holder_id: int, outcome: Outcome) -> int:
    """A draw neither adds to a streak nor ends it."""
    streak = await _load(tx, here.id, holder_id, StreakKind.WINS)
    length = 0 if outcome is Outcome.LOSS else streak.length + (outcome is Outcome.WIN)
    await streaks.save(tx, here.id, holder_id, StreakKind.WINS, **streak.of(length)._asdict())
    return length


async def _load(reader: Reader, server_id: int, holder_id: int, kind: StreakKind) -> Streak:
    return Streak(*await streaks.load(reader, server_id, holder_id, kind) or ())
