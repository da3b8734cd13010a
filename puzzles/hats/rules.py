"""A hat game is five things: its deals, who sees whom, who hears whom, its answers, its score."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzles.chance import Draws

PASS = -1

Deal = tuple[int, ...]
Sight = tuple[tuple[int, ...], ...]
"""For each seat, the seats whose hats it sees."""


def in_a_line(seats: int) -> Sight:
    return tuple(tuple(range(seat + 1, seats)) for seat in range(seats))


def in_a_room(seats: int) -> Sight:
    return tuple(tuple(other for other in range(seats) if other != seat) for seat in range(seats))


@dataclass(frozen=True)
class Score:
    """By default, a point for each right answer."""

    at_least: int | None = None
    """Instead, one point for the deal if so many are right."""
    none_wrong: bool = False
    levels: int = 0
    """Each hat is a stack of so many, as bits. A right answer is a level whose bit is 1."""

    def is_right(self, hat: int, answer: int) -> bool:
        return bool(hat >> answer & 1) if self.levels else hat == answer

    def of(self, hats: Deal, answers: Sequence[int]) -> int:
        right = sum(map(self.is_right, hats, answers))
        if self.none_wrong and right + answers.count(PASS) < len(hats):
            return 0
        return right if self.at_least is None else int(right >= self.at_least)


@dataclass(frozen=True)
class Situation:
    """All that one seat knows of a deal when it answers."""

    seat: int
    seen: Mapping[int, int]
    heard: Sequence[int]


@dataclass(frozen=True)
class Rules:
    colours: int
    sees: Sight
    score: Score
    hears: bool = False
    """Seats answer in turn, and each hears those before it. Otherwise they answer at once."""
    may_pass: bool = False
    may_repeat: bool = True
    deck: Mapping[Deal, int] | None = None
    """The possible deals, with their weights. None deals each hat fairly and by itself."""

    @property
    def seats(self) -> int:
        return len(self.sees)

    @property
    def answers(self) -> tuple[int, ...]:
        return (*range(self.score.levels or self.colours), *[PASS] * self.may_pass)

    def deal(self, draws: Draws) -> Deal:
        if self.deck is None:
            return tuple(draws.below(self.colours) for _ in range(self.seats))
        return list(self.deck)[draws.weighted([*map(Fraction, self.deck.values())])]

    def situation(self, seat: int, hats: Deal, answers: Sequence[int | None]) -> Situation:
        heard = tuple(said for said in answers[:seat] if said is not None) if self.hears else ()
        return Situation(seat, {other: hats[other] for other in self.sees[seat]}, heard)

    def play(self, plan: "Plan", hats: Deal) -> list[int]:
        """Everyone's answers, if all follow a plan."""
        answers: list[int] = []
        for seat in range(self.seats):
            answers.append(plan(self, self.situation(seat, hats, answers)))
        return answers


Plan = Callable[[Rules, Situation], int]
