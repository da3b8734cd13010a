"""A puzzle with its best known plan, and a plan's grade on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal, Self

from puzzles.hats.model.colours import COLOURS, LETTERS
from puzzles.hats.model.rules import Deal, Plan, Points, Rules
from puzzles.hats.plans.following import following
from puzzles.hats.text import stored
from puzzles.hats.text.validating import Puzzle
from puzzles.language import N_

UNTITLED = N_("A player's puzzle")


@dataclass(frozen=True)
class Grade:
    mean: Fraction
    worst: Points
    worst_deal: Deal
    """The plan does worst on this deal, which is the first such unless a sample found it."""
    worst_answers: tuple[int, ...]
    exact: bool
    """A grade that is not exact comes from a sample, which can refute a plan but not prove it."""
    size: int = field(compare=False)
    """This counts the parts of the plan's strict form."""


@dataclass(frozen=True)
class Problem:
    """A puzzle is stored with its best known plan, so that no replay needs the solver."""

    text: str
    """The text is in strict form. A title and story in it are Oddhat's, and get translated."""
    plan: str
    """People read this plan. It is empty where there is none, or it is a secret."""
    score: Fraction
    """This is the best known score."""
    bound: Fraction
    """No plan can beat this."""
    strict_plan: str = ""
    """Bots follow this. Version 0.2.0 stored none."""
    key: str = ""
    """The key is the same for any copy of the puzzle. Version 0.2.0 stored none."""
    ranked_by: Literal["mean", "worst"] = "mean"

    @property
    def puzzle(self) -> Puzzle:
        return stored.read(self.text)

    @property
    def rules(self) -> Rules:
        """A large puzzle's rules take up to a second, so keep that off the event loop."""
        return self.puzzle.rules

    @property
    def title(self) -> str:
        return self.puzzle.outline.title or UNTITLED

    @property
    def story(self) -> str:
        return self.puzzle.outline.story

    @property
    def is_proved(self) -> bool:
        return self.score == self.bound

    @property
    def full_score(self) -> int:
        """A formula's score is not a share of anything, so it is left as it is."""
        score = self.rules.score
        return 1 if score.is_win or score.formula else self.rules.seats

    @property
    def share(self) -> Fraction:
        """A share is of the deals won or, where each answer scores, of the answers."""
        return self.score / self.full_score

    @property
    def follow(self) -> Plan:
        return _following(self.strict_plan, self.text)

    def as_posed(self, title: str, story: str) -> Self:
        """Returns the puzzle without its plan, to be shown to those who write their own."""
        outline = replace(self.puzzle.outline, title=title, story=story)
        return replace(self, text=stored.text_of(outline), plan="", strict_plan="")

    def merit(self, mean: Fraction, worst: Points) -> tuple[Fraction, Fraction]:
        """Higher is better: the ranked score, and then the mean."""
        return (Fraction(worst) if self.ranked_by == "worst" else mean), mean

    def is_met_by(self, grade: Grade) -> bool:
        return grade.exact and self.merit(grade.mean, grade.worst)[0] >= self.score


@lru_cache(maxsize=16)
def _following(strict_plan: str, text: str) -> Plan:
    return following(strict_plan, stored.read(text).rules)


def spelled(rules: Rules, hats: Iterable[int]) -> str:
    """Spells hats as letters, where all have one. A stack is written from level 0."""
    if levels := rules.score.levels:
        return " ".join("".join("WB"[hat >> level & 1] for level in range(levels)) for hat in hats)
    words = map(rules.word, hats)
    return " ".join(LETTERS[COLOURS.index(word)] if rules.has_colours else word for word in words)


def as_cards(rules: Rules, deals: Iterable[Iterable[int]]) -> str:
    """Writes some deals of a deck in a row, each in code type."""
    gap = "" if rules.has_colours else "\N{NO-BREAK SPACE}"
    return " ".join(f"`{spelled(rules, deal).replace(' ', gap)}`" for deal in deals)
