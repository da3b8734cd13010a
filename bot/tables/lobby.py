"""Lets players take and leave seats before a game, and start it."""

from dataclasses import replace

from bot.tables import planning, play
from bot.tables.activity import Closure
from bot.tables.player import Player
from bot.tables.table import Phase, Seat, Table
from puzzles import PuzzleError
from puzzles.game import RankedGame, Sides
from puzzles.language import _


class TableFullError(PuzzleError):
    def __init__(self) -> None:
        super().__init__(_("This table is full."))


def invite(table: Table, opponent: Player) -> Table:
    """Keep a seat for one person. The game starts when they accept."""
    if opponent.id == table.host_id:
        raise PuzzleError(_("You can't challenge yourself. Leave `opponent` out to play a bot."))
    if table.seating.fewest > 2:
        raise PuzzleError(_("This mode seats more than two. Leave `opponent` out to open a table."))
    return replace(table, seats=(*table.seats, Seat(opponent)), invited_id=opponent.id)


def join(table: Table, player: Player, now: int) -> Table:
    table.require_phase(Phase.LOBBY)
    if player.id == table.invited_id:
        return begin(replace(table, invited_id=None), now)
    if table.invited_id is not None:
        raise PuzzleError(_("This seat is kept for the player who was challenged."))
    if table.seat_of(player.id) is not None:
        raise PuzzleError(_("You already have a seat at this table."))
    if table.is_full:
        raise TableFullError
    due_at = now + table.timing.seconds(Phase.LOBBY)
    return replace(table, seats=(*table.seats, Seat(player)), due_at=due_at)


def leave(table: Table, player: Player, now: int) -> Table:
    table.require_phase(Phase.LOBBY)
    seat = table.require_seat(player.id)
    if player.id == table.invited_id:
        return close(table, Closure.DECLINED)
    if table.invited_id is not None or len(table.seats) == 1:
        return close(table, Closure.HOST_LEFT)
    table = replace(table, seats=table.seats[:seat] + table.seats[seat + 1 :])
    return replace(table, host_id=table.players[0].id).with_plan(table.plan, table.plan_author_id)


def start(table: Table, player: Player, now: int) -> Table:
    table.require_phase(Phase.LOBBY)
    table.require_seat(player.id)
    if table.invited_id is not None:
        raise PuzzleError(_("The game starts when the challenge is accepted."))
    if player.id != table.host_id and not table.is_full:
        raise PuzzleError(_("Only the host can start while there are still seats free."))
    return begin(table, now)


def begin(table: Table, now: int) -> Table:
    """Make up the number with bots, and go on to the planning or the game."""
    table = with_bots(table)
    if table.game.sides is Sides.TEAM and len(table.players) > 1:
        return planning.begin(table, now)
    return play.begin(table)


def with_bots(table: Table) -> Table:
    bots = table.size - len(table.seats)
    return replace(table, seats=table.seats + (Seat(),) * bots)


def rematch(finished: Table, fresh: Table, now: int) -> Table:
    """Seat a fresh table, which holds only its host, for a rematch with everyone moved round."""
    moved = tuple(Seat(seat.player) for seat in (*finished.seats[1:], finished.seats[0]))
    rivals = [player for player in finished.players if player.id != fresh.host_id]
    if not all(player.is_known for player in rivals):
        return fresh
    if not rivals:
        return begin(replace(fresh, seats=moved), now)
    if len(rivals) == 1:
        return replace(fresh, seats=moved, invited_id=rivals[0].id)
    # One absent friend must not hold up a whole group, so a group gathers again in a lobby.
    return fresh


def join_rematch(rematch: Table, player: Player, now: int) -> Table:
    if rematch.phase is not Phase.LOBBY:
        raise PuzzleError(_("The rematch is already under way, further down."))
    if player.id == rematch.host_id:
        raise PuzzleError(_("Your rematch is already open, further down."))
    return join(rematch, player, now)


def walk_out(table: Table, player: Player, now: int) -> Table:
    """Leave a game that has started. A ranked match is lost, and elsewhere a bot takes the seat."""
    if isinstance(table.game, RankedGame):
        if table.phase is Phase.PLANNING:
            return concede(table, player)
        return play.forfeit(table, player, now)
    if table.phase is Phase.PLANNING and player.id not in table.ready_ids:
        table = planning.ready(table, player, now)
    return play.taken_over(table, [player])


def concede(table: Table, player: Player) -> Table:
    """Give up an event's match that has yet to start."""
    return close(play.taken_over(table, [player]), Closure.NO_SHOW)


def no_shows(table: Table) -> list[Player]:
    """An event's match that never started is lost by whoever gave it up, or else by the unready."""
    gone = [seat.player for seat in table.seats if seat.player and seat.taken_over]
    return gone or [player for player in table.players if player.id not in table.ready_ids]


def close(table: Table, why: Closure) -> Table:
    return replace(table, phase=Phase.CLOSED, closure=why, due_at=None)
