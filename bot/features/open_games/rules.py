"""Decides when ending a ranked match counts as forfeiting it."""

from bot.tables.activity import Activity
from bot.tables.table import Phase, Table
from puzzles.game import RankedGame


def would_forfeit(activity: Activity, user_id: int) -> bool:
    """Not even a host or a moderator can call off their own ranked match."""
    return (
        isinstance(activity, Table)
        and isinstance(activity.game, RankedGame)
        and activity.phase is not Phase.LOBBY
        and activity.seat_of(user_id) is not None
    )
