"""Plays the island live. Each night everyone secretly chooses to stay, or to sail as a colour.

Whatever they choose, the island follows the logicians' timeline: one slip would otherwise make
every later deduction false. Choices stay secret to the end, since each says what its maker sees.

From version 2 of the rules, the game skips to its end once no person has anything left to decide.
They are let off together, because who is awaited is public: to let off one alone would tell the
others what that one sees or chose.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from puzzles.chance import Draws
from puzzles.errors import require_among, require_between
from puzzles.game import Game, Outcome, Seating, Sides, Turn
from puzzles.island import riddles
from puzzles.island.riddles import EYES, TAKEN, Eyes, Riddle
from puzzles.language import _

FEWEST_SEATS, MOST_SEATS = 3, 12
STAY = "stay"

Mode = Literal["riddle", "classic"]


@dataclass(frozen=True)
class IslandSettings:
    mode: Mode = "riddle"
    seats: int | None = None

    def __post_init__(self) -> None:
        require_among(_("The mode"), self.mode, get_args(Mode))
        if self.seats is not None:
            require_between(_("The number of seats"), self.seats, FEWEST_SEATS, MOST_SEATS)


@dataclass(frozen=True)
class Sailing:
    night: int
    colour: int


@dataclass(frozen=True)
class IslandState:
    riddle: Riddle
    eyes: Eyes
    sailings: tuple[Sailing | None, ...]
    """This holds the first time that each seat chose to sail."""
    night: int = 1
    chosen: tuple[int, ...] = ()
    """These seats have made tonight's choice."""
    people: tuple[int, ...] = ()
    """These seats began with a person in them. Version 1 did not keep them."""


@dataclass(frozen=True)
class IslandView:
    riddle: Riddle
    """A view's riddle leaves out any removal that has yet to happen."""
    seat: int | None
    night: int
    eyes: tuple[int | None, ...]
    gone: tuple[int | None, ...]
    """This holds the night on which each seat left, so far."""
    sailings: tuple[Sailing | None, ...]
    outcomes: tuple[Outcome, ...] | None


class IslandGame(Game[IslandSettings, IslandState, IslandView]):
    name = "island"
    settings_type = IslandSettings
    state_type = IslandState
    sides = Sides.NONE
    rules_version = 2

    def seating(self, settings: IslandSettings) -> Seating:
        if settings.seats is not None:
            return Seating.exactly(settings.seats)
        return Seating(range(FEWEST_SEATS, MOST_SEATS + 1), alone=5)

    def seat_order(
        self, settings: IslandSettings, is_bot: Sequence[bool], draws: Draws
    ) -> list[int]:
        # Only the last seat is ever taken away, and only if it is a bot's.
        return sorted(range(len(is_bot)), key=is_bot.__getitem__)

    def start(self, settings: IslandSettings, is_bot: Sequence[bool], seed: str) -> IslandState:
        seats = len(is_bot)
        riddle = riddles.classic(seats)
        if settings.mode == "riddle":
            riddle = riddles.draw(seats, Draws(seed, "clues"), may_remove=is_bot[-1])
        state = IslandState(riddle, riddle.deal(seats, Draws(seed, "eyes")), (None,) * seats)
        if self.rules_version == 1:
            return state
        return replace(state, people=tuple(seat for seat in range(seats) if not is_bot[seat]))

    def turn(self, state: IslandState) -> Turn | None:
        gone = _gone(state.riddle, state.eyes, state.night)
        waiting = (seat for seat, left in enumerate(gone) if left is None)
        choosing = tuple(seat for seat in waiting if seat not in state.chosen)
        return (
            Turn(state.night - 1, choosing)
            if choosing and state.night <= state.riddle.nights
            else None
        )

    def view(self, state: IslandState, seat: int | None) -> IslandView:
        gone = _gone(state.riddle, state.eyes, state.night)
        riddle = state.riddle if TAKEN in gone else replace(state.riddle, removal_day=None)
        if self.turn(state) is None:
            ends = self.outcomes(state)
            return IslandView(riddle, seat, state.night, state.eyes, gone, state.sailings, ends)
        everyone = range(len(state.eyes))
        eyes = tuple(None if seat in (None, other) else state.eyes[other] for other in everyone)
        own = tuple(state.sailings[other] if other == seat else None for other in everyone)
        return IslandView(riddle, seat, state.night, eyes, gone, own, None)

    def moves(self, view: IslandView) -> list[str]:
        return [STAY, *EYES[: view.riddle.colours]]

    def bot_move(self, view: IslandView, draws: Draws) -> str:
        assert view.seat is not None
        colours = range(view.riddle.colours)
        thinkable = [c for c in colours if disproof(view, view.seat, c, view.night) is None]
        return EYES[thinkable[0]] if len(thinkable) == 1 else STAY

    def after(self, state: IslandState, seat: int, move: str, seed: str) -> IslandState:
        sailings = list(state.sailings)
        if move != STAY and sailings[seat] is None:
            sailings[seat] = Sailing(state.night, EYES.index(move))
        state = replace(state, sailings=tuple(sailings), chosen=(*state.chosen, seat))
        if self.turn(state):
            return state
        state = replace(state, night=state.night + 1, chosen=())
        if (
            state.people
            and self.turn(state)
            and not any(self._may_yet_sail(state, person) for person in state.people)
        ):
            return _played_out(state)
        return state

    def _may_yet_sail(self, state: IslandState, seat: int) -> bool:
        """This is judged from the seat's own view, so that being asked again tells it nothing.

        From night 2 that view holds any removal, so it is enough to foresee every night.
        """
        view = self.view(state, seat)
        if view.gone[seat] is not None or view.sailings[seat]:
            return False
        return any(
            view.riddle.departures(supposing(view, seat, colour))[seat]
            for colour in range(view.riddle.colours)
            if disproof(view, seat, colour, view.night) is None
        )

    def outcomes(self, state: IslandState) -> tuple[Outcome, ...]:
        """Only the logician's night and colour together win, so no guess or wait pays."""
        ends = []
        for seat, night in enumerate(state.riddle.departures(state.eyes)):
            right = state.sailings[seat] == (night and Sailing(night, state.eyes[seat]))
            ends.append(Outcome.DRAW if night == TAKEN else Outcome.WIN if right else Outcome.LOSS)
        return tuple(ends)


def supposing(view: IslandView, seat: int, colour: int) -> Eyes:
    """Returns everyone's eyes, if this seat's were of this colour."""
    return tuple(colour if other == seat else eye or 0 for other, eye in enumerate(view.eyes))


def disproof(view: IslandView, seat: int, colour: int, night: int) -> int | None:
    """Returns what shows a seat, by the eve of a night, that its eyes are not this colour.

    0 is the clues themselves, and a later number the night that would have gone otherwise.
    """
    eyes = supposing(view, seat, colour)
    if not view.riddle.fits(view.riddle.counts(eyes)):
        return 0
    supposed = view.riddle.departures(eyes)
    for earlier in range(1, night):
        if [left == earlier for left in supposed] != [left == earlier for left in view.gone]:
            return earlier
    return None


def _played_out(state: IslandState) -> IslandState:
    """Returns the end of the game, with each bot having sailed as a logician does."""
    nights = state.riddle.departures(state.eyes)
    sailings = tuple(
        Sailing(night, state.eyes[seat])
        if night and seat not in state.people
        else state.sailings[seat]
        for seat, night in enumerate(nights)
    )
    last = state.riddle.nights if None in nights else max(night or 0 for night in nights)
    return replace(state, sailings=sailings, night=last + 1)


def _gone(riddle: Riddle, eyes: Eyes, night: int) -> tuple[int | None, ...]:
    """Returns who has left by the eve of a night."""

    def has_left(left: int | None) -> bool:
        return (riddle.removal_day or 0) <= night if left == TAKEN else (left or night) < night

    return tuple(left if has_left(left) else None for left in riddle.departures(eyes))
