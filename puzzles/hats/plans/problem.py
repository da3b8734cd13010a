"""A puzzle to write a plan for, and a plan's grade on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from puzzles.hats.model.colours import LETTERS
from puzzles.hats.model.rules import Deal, Points, Rules
from puzzles.hats.text.validating import Puzzle


@dataclass(frozen=True)
class Grade:
    mean: Fraction
    worst: Points
    worst_deal: Deal
    """The first deal on which the plan does worst."""
    worst_answers: tuple[int, ...]
    exact: bool
    """If not, these come from a sample of the deals, which can refute a plan but not prove it."""


@dataclass(frozen=True)
class Problem:
    title: str
    story: str
    """It and the title are English, and are translated where they are shown."""
    puzzle: Puzzle
    ranked_by: Literal["mean", "worst"]
    best: Fraction
    proven: bool
    """Whether `best` is the optimum, or only the best known."""
    model: str | None
    """Our best plan. Where `best` is proven, it scores that."""

    @property
    def rules(self) -> Rules:
        return self.puzzle.rules

    def merit(self, mean: Fraction, worst: Points) -> tuple[Fraction, Fraction]:
        """Higher is better: the ranked score, and then the mean."""
        return (Fraction(worst) if self.ranked_by == "worst" else mean), mean

    def is_met_by(self, grade: Grade) -> bool:
        return grade.exact and self.merit(grade.mean, grade.worst)[0] >= self.best


def spelled(rules: Rules, hats: Iterable[int]) -> str:
    """Hats as letters. A stack is written from level 0."""
    if levels := rules.score.levels:
        return " ".join("".join("WB"[hat >> level & 1] for level in range(levels)) for hat in hats)
    return " ".join(str(hat) if rules.numbered else LETTERS[hat] for hat in hats)


def as_cards(rules: Rules, deals: Iterable[Iterable[int]]) -> str:
    """Deals of a deck in a row, each in code type."""
    gap = "\N{NO-BREAK SPACE}" if rules.numbered else ""
    return " ".join(f"`{spelled(rules, deal).replace(' ', gap)}`" for deal in deals)
