"""A hat game is five things: its deals, who sees whom, who hears whom, its answers, its score."""

import operator
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzles.chance import Draws
from puzzles.errors import PuzzleError
from puzzles.hats.model.colours import COLOURS, hat_word
from puzzles.hats.model.deck import Deck
from puzzles.language import _

PASS = -1

Points = int | Fraction
Deal = tuple[int, ...]
Sight = tuple[tuple[int, ...], ...]
"""Each seat has the seats whose hats it sees."""


def in_a_line(seats: int) -> Sight:
    return tuple(tuple(range(seat + 1, seats)) for seat in range(seats))


def in_a_room(seats: int) -> Sight:
    return tuple(tuple(other for other in range(seats) if other != seat) for seat in range(seats))


def in_a_ring(seats: int, reach: int = 1) -> Sight:
    """Each seat sees so many on each side."""
    steps = [*range(-reach, 0), *range(1, reach + 1)]
    return tuple(tuple(sorted({(seat + step) % seats for step in steps})) for seat in range(seats))


@dataclass(frozen=True)
class Formula:
    """A formula gives a score that is none of the usual kinds."""

    text: str
    is_win: bool
    """The formula scores only 1 or 0."""
    table: tuple[tuple[int, ...], ...]
    """The table holds the score's numerator, by the number right and then the number wrong."""
    denominator: int = 1


@dataclass(frozen=True)
class Score:
    """By default, each right answer scores a point."""

    at_least: int | None = None
    """If this is set, a deal scores one point when so many are right."""
    none_wrong: bool = False
    levels: int = 0
    """Each hat is a stack of so many, as bits. A right answer is a level whose bit is 1."""
    formula: Formula | None = None

    @property
    def is_win(self) -> bool:
        return self.formula.is_win if self.formula else self.at_least is not None

    def is_right(self, hat: int, answer: int) -> bool:
        return answer != PASS and bool(hat >> answer & 1) if self.levels else hat == answer

    @property
    def denominator(self) -> int:
        return self.formula.denominator if self.formula else 1

    def of(self, hats: Deal, answers: Sequence[int]) -> Points:
        right = sum(map(self.is_right, hats, answers))
        return self.points(right, len(hats) - right - answers.count(PASS))

    def points(self, right: int, wrong: int) -> Points:
        return self.in_points(self.for_count(right, wrong))

    def in_points(self, numerator: int) -> Points:
        whole, rest = divmod(numerator, self.denominator)
        return Fraction(numerator, self.denominator) if rest else whole

    def for_count(self, right: int, wrong: int) -> int:
        """Returns the score's numerator, so that grader and solver can count in whole numbers."""
        if self.formula:
            return self.formula.table[right][wrong]
        if self.none_wrong and wrong:
            return 0
        return right if self.at_least is None else int(right >= self.at_least)


@dataclass(frozen=True)
class Situation:
    """A situation is all that one seat knows of a deal when it answers."""

    seat: int
    seen: Mapping[int, int]
    heard: Sequence[int]
    told: Sequence[int] = ()


@dataclass(frozen=True)
class Rules:
    colours: int
    """There are so many different hats."""
    sees: Sight
    score: Score
    hears: bool = False
    """Seats answer in turn, and each hears those before it. Otherwise they answer at once."""
    may_pass: bool = False
    may_repeat: bool = True
    deck: Deck | None = None
    """With no deck, each hat is dealt fairly and by itself."""
    values: tuple[int, ...] = ()
    """The hats are listed here if they are not 0, 1, 2 and so on."""
    numbered: bool = False
    """The hats bear numbers, and not names."""
    names: tuple[str, ...] = ()
    """Names are those of hats 0, 1 and so on. With none, hats are numbers or in `COLOURS`."""

    @property
    def seats(self) -> int:
        return len(self.sees)

    @property
    def hats(self) -> tuple[int, ...]:
        return self.values or tuple(range(self.colours))

    @property
    def answers(self) -> tuple[int, ...]:
        guesses = range(self.score.levels) if self.score.levels else self.hats
        return (*guesses, *[PASS] * self.may_pass)

    @property
    def counts(self) -> list[tuple[int, int]]:
        """Lists each number right, with each number wrong that can go with it."""
        return counts_of(self.seats, may_pass=self.may_pass)

    def word(self, answer: int) -> str:
        """Spells a hat or an answer, as in a plan or a move."""
        numbered = self.numbered or bool(self.score.levels)
        return "pass" if answer == PASS else hat_word(answer, self.names, numbered=numbered)

    @property
    def by_name(self) -> dict[str, int]:
        """Returns each hat's number, by its name in small letters."""
        return {} if self.numbered else {self.word(hat).lower(): hat for hat in self.hats}

    @property
    def has_colours(self) -> bool:
        """Tells whether every hat is one of the usual colours, and so has a letter."""
        return not self.numbered and {*self.names} <= {*COLOURS}

    def possible(self, deal: Sequence[int]) -> Deal:
        """Returns a caller's deal, and refuses one that is no deal of this game."""
        try:
            hats = tuple(map(operator.index, deal))
        except TypeError:
            raise PuzzleError(_("A deal is a list of whole numbers, such as [0, 1, 1].")) from None
        is_worn = len(hats) == self.seats and {*hats} <= {*self.hats}
        if not is_worn or (self.deck and self.deck.place_of(hats) is None):
            raise PuzzleError(_("That deal can't come up in this puzzle."))
        return hats

    def times_told(self, seat: int) -> int:
        return len(self.deck.told.get(seat, ())) if self.deck else 0

    def deal(self, draws: Draws) -> Deal:
        if self.deck is None:
            return tuple(draws.choice(self.hats) for __ in range(self.seats))
        return self.deck.draw(draws)

    def situation(self, seat: int, hats: Deal, answers: Sequence[int | None]) -> Situation:
        heard = tuple(said for said in answers[:seat] if said is not None) if self.hears else ()
        told = self.deck.told_on(hats, seat) if self.deck else ()
        return Situation(seat, {other: hats[other] for other in self.sees[seat]}, heard, told)

    def play(self, plan: "Plan", hats: Deal) -> list[int]:
        """Returns everyone's answers, if all follow a plan."""
        answers: list[int] = []
        for seat in range(self.seats):
            answers.append(plan(self.situation(seat, hats, answers)))
        return answers


def counts_of(seats: int, *, may_pass: bool) -> list[tuple[int, int]]:
    return [
        (right, wrong)
        for right in range(seats + 1)
        for wrong in (range(seats - right + 1) if may_pass else [seats - right])
    ]


Plan = Callable[[Situation], int]
