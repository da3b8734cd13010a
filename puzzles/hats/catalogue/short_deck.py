"""The generated puzzle of version 0.1.0, which stored contests still hold."""

from dataclasses import dataclass
from fractions import Fraction

from puzzles.hats.model.outline import Expression, Outline
from puzzles.hats.model.rules import Deal, Sight
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored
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

    @property
    def problem(self) -> Problem:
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
            title=N_("The short deck"),
            story=N_(
                "One card is drawn at random from the deck below, and says who wears which hat. "
                "So the hats that you see are a clue to your own."
            ),
        )
        return Problem(stored.text_of(outline), self.model, self.best, self.best)
