"""Gives a table a written plan, or takes it back, before the game starts."""

from dataclasses import replace

from bot.tables.player import Player
from bot.tables.table import Phase, Table
from puzzles import PuzzleError
from puzzles.game import PlannedGame, WrittenPlan
from puzzles.language import _


def require_say(table: Table, player: Player) -> None:
    if table.phase is not Phase.PLANNING:
        table.require_phase(Phase.LOBBY)
    table.require_seat(player.id)
    if not isinstance(table.game, PlannedGame):
        raise PuzzleError(_("This game takes no written plan."))


def give(table: Table, player: Player, now: int, *, plan: WrittenPlan | None) -> Table:
    require_say(table, player)
    # Those who were ready had agreed to something else. A seat that a bot has taken stays ready.
    gone = tuple(seat.player.id for seat in table.seats if seat.player and seat.taken_over)
    return replace(table.with_plan(plan, player.id), ready_ids=gone)
