"""Moves in a running game. Bots move at once, so a table at rest waits only for people."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from bot.tables.player import Player
from bot.tables.table import Move, Phase, Table
from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.game import RankedGame

FORFEIT = "forfeit"


def begin(table: Table, now: int) -> Table:
    is_bot = [seat.is_bot for seat in table.seats]
    order = table.game.seat_order(table.settings, is_bot, Draws(table.seed, "seats"))
    started = replace(
        table,
        phase=Phase.PLAYING,
        seats=tuple(table.seats[place] for place in order),
        lobby_places=tuple(order),
        state=table.game.start(table.settings, [is_bot[place] for place in order], table.seed),
    )
    return _carry_on(table, started, now)


def make_move(table: Table, player: Player, now: int, *, round_seen: int, move: str) -> Table:
    table.require_phase(Phase.PLAYING)
    seat = table.require_seat(player.id)
    if table.seats[seat].taken_over:
        raise PuzzleError("Your time ran out, so a bot is playing your seat.")
    if table.turn is None or table.turn.round != round_seen:
        raise PuzzleError("That button was for an earlier turn. Nothing has changed.")
    if any(made.round == round_seen and made.seat == seat for made in table.moves):
        raise PuzzleError("You have already made your move. Nothing has changed.")
    return _carry_on(table, with_move(table, Move(round_seen, seat, move, by_bot=False)), now)


def forfeit(table: Table, player: Player, now: int) -> Table:
    table.require_phase(Phase.PLAYING)
    if not isinstance(table.game, RankedGame):
        raise PuzzleError("Only a ranked match can be forfeited.")
    assert table.turn is not None
    move = Move(table.turn.round, table.require_seat(player.id), FORFEIT, by_bot=False)
    return _carry_on(table, with_move(table, move), now)


def time_out(table: Table, now: int) -> Table:
    """Hand every seat that is being waited for to a bot, unless the game is ranked."""
    idle = table.awaited
    if isinstance(table.game, RankedGame):
        return forfeit(table, idle[0], now)
    seats = tuple(
        replace(seat, taken_over=True) if seat.player in idle else seat for seat in table.seats
    )
    return _carry_on(table, replace(table, seats=seats), now)


def with_move(table: Table, move: Move) -> Table:
    """The rules' part of a move, with no bots and no clock."""
    game = table.game
    if move.move == FORFEIT and isinstance(game, RankedGame):
        state = game.forfeit(table.state, move.seat)
    else:
        state = game.apply(table.state, move.seat, move.move, table.seed)
    return replace(table, state=state, moves=(*table.moves, move))


def bot_move(
    table: Table, round_number: int, seat: int, mix: Mapping[str, Fraction] | None = None
) -> Move:
    """With a recorded `mix`, the bot draws from that one and solves nothing."""
    game, view = table.game, table.game.view(table.state, seat)
    draws = Draws(table.seed, f"bot {seat + 1} round {round_number + 1}")
    mix = mix or game.bot_mix(view) or {}
    move = game.bot_move_from(view, mix, draws) if mix else game.bot_move(view, draws)
    return Move(round_number, seat, move, by_bot=True, mix=tuple(mix.items()))


def _carry_on(before: Table, table: Table, now: int) -> Table:
    """Let the bots move, then finish the game or set its clock."""
    while turn := table.turn:
        bot = next((seat for seat in turn.waiting if table.seats[seat].is_bot), None)
        if bot is None:
            if table.stage == before.stage:
                return table
            return replace(
                table, due_at=now + (turn.seconds or table.timing.seconds(Phase.PLAYING))
            )
        table = with_move(table, bot_move(table, turn.round, bot))
    return replace(table, phase=Phase.FINISHED, due_at=None)
