"""Pick one of three doors. The host opens a goat's door, and you stay or switch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzles.chance import Draws
from puzzles.game import Game, Outcome, Seating, Sides, Turn

DOORS = ("1", "2", "3")


@dataclass(frozen=True)
class Settings:
    pass


@dataclass(frozen=True)
class State:
    car: str
    picks: tuple[str, ...] = ()
    opened: str | None = None


@dataclass(frozen=True)
class View:
    picks: tuple[str, ...]
    opened: str | None
    car: str | None
    """Known only at the end."""


class Monty(Game[Settings, State, View]):
    name = "monty"
    settings_type = Settings
    state_type = State
    sides = Sides.NONE

    def seating(self, settings: Settings) -> Seating:
        return Seating.exactly(1)

    def start(self, settings: Settings, is_bot: Sequence[bool], seed: str) -> State:
        return State(car=Draws(seed, "car").choice(DOORS))

    def turn(self, state: State) -> Turn | None:
        return Turn(round=len(state.picks), waiting=(0,)) if len(state.picks) < 2 else None

    def view(self, state: State, seat: int | None) -> View:
        return View(state.picks, state.opened, None if self.turn(state) else state.car)

    def moves(self, view: View) -> list[str]:
        return [door for door in DOORS if door != view.opened]

    def bot_move(self, view: View, draws: Draws) -> str:
        return draws.choice([door for door in self.moves(view) if door not in view.picks])

    def after(self, state: State, seat: int, move: str, seed: str) -> State:
        goats = [door for door in DOORS if door not in (state.car, move)]
        opened = state.opened or Draws(seed, "host").choice(goats)
        return replace(state, picks=(*state.picks, move), opened=opened)

    def outcomes(self, state: State) -> tuple[Outcome, ...]:
        return (Outcome.WIN if state.picks[-1] == state.car else Outcome.LOSS,)
