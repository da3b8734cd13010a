"""Writes the solver's tables as a plan in the strategy language."""

from collections import Counter, defaultdict

import numpy as np

from puzzles.hats.model.rules import PASS
from puzzles.hats.solver.cases import Cases, Tables


def written(cases: Cases, tables: Tables) -> str:
    """Only situations that arise get a line, and seats with the same lines share them."""
    seats_by_lines = defaultdict(list)
    situations, said = cases.play(tables)
    answers = np.array(cases.rules.answers)[said]
    for seat in range(cases.rules.seats):
        deals = np.unique(situations[seat], return_index=True)[1].tolist()
        [(usual, __)] = Counter(answers[seat, deals].tolist()).most_common(1)
        if cases.rules.may_pass and cases.rules.hears:
            # People may stray from the plan, and then a seat hears what no line foresaw.
            usual = PASS
        lines = [
            _line(cases, seat, deal, answers[:, deal].tolist())
            for deal in deals
            if answers[seat, deal] != usual
        ]
        rest = cases.rules.word(usual)
        seats_by_lines[*lines, f"otherwise {rest}" if lines else rest].append(seat + 1)
    if len(seats_by_lines) == 1:
        return "\n".join(*seats_by_lines)
    return "\n".join(
        f"seat{'s' * (len(seats) > 1)} {', '.join(map(str, seats))}: {line}"
        for lines, seats in seats_by_lines.items()
        for line in lines
    )


def _line(cases: Cases, seat: int, deal: int, answers: list[int]) -> str:
    rules, deck = cases.rules, cases.deck
    seen, told = deck.hats[[*rules.sees[seat]], deal].tolist(), deck.told.get(seat, ())
    tests = [
        f"said[{n}] is {rules.word(a)}" for n, a in enumerate(answers[:seat], 1) if rules.hears
    ]
    tests += [
        f"told{f'[{n}]' * (len(told) > 1)} is {column[deal]}" for n, column in enumerate(told, 1)
    ]
    row = f"{' '.join(rules.word(hat) for hat in seen)} -> " if seen else ""
    if cases.by_counts and len(seen) > 1:
        row = ""
        tests[:0] = [
            f"count(seen, {rules.word(hat)}) is {seen.count(hat)}" for hat in rules.hats[1:]
        ]
    answer = rules.word(answers[seat])
    return f"{row}if {' and '.join(tests)} then {answer}" if tests else row + answer
