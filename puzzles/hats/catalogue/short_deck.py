"""The generated puzzle of version 0.1.0, which stored contests still hold."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from puzzles.hats.model.outline import Expression, Outline
from puzzles.hats.model.rules import Deal, Rules, Sight
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text.validating import Puzzle, validated
from puzzles.language import N_


@dataclass(frozen=True)
class Family:
    seats: int
    colours: int
    deals: int
    at_least: int
    may_pass: bool
    random_sight: bool


@dataclass(frozen=True)
class FreshPuzzle:
    family: Family
    sees: Sight
    deck: tuple[Deal, ...]
    best: Fraction = Fraction()
    model: str = ""

    @cached_property
    def puzzle(self) -> Puzzle:
        family = self.family
        goal = f"right >= {family.at_least}" + " and wrong == 0" * family.may_pass
        outline = Outline(
            family.seats,
            "deals",
            tuple(range(family.colours)),
            deals=self.deck,
            shape="nobody",
            sights=tuple(enumerate(self.sees)),
            may_pass=family.may_pass,
            goal=Expression(goal),
        )
        return validated(outline)

    @property
    def rules(self) -> Rules:
        return self.puzzle.rules

    @property
    def problem(self) -> Problem:
        story = N_(
            "One card is drawn at random from the deck below, and says who wears which hat. "
            "So the hats that you see are a clue to your own."
        )
        return Problem(
            N_("The short deck"), story, self.puzzle, "mean", self.best, True, self.model
        )
