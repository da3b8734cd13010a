"""The six live hat games: the rules of each, its best plan, and what that achieves."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Literal

from puzzles.game import Seating
from puzzles.hats.games import plans
from puzzles.hats.model.colours import COLOURS, MOST_SEATS
from puzzles.hats.model.rules import Deal, Plan, Rules
from puzzles.hats.text.validating import Puzzle, read

Mode = Literal["shout", "whisper", "pass", "rainbow", "together", "majority"]

SEATINGS: dict[Mode, Seating] = {
    "shout": Seating(range(2, MOST_SEATS + 1), alone=5),
    "whisper": Seating(range(2, MOST_SEATS + 1), alone=5),
    "pass": Seating([3, 4, 5, 6, 7, 15], alone=3),
    "rainbow": Seating(range(2, len(COLOURS) + 1), alone=3),
    "together": Seating(range(2, MOST_SEATS + 1), alone=4),
    "majority": Seating([3, 5], alone=3),
}


@dataclass(frozen=True, eq=False)
class HatPuzzle:
    puzzle: Puzzle
    plan: Plan
    optimum: Fraction | None
    """The plan's share of the best conceivable score, where a formula gives it."""

    @property
    def rules(self) -> Rules:
        return self.puzzle.rules

    @cached_property
    def best(self) -> Fraction:
        """The share of deals that the plan wins or, where each answer scores, of the answers."""
        return _share_right(self.rules) if self.optimum is None else self.optimum

    @property
    def full_score(self) -> int:
        """A formula's score is not a share of anything, so it is left as it is."""
        score = self.rules.score
        return 1 if score.is_win or score.formula else self.rules.seats


@lru_cache(maxsize=64)
def puzzle_for(mode: Mode, seats: int, colours: int, *, patterned: bool = False) -> HatPuzzle:
    def puzzle(*lines: str, hats: int = colours) -> Puzzle:
        return read("\n".join([f"seats: {seats}", f"hats: {hats}", *lines]))

    match mode:
        case "shout":
            line = puzzle("sees: line", "answers: in turn", "win: right >= n - 1")
            return HatPuzzle(line, plans.shout, Fraction(1))
        case "whisper":
            line = puzzle("sees: line", "cycle: 2, 3" * patterned, "score: right")
            return HatPuzzle(line, plans.likeliest, None if patterned else Fraction(1, colours))
        case "pass":
            listed = plans.GIVEN_UP.get(seats)
            lost = Fraction(len(listed), 2**seats) if listed else Fraction(1, seats + 1)
            room = puzzle("pass: yes", "win: right >= 1 and wrong == 0", hats=2)
            return HatPuzzle(room, plans.dodge, 1 - lost)
        case "rainbow":
            return HatPuzzle(puzzle("win: right >= 1", hats=seats), plans.share_totals, Fraction(1))
        case "together":
            return HatPuzzle(puzzle("win: right == n"), plans.one_total, Fraction(1, colours))
        case "majority":
            needed = seats // 2 + 1
            # Half of all answers are right whatever the plan, and each win uses `needed` of them.
            won = seats * 2 ** (seats - 1) // needed
            room = puzzle(f"win: right >= {needed}", hats=2)
            return HatPuzzle(room, plans.majority, Fraction(won, 2**seats))


def _share_right(rules: Rules) -> Fraction:
    """The share of right answers, when each seat gives the likeliest colour for what it sees."""
    assert rules.deck is not None
    right = 0
    for seat, seen in enumerate(rules.sees):
        by_view: dict[Deal, Counter[int]] = defaultdict(Counter)
        for deal, weight in rules.deck.items():
            by_view[tuple(map(deal.__getitem__, seen))][deal[seat]] += weight
        right += sum(max(weights.values()) for weights in by_view.values())
    return Fraction(right, rules.seats * sum(rules.deck.values()))
