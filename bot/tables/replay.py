"""Plays a finished game again from its seed and moves."""

from collections.abc import Iterator
from dataclasses import replace

from bot.tables import play
from bot.tables.table import Phase, Seat, Table


def positions(table: Table) -> Iterator[Table]:
    """Give the table before its first move, and after each one."""
    seats = tuple(Seat(seat.player) for seat in table.seats)
    state = table.game.start(table.settings, [seat.is_bot for seat in seats], table.seed)
    now = replace(table, phase=Phase.PLAYING, seats=seats, state=state, moves=())
    yield now
    for move in table.moves:
        player = seats[move.seat].player
        mover = Seat(player, taken_over=move.by_bot and player is not None)
        seats = (*seats[: move.seat], mover, *seats[move.seat + 1 :])
        now = play.with_move(replace(now, seats=seats), move)
        yield now
