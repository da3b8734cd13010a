"""Asks about hats and the island."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from math import comb
from typing import Literal, Self

from puzzles import custom
from puzzles.chance import Draws
from puzzles.hats.games.team import HatSettings
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import Situation
from puzzles.island.riddles import EYES
from puzzles.island.story import Claim, Clue
from puzzles.island.timeline import solve
from puzzles.questions.question import Chance, Question

LAST_NIGHT = 8
LINE = HatSettings("shout", seats=6, colours=4)


@dataclass(frozen=True)
class AtLeast(Chance):
    """All that is known is that at least so many hats are white. This asks how often more are."""

    seats: int
    known: int
    asked: int
    kind: Literal["least"] = "least"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        seats = 3 + draws.below(8)
        known = 1 + draws.below(seats - 1)
        return cls(seats, known, min(seats, known + 1 + draws.below(2)))

    def deals_with(self, white: int) -> int:
        """Counts the deals that have at least so many white hats."""
        return sum(comb(self.seats, count) for count in range(white, self.seats + 1))

    def work_out(self) -> Fraction:
        return Fraction(self.deals_with(self.asked), self.deals_with(self.known))

    @property
    def hunches(self) -> set[str]:
        """People set the known hats aside, and toss for the rest, or else ignore them."""
        rest = AtLeast(self.seats - self.known, 0, self.asked - self.known)
        return {rest.answer, AtLeast(self.seats, 0, self.asked).answer}


@dataclass(frozen=True)
class Show(Chance):
    """This asks how often the game show is won, if whoever sees so many of a colour guesses."""

    seats: int
    many: int
    says_it: bool
    """They say that colour, and not the other."""
    kind: Literal["show"] = "show"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        seats = 3 + draws.below(8)
        return cls(seats, draws.choice(range((seats + 1) // 2, seats)), bool(draws.below(2)))

    @cache  # noqa: B019 (there are only 48 of these)
    def work_out(self) -> Fraction:
        black, white = ("black", "white")[:: 1 if self.says_it else -1]
        plan = f"if count(seen, black) >= {self.many} then {black} else "
        plan += f"if count(seen, white) >= {self.many} then {white} else pass"
        rules = f"seats: {self.seats}\nhats: 2\npass: yes\nwin: right >= 1 and wrong == 0"
        return custom.grade(plan, rules).mean


@dataclass(frozen=True)
class BestPlan(Chance):
    """This asks how often the best plan wins a puzzle, where that is proved."""

    text: str
    score: Fraction
    kind: Literal["best"] = "best"

    def work_out(self) -> Fraction:
        return self.score


@dataclass(frozen=True)
class Sail(Question):
    """This asks on which night one colour leaves an island."""

    eyes: tuple[int, ...]
    clue: Clue
    colour: int
    kind: Literal["sail"] = "sail"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        eyes = (1 + draws.below(9), 1 + draws.below(9))
        claims = [Claim.AT_LEAST, Claim.AT_MOST, Claim.NOT_EXACTLY, Claim.MORE, Claim.NOT_ALL]
        claim, colour = draws.choice([*claims, Claim.MORE, Claim.NOT_EXACTLY]), draws.below(2)
        number = 1 - colour if claim is Claim.MORE else 1 + draws.below(sum(eyes) - 1)
        return cls(eyes, Clue(claim, colour, number), draws.below(2))

    @property
    def counts(self) -> dict[str, int]:
        return dict(zip(EYES, self.eyes, strict=False))

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(str(night) for night in range(1, LAST_NIGHT + 1))

    @cached_property
    def answer(self) -> str:
        return str(solve(self.counts, self.clue.written(EYES))[EYES[self.colour]])

    @property
    def hunches(self) -> set[str]:
        return {str(self.eyes[self.colour])}

    @property
    def is_clear(self) -> bool:
        return bool(self.clue.holds(self.eyes)) and self.answer in self.options


@dataclass(frozen=True)
class Shout(Question):
    """This asks what one seat of a line should call. Only the daily's rules 1 and 2 have it."""

    hats: tuple[int, ...]
    seat: int
    kind: Literal["shout"] = "shout"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        assert LINE.seats is not None
        return cls(LINE.puzzle(LINE.seats).rules.deal(draws), 2 + draws.below(2))

    @property
    def options(self) -> tuple[str, ...]:
        return COLOURS[: LINE.colours]

    @property
    def calls(self) -> list[int]:
        puzzle = LINE.puzzle(len(self.hats))
        return puzzle.rules.play(puzzle.follow, self.hats)

    @property
    def situation(self) -> Situation:
        return LINE.puzzle(len(self.hats)).rules.situation(self.seat, self.hats, self.calls)

    @property
    def answer(self) -> str:
        return COLOURS[self.calls[self.seat]]
