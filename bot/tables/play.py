"""Applies moves in a running game.

A step such as `make_move` is quick. Dealing, the bots' moves and judging the result can be slow, so
they are left to `advance`, which the service runs in another process.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from bot.tables.player import Player
from bot.tables.table import NOT_DEALT, Move, Phase, Result, Seat, Table
from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.game import RankedGame
from puzzles.language import _

FORFEIT = "forfeit"


def begin(table: Table) -> Table:
    return replace(table, phase=Phase.PLAYING)


def make_move(table: Table, player: Player, now: int, *, round_seen: int, move: str) -> Table:
    table.require_phase(Phase.PLAYING)
    seat = table.require_seat(player.id)
    if table.seats[seat].taken_over:
        raise PuzzleError(
            _("A bot is playing your seat. Press **I'm back** to play on.")
            if table.game.allows_return
            else _("Your time ran out, so a bot is playing your seat.")
        )
    if table.turn is None or table.turn.round != round_seen:
        raise PuzzleError(_("That button was for an earlier turn. Nothing has changed."))
    if any(made.round == round_seen and made.seat == seat for made in table.moves):
        raise PuzzleError(_("You have already made your move. Nothing has changed."))
    return with_move(table, Move(round_seen, seat, move, by_bot=False))


def take_back(table: Table, player: Player, now: int) -> Table:
    table.require_phase(Phase.PLAYING)
    seat = table.require_seat(player.id)
    if not table.game.allows_return or not table.seats[seat].taken_over:
        raise PuzzleError(_("No bot is keeping a seat for you here."))
    return replace(table, seats=(*table.seats[:seat], Seat(player), *table.seats[seat + 1 :]))


def forfeit(table: Table, player: Player, now: int) -> Table:
    table.require_phase(Phase.PLAYING)
    if not isinstance(table.game, RankedGame):
        raise PuzzleError(_("Only a ranked match can be forfeited."))
    assert table.turn is not None
    move = Move(table.turn.round, table.require_seat(player.id), FORFEIT, by_bot=False)
    return with_move(table, move)


def time_out(table: Table, now: int) -> Table:
    """Hand every seat that is being waited for to a bot, unless the game is ranked."""
    idle = table.awaited
    if isinstance(table.game, RankedGame):
        return forfeit(table, idle[0], now)
    return taken_over(table, idle)


def taken_over(table: Table, gone: Sequence[Player]) -> Table:
    seats = tuple(
        replace(seat, taken_over=True) if seat.player in gone else seat for seat in table.seats
    )
    return replace(table, seats=seats)


def is_at_rest(table: Table) -> bool:
    """A table at rest waits only for people, if for anyone. Only such a table is stored."""
    if table.phase is not Phase.PLAYING:
        return True
    turn = None if table.state is NOT_DEALT else table.turn
    return turn is not None and not any(table.seats[seat].is_bot for seat in turn.waiting)


def advance(table: Table) -> Table:
    """Deal, let the bots move and judge the result, until the table is at rest."""
    if table.phase is Phase.PLAYING and table.state is NOT_DEALT:
        table = _dealt(table)
    while not is_at_rest(table):
        if turn := table.turn:
            bot = next(seat for seat in turn.waiting if table.seats[seat].is_bot)
            table = with_move(table, bot_move(table, turn.round, bot))
        else:
            table = replace(table, phase=Phase.FINISHED, due_at=None, result=_judged(table))
    return table


def with_clock(table: Table, before: Table | None, now: int) -> Table:
    """Start the clock, if a new turn has begun."""
    turn = table.turn
    if turn is None or (before and before.stage == table.stage):
        return table
    usual = table.timing.quick_turn if table.is_hurried else table.timing.seconds(Phase.PLAYING)
    is_alone = table.parent is None and sum(not seat.is_bot for seat in table.seats) == 1
    if table.game.allows_return and is_alone:
        # Bots would finish the game at once, and leave no seat to come back to.
        usual = max(usual, table.timing.seconds(Phase.LOBBY))
    return replace(table, due_at=now + (turn.seconds or usual))


def with_move(table: Table, move: Move) -> Table:
    """Apply the rules' part of a move, with no bots and no clock."""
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


def _dealt(table: Table) -> Table:
    is_bot = [seat.is_bot for seat in table.seats]
    order = table.game.seat_order(table.settings, is_bot, Draws(table.seed, "seats"))
    return replace(
        table,
        seats=tuple(table.seats[place] for place in order),
        lobby_places=tuple(order),
        state=table.game.start(table.settings, [is_bot[place] for place in order], table.seed),
    )


def _judged(table: Table) -> Result:
    game, state = table.game, table.state
    if not isinstance(game, RankedGame):
        judged = range(len(table.seats) if table.parent else 0)
        return Result(
            game.outcomes(state), skills=tuple(game.skill(state, seat) for seat in judged)
        )
    accuracies = tuple(game.accuracy(state, seat) for seat in range(len(table.seats)))
    return Result(game.outcomes(state), game.scores(state), accuracies)
