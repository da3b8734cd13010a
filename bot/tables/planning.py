"""Before a game, a table waits for a team to agree a plan, or for an event's players."""

from dataclasses import replace

from bot.tables import play
from bot.tables.player import Player
from bot.tables.table import Phase, Seat, Table
from puzzles import PuzzleError
from puzzles.language import _


def begin(table: Table, now: int) -> Table:
    return replace(table, phase=Phase.PLANNING, due_at=now + table.timing.seconds(Phase.PLANNING))


def ready(table: Table, player: Player, now: int) -> Table:
    table.require_phase(Phase.PLANNING)
    own = table.require_seat(player.id)
    if player.id in table.ready_ids:
        raise PuzzleError(_("You're already down as ready."))
    # Someone who was thought to be away gets their seat back.
    seats = tuple(Seat(seat.player) if n == own else seat for n, seat in enumerate(table.seats))
    table = replace(table, seats=seats, ready_ids=(*table.ready_ids, player.id))
    return table if table.awaited else play.begin(table)


def deal_now(table: Table, player: Player, now: int) -> Table:
    _require_host(table, player)
    return play.begin(table)


def add_time(table: Table, player: Player, now: int) -> Table:
    _require_host(table, player)
    assert table.due_at is not None
    return replace(table, due_at=table.due_at + table.timing.seconds(Phase.PLANNING))


def _require_host(table: Table, player: Player) -> None:
    table.require_phase(Phase.PLANNING)
    if player.id != table.host_id:
        raise PuzzleError(_("Only the host can deal early or add time."))
