"""Times the grader, from a plan's text to its grade, against a Python loop over a lambda."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import product

from benchmarks.timing import Row, best_times, peak_megabytes
from puzzles.hats.catalogue import ladder
from puzzles.hats.model.rules import Rules, Score, in_a_line
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.strategy import grade

PARITY = "(sum(seen) + sum(heard)) % 2"


def rows() -> Iterator[Row]:
    twenty = partial(grade_by_rules, PARITY, Rules(2, in_a_line(20), Score(), hears=True))
    assert (twenty().mean, twenty().worst) == (Fraction(39, 2), 19)
    work = f"A line of 20, a million deals, in {peak_megabytes(twenty):.0f} MB"
    [loop] = best_times(partial(_python_loop, 20), rounds=2)
    [ours] = best_times(twenty)
    yield Row(work, "a Python loop", ours, loop, 300)

    for colours in (2, 4):
        rung = ladder.find_rung(f"shout-100x{colours}")
        assert rung.problem.plan
        prove = partial(grade, rung.problem.plan, rung.id)
        assert (prove().worst, prove().exact) == (99, True)
        ours, loop = best_times(prove, partial(_python_loop, 17))
        yield Row(f"100 prisoners proved, {colours} colours", "that loop, for 17", ours, loop, 1)


def _python_loop(seats: int) -> None:
    def plan(seen: Sequence[int], heard: Sequence[int]) -> int:
        return (sum(seen) + sum(heard)) % 2

    total, worst = 0, seats
    for deal in product(range(2), repeat=seats):
        heard: list[int] = []
        right = 0
        for seat, hat in enumerate(deal, 1):
            answer = plan(deal[seat:], heard)
            heard.append(answer)
            right += answer == hat
        total, worst = total + right, min(worst, right)
    assert (Fraction(total, 2**seats), worst) == (seats - Fraction(1, 2), seats - 1)
