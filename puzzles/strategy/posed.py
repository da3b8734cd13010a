"""A puzzle as it is stored: its text and its best plan, so that no replay needs the solver."""

from dataclasses import dataclass
from fractions import Fraction

from puzzles.puzzle.validating import Puzzle, read
from puzzles.strategy.problem import Problem

REMEMBERED = 64
MOST_DEALS_REMEMBERED = 50_000

_remembered: dict[str, Puzzle] = {}


@dataclass(frozen=True)
class Posed:
    text: str
    plan: str
    score: Fraction
    """The plan's exact mean."""
    bound: Fraction
    """What no plan can beat."""

    @property
    def puzzle(self) -> Puzzle:
        """A large one takes up to a second each time, so keep that off the event loop."""
        puzzle = _remembered.pop(self.text, None) or read(self.text)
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
