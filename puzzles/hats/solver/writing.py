"""Writes what each seat says on each deal as a plan."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from puzzles.hats.formulas.graph import LARGEST
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.model.deck import Numbers, group
from puzzles.hats.model.rules import PASS
from puzzles.hats.plans.grading import BATCH_OVERHEAD, MOST_WORK
from puzzles.hats.solver.cases import MOST_SITUATIONS, Cases

MOST_ROWS, MOST_LISTED = 6000, 20_000
"""The grader takes a plan of so many rows, or with so many views in its lists."""
STEPS_FOR_A_CASE, MOST_IN_A_LINE = 4, 500


def can_be_written(cases: Cases) -> bool:
    """Tells whether a search is worth starting. A seat's usual answer takes up no room."""
    situations = sum(min(size, len(cases.deck)) for size in cases.sizes)
    most = 1.25 * MOST_LISTED if _can_be_listed(cases) else MOST_ROWS
    return situations <= most and sum(cases.sizes) <= MOST_SITUATIONS


def written(cases: Cases, answers: Numbers, most_rows: int = MOST_ROWS) -> str | None:
    """Writes rows or, beyond `most_rows`, lists. Returns None if the grader would take neither.

    Only situations that arise are named, and seats with the same lines share them.
    """
    rules, usuals, others = cases.rules, [], []
    for seat, said in enumerate(answers):
        situations = group([cases.views[seat], *answers[: seat * rules.hears]], len(said))
        deals = np.unique(situations, return_index=True)[1]
        [(usual, __)] = Counter(said[deals].tolist()).most_common(1)
        # People may stray from the plan, and then a seat hears what no line foresaw.
        usuals.append(PASS if rules.may_pass and rules.hears else usual)
        others.append(deals[said[deals] != usuals[-1]])
    size = sum(map(len, others))
    is_listed = (size > most_rows or cases.is_part) and _can_be_listed(cases)
    work = size * STEPS_FOR_A_CASE * (len(cases.deck) + BATCH_OVERHEAD)
    if size > (MOST_LISTED if is_listed else MOST_ROWS) or work > MOST_WORK:
        return None
    seats_by_lines = defaultdict(list)
    for seat, (usual, deals) in enumerate(zip(usuals, others, strict=True)):
        lines = [*(_lists if is_listed else _rows)(cases, seat, deals, answers)]
        rest = rules.word(usual)
        seats_by_lines[*lines, f"otherwise {rest}" if lines else rest].append(seat + 1)
    is_shared = len(seats_by_lines) == 1 and not cases.is_part
    plan = [
        line if is_shared else f"seat{'s' * (len(seats) > 1)} {', '.join(map(str, seats))}: {line}"
        for lines, seats in seats_by_lines.items()
        for line in lines
    ]
    if cases.is_part:
        plan.insert(0, f"let playing = [hat[i] for i in others where i <= {rules.seats}]")
    if is_listed:
        plan.insert(
            0, f"# A number stands for the hats in sight, as digits in base {_base(cases)}."
        )
    return text if len(text := "\n".join(plan)) <= LONGEST_TABLE else None


def _can_be_listed(cases: Cases) -> bool:
    rules = cases.rules
    is_plain = not (rules.hears or cases.deck.told or cases.by_counts)
    return is_plain and _base(cases) ** max(map(len, rules.sees)) <= LARGEST


def _base(cases: Cases) -> int:
    return max(cases.rules.hats) + 1


def _in_sight(cases: Cases) -> str:
    return "playing" if cases.is_part else "seen"


def _lists(cases: Cases, seat: int, deals: Numbers, answers: Numbers) -> Iterator[str]:
    seen, said = cases.deck.hats[[*cases.rules.sees[seat]]][:, deals], answers[seat, deals]
    numbers = _base(cases) ** np.arange(len(seen))[::-1] @ seen
    for answer in np.unique(said).tolist():
        views = sorted(numbers[said == answer].tolist())
        for first in range(0, len(views), MOST_IN_A_LINE):
            some = views[first : first + MOST_IN_A_LINE]
            yield f"if number({_in_sight(cases)}) in {some} then {cases.rules.word(answer)}"


def _rows(cases: Cases, seat: int, deals: Numbers, answers: Numbers) -> Iterator[str]:
    rules, told = cases.rules, cases.deck.told.get(seat, ())
    for deal in deals.tolist():
        seen = cases.deck.hats[[*rules.sees[seat]], deal].tolist()
        *heard, answer = map(rules.word, answers[: seat + 1, deal].tolist())
        tests = [f"said[{n}] is {word}" for n, word in enumerate(heard, 1) if rules.hears]
        tests += [
            f"told{f'[{n}]' * (len(told) > 1)} is {values[deal]}"
            for n, values in enumerate(told, 1)
        ]
        row = f"{' '.join(map(rules.word, seen))} -> " if seen else ""
        if cases.is_part and not cases.by_counts:
            row = ""
            tests = [f"playing[{n}] is {rules.word(hat)}" for n, hat in enumerate(seen, 1)]
        elif cases.by_counts and (len(seen) > 1 or cases.is_part):
            row = ""
            tests[:0] = [
                f"count({_in_sight(cases)}, {rules.word(hat)}) is {seen.count(hat)}"
                for hat in rules.hats[1:]
            ]
        yield f"{row}if {' and '.join(tests)} then {answer}" if tests else row + answer
