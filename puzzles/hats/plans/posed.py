"""A puzzle as it is stored: its text and its best plan, so that no replay needs the solver."""

from dataclasses import dataclass
from fractions import Fraction

from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored
from puzzles.hats.text.validating import Puzzle

REMEMBERED = 64
MOST_DEALS_REMEMBERED = 50_000

_remembered: dict[str, Puzzle] = {}


@dataclass(frozen=True)
class Posed:
    text: str
    """Its rules, in the strict form."""
    plan: str
    """Its best plan, for people to read."""
    score: Fraction
    """The plan's exact mean."""
    bound: Fraction
    """What no plan can beat."""
    strict_plan: str = ""
    """What bots follow. Version 0.2.0 stored none."""
    key: str = ""
    """It is the same for any copy of the puzzle. Version 0.2.0 stored none."""

    @property
    def puzzle(self) -> Puzzle:
        """A large one takes up to a second each time, so keep that off the event loop."""
        puzzle = _remembered.pop(self.text, None) or stored.read(self.text)
        if len(puzzle.rules.deck or ()) <= MOST_DEALS_REMEMBERED:
            _remembered[self.text] = puzzle
        for oldest in [*_remembered][:-REMEMBERED]:
            _remembered.pop(oldest, None)
        return puzzle

    @property
    def problem(self) -> Problem:
        puzzle, is_proved = self.puzzle, self.score == self.bound
        outline = puzzle.outline
        return Problem(
            outline.title, outline.story, puzzle, "mean", self.score, is_proved, self.plan
        )
