"""The hat line, played live: each seat sees the hats ahead and calls a colour for its own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzles.chance import Draws
from puzzles.errors import require_between
from puzzles.game import Game, Outcome, Seating, Turn
from puzzles.hats.colours import COLOURS
from puzzles.hats.plans import shout_call

MOST_SEATS = 100


@dataclass(frozen=True)
class HatSettings:
    seats: int | None = None
    """None gives a seat to everyone who joins."""
    colours: int = 2

    def __post_init__(self) -> None:
        if self.seats is not None:
            require_between("The number of seats", self.seats, 2, MOST_SEATS)
        require_between("The number of colours", self.colours, 2, len(COLOURS))


@dataclass(frozen=True)
class HatState:
    colours: int
    hats: tuple[int, ...]
    calls: tuple[int, ...] = ()


@dataclass(frozen=True)
class Reveal:
    hats: tuple[int, ...]
    wrong: tuple[int, ...]
    slipped: tuple[int, ...]
    """Seats whose call was not the plan's, given what they saw and heard."""
    won: bool


@dataclass(frozen=True)
class HatView:
    seat: int | None
    seats: int
    colours: int
    ahead: tuple[int, ...]
    calls: tuple[int, ...]
    reveal: Reveal | None


class Hats(Game[HatSettings, HatState, HatView]):
    name = "hats"
    settings_type = HatSettings
    state_type = HatState
    team = True

    def seating(self, settings: HatSettings) -> Seating:
        if settings.seats is None:
            return Seating(fewest=2, most=MOST_SEATS, alone=5)
        return Seating.exactly(settings.seats)

    def seat_order(self, is_bot: Sequence[bool], draws: Draws) -> list[int]:
        # Seat 1 can only guess, so a bot takes it where there is one.
        places = range(len(is_bot))
        back = [place for place in places if is_bot[place]][:1]
        return back + draws.shuffled(place for place in places if place not in back)

    def start(self, settings: HatSettings, seats: int, seed: str) -> HatState:
        deal = Draws(seed, "deal")
        return HatState(settings.colours, tuple(deal.below(settings.colours) for _ in range(seats)))

    def turn(self, state: HatState) -> Turn | None:
        seat = len(state.calls)
        return Turn(round=seat, waiting=(seat,)) if seat < len(state.hats) else None

    def view(self, state: HatState, seat: int | None) -> HatView:
        return HatView(
            seat=seat,
            seats=len(state.hats),
            colours=state.colours,
            # A spectator who saw a hat could tell its wearer.
            ahead=() if seat is None else state.hats[seat + 1 :],
            calls=state.calls,
            reveal=None if self.turn(state) else _reveal(state),
        )

    def moves(self, view: HatView) -> tuple[str, ...]:
        return COLOURS[: view.colours]

    def bot_move(self, view: HatView, draws: Draws) -> str:
        return COLOURS[shout_call(view.ahead, view.calls, view.colours)]

    def after(self, state: HatState, seat: int, move: str, seed: str) -> HatState:
        return replace(state, calls=(*state.calls, COLOURS.index(move)))

    def outcomes(self, state: HatState) -> tuple[Outcome, ...]:
        return (Outcome.WIN if _reveal(state).won else Outcome.LOSS,) * len(state.hats)


def _reveal(state: HatState) -> Reveal:
    hats, calls = state.hats, state.calls
    wrong = tuple(seat for seat, hat in enumerate(hats) if calls[seat] != hat)
    slipped = tuple(
        seat
        for seat, call in enumerate(calls)
        if call != shout_call(hats[seat + 1 :], calls[:seat], state.colours)
    )
    return Reveal(hats, wrong, slipped, won=len(wrong) <= 1)
