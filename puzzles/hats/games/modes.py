"""The six live hat games: the rules of each, its best plan, and what that achieves."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from puzzles.game import Seating
from puzzles.hats.formulas import strict
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.games import plans
from puzzles.hats.model.colours import COLOURS, MOST_SEATS
from puzzles.hats.plans import classics, reading
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored

Mode = Literal["shout", "whisper", "pass", "rainbow", "together", "majority"]

SEATINGS: dict[Mode, Seating] = {
    "shout": Seating(range(2, MOST_SEATS + 1), alone=5),
    "whisper": Seating(range(2, MOST_SEATS + 1), alone=5),
    "pass": Seating([3, 4, 5, 6, 7, 15], alone=3),
    "rainbow": Seating(range(2, len(COLOURS) + 1), alone=3),
    "together": Seating(range(2, MOST_SEATS + 1), alone=4),
    "majority": Seating([3, 5], alone=3),
}
_SHOUT = "(if me == 1 then sum(seen) else 2 * said[1] - sum(heard) - sum(seen)) % k"
_LINES = {
    "shout": "sees: line\nanswers: in turn\nwin: right >= n - 1",
    "whisper": "sees: line\nscore: right",
    "pass": "pass: yes\nwin: right >= 1 and wrong == 0",
    "rainbow": "win: right >= 1",
    "together": "win: right == n",
    "majority": "win: 2 * right > n",
}


def text_of(mode: Mode, seats: int, colours: int, *, patterned: bool) -> str:
    hats = ", ".join(COLOURS[: {"rainbow": seats, "pass": 2, "majority": 2}.get(mode, colours)])
    return "\n".join(
        [f"seats: {seats}", f"hats: {hats}", *["cycle: 2, 3"] * patterned, _LINES[mode]]
    )


@lru_cache(maxsize=64)
def puzzle_for(mode: Mode, seats: int, colours: int, *, patterned: bool = False) -> Problem:
    """A plan's score is given by a formula where there is one, since grading 100 seats is slow."""
    text = text_of(mode, seats, colours, patterned=patterned)
    rules, score = stored.read(text).rules, None
    match mode:
        case "shout":
            plan, score = _SHOUT, Fraction(1)
        case "whisper" if patterned:
            plan = "\n".join(plans.by_the_pattern(rules))
        case "whisper":
            plan, score = "black", Fraction(seats, colours)
        case "pass":
            is_listed = seats in plans.GIVEN_UP
            plan = "\n".join(plans.dodging(seats)) if is_listed else classics.hamming(rules).plan
        case "rainbow":
            plan, score = "(me - sum(seen)) % k", Fraction(1)
        case "together":
            plan, score = "-sum(seen) % k", Fraction(1, colours)
        case "majority":
            plan = "\n".join(plans.majority(seats))
    score = score or grade_by_rules(plan, rules, LONGEST_TABLE).mean
    return Problem(text, plan, score, score, strict.plan(reading.parse(plan, LONGEST_TABLE, rules)))
