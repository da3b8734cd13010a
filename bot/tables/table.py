"""A table is one game in one channel, from its lobby to its result."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, NewType, Self

from pydantic import ConfigDict

from bot.tables.activity import Closure
from bot.tables.player import Player
from bot.tables.source import Source
from puzzles import PuzzleError
from puzzles.game import Accuracy, Game, Outcome, PlannedGame, Seating, Turn, WrittenPlan
from puzzles.language import _

# Each game has its own three types. These opaque ones stand for them, so that mypy lets a table
# pass them between its game's methods, but not look inside one or mix them up.
Settings = NewType("Settings", object)
State = NewType("State", object)
View = NewType("View", object)
AnyGame = Game[Settings, State, View]

NOT_DEALT = State(None)


LIVE_TURN_SECONDS, SHORTEST_TURN = 120, 30


class Phase(StrEnum):
    LOBBY = "lobby"
    PLANNING = "planning"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"


class Pace(StrEnum):
    LIVE = "live"
    DAY = "day"


@dataclass(frozen=True)
class Timing:
    pace: Pace = Pace.LIVE
    live_turn: int = LIVE_TURN_SECONDS

    @property
    def quick_turn(self) -> int:
        is_live = self.pace is Pace.LIVE
        return max(SHORTEST_TURN, self.live_turn // 3) if is_live else self.seconds(Phase.PLAYING)

    def seconds(self, phase: Phase) -> int:
        """Say how long a lobby, the planning or one turn may last."""
        if self.pace is Pace.DAY:
            return 24 * 60 * 60
        return {Phase.LOBBY: 10 * 60, Phase.PLANNING: 5 * 60, Phase.PLAYING: self.live_turn}[phase]


@dataclass(frozen=True)
class Seat:
    player: Player | None = None
    taken_over: bool = False
    """The player is away or ran out of time, so a bot plays for them."""

    @property
    def is_bot(self) -> bool:
        return self.player is None or self.taken_over


@dataclass(frozen=True)
class Move:
    round: int
    seat: int
    move: str
    by_bot: bool
    mix: tuple[tuple[str, Fraction], ...] = ()
    """A bot drew the move from these chances, where a solver gave them."""


@dataclass(frozen=True)
class Parent:
    """A parent is the event that opened a table, and is told when it ends."""

    kind: str
    id: int


@dataclass(frozen=True)
class Result:
    """This says how a game ended for each seat. Only a ranked game has scores and accuracies."""

    outcomes: tuple[Outcome, ...]
    scores: tuple[Fraction | None, ...] = ()
    accuracies: tuple[Accuracy | None, ...] = ()
    skills: tuple[Fraction | None, ...] = ()
    """Only an event's unranked game has these."""


@dataclass(frozen=True)
class RatingChange:
    seat: int
    before: float
    after: float
    matches: int
    points: int


class Unrated(StrEnum):
    PRACTICE = "practice"
    ENOUGH_TODAY = "enough today"
    DELETED = "deleted"
    NO_LEAGUE = "no league"


@dataclass(frozen=True)
class Table:
    __pydantic_config__: ClassVar = ConfigDict(arbitrary_types_allowed=True)

    id: int
    server_id: int
    channel_id: int
    game: AnyGame
    settings: Settings
    timing: Timing
    seed: str
    host_id: int
    seats: tuple[Seat, ...]
    due_at: int | None
    phase: Phase = Phase.LOBBY
    invited_id: int | None = None
    """This person's seat is kept for them until they accept."""
    lobby_places: tuple[int, ...] = ()
    """This says where each seat's player stood in the lobby, before the seats were drawn."""
    ready_ids: tuple[int, ...] = ()
    state: State = NOT_DEALT
    moves: tuple[Move, ...] = ()
    last_pressed_id: int | None = None
    """This person's press made the latest change. They are looking, so they need no ping."""
    closure: Closure | None = None
    rematch_id: int | None = None
    parent: Parent | None = None
    result: Result | None = None
    """The result is set as the game ends. Tables that ended under version 0.1.0 have none."""
    rating_changes: tuple[RatingChange, ...] = ()
    unrated: Unrated | None = None
    plan_author_id: int | None = None
    """The author of the team's plan always has a seat, so that /privacy finds the plan."""
    source: Source | None = None
    """These are a posed puzzle's words. A player's are stored apart, to go with their data."""
    is_paused: bool = False
    """The table's event is paused, so its board shows no countdown."""

    def __repr__(self) -> str:
        # The default would put the seed and the deal into any log line that names a table.
        return f"<Table {self.id}: {self.game.name}, {self.phase}>"

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats if seat.player]

    @property
    def is_open(self) -> bool:
        return self.phase not in (Phase.FINISHED, Phase.CLOSED)

    @property
    def seating(self) -> Seating:
        return self.game.seating(self.settings)

    @property
    def size(self) -> int:
        """Count the seats that the table has, or would have if it started now."""
        return self.seating.seats_for(len(self.players))

    @property
    def plan(self) -> WrittenPlan | None:
        return self.game.plan_of(self.settings) if isinstance(self.game, PlannedGame) else None

    @property
    def shows_plan(self) -> bool:
        return isinstance(self.game, PlannedGame) and self.game.shows_plan(self.settings)

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= self.seating.most

    @property
    def turn(self) -> Turn | None:
        return self.game.turn(self.state) if self.phase is Phase.PLAYING else None

    @property
    def stage(self) -> str:
        """The stage changes whenever the table starts to wait for something new."""
        turn = self.turn
        return f"round {turn.round}" if turn else self.phase

    @property
    def is_hurried(self) -> bool:
        """A quick turn is short only while it keeps somebody else waiting."""
        turn = self.turn
        return bool(turn and turn.is_quick) and sum(not seat.is_bot for seat in self.seats) > 1

    @property
    def awaited(self) -> list[Player]:
        if self.phase is Phase.LOBBY:
            return [player for player in self.players if player.id == self.invited_id]
        if self.phase is Phase.PLANNING:
            present = (seat.player for seat in self.seats if seat.player and not seat.is_bot)
            return [player for player in present if player.id not in self.ready_ids]
        turn = self.turn
        waiting = [self.seats[seat].player for seat in turn.waiting] if turn else []
        return [player for player in waiting if player]

    def seat_of(self, user_id: int) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.player and seat.player.id == user_id:
                return number
        return None

    def with_plan(self, plan: WrittenPlan | None, author_id: int | None = None) -> Self:
        """A plan whose author has no seat here is left out."""
        if not isinstance(self.game, PlannedGame):
            return self
        if plan is None or author_id is None or self.seat_of(author_id) is None:
            plan = author_id = None
        settings, state = self.game.with_plan(self.settings, plan), self.state
        if state is not NOT_DEALT:
            state = self.game.with_settings(state, settings)
        return replace(self, settings=settings, state=state, plan_author_id=author_id)

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        def swapped(some_id: int) -> int:
            return stand_in.id if some_id == user_id else some_id

        seats = (
            replace(seat, player=seat.player and seat.player.unless(user_id, stand_in))
            for seat in self.seats
        )
        table = replace(
            self,
            seats=tuple(seats),
            host_id=swapped(self.host_id),
            invited_id=self.invited_id and swapped(self.invited_id),
            ready_ids=tuple(map(swapped, self.ready_ids)),
            last_pressed_id=self.last_pressed_id and swapped(self.last_pressed_id),
        )
        if self.plan is None or self.plan_author_id != user_id:
            return table
        # Once the hats are dealt, the bots' moves follow from its rules, so those must stay.
        kept = None if self.state is NOT_DEALT else self.plan.without_comments()
        return table.with_plan(kept, stand_in.id)

    def require_seat(self, user_id: int) -> int:
        seat = self.seat_of(user_id)
        if seat is None and self.parent:
            raise PuzzleError(_("You don't have a seat at this table, but you can watch."))
        if seat is None:
            raise PuzzleError(
                _("You don't have a seat at this table. `/help` starts your own game.")
            )
        return seat

    def require_result(self) -> Result:
        assert self.result is not None
        return self.result

    def require_phase(self, phase: Phase) -> None:
        if self.phase is phase:
            return
        if not self.is_open:
            raise PuzzleError(_("This game is over. `/help` starts a new one."))
        if self.phase is Phase.LOBBY:
            raise PuzzleError(_("This game hasn't started yet."))
        raise PuzzleError(_("This game has already started."))
