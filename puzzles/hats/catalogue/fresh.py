"""A fresh puzzle from a secret seed: the obvious plan falls short, and a few rules are the best."""

from fractions import Fraction

import numpy as np

from puzzles.chance import Draws
from puzzles.hats.catalogue.families import FAMILIES
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.classics import by_counting
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.hats.plans.problem import Problem
from puzzles.hats.solver import solving
from puzzles.hats.solver.cases import Cases
from puzzles.hats.text import stored
from puzzles.hats.text.comparing import key_of
from puzzles.hats.text.validating import read

LEAST_GAIN = Fraction(1, 8)
"""The best plan must beat the obvious one by this much."""
SECONDS_TO_PROVE = 20
"""No sketch needs nearly so long, so a puzzle never depends on the machine's speed."""


def generate(seed: str) -> Problem:
    draws = Draws(seed, "puzzle")
    family = draws.choice(FAMILIES)
    while True:
        sketch = family.sketch(draws)
        text = "\n".join([f"title: {family.title}", f"story: {family.story}", *sketch.lines])
        puzzle = read(text)
        rules = puzzle.rules
        plan = sketch.plan or by_counting(rules).plan
        score = grade_by_rules(plan, rules).mean
        if score >= obvious_score(rules) + LEAST_GAIN:
            best = solving.solve(rules, SECONDS_TO_PROVE)
            if score == best.bound:
                text = stored.text_of(puzzle.outline)
                return Problem(text, plan, score, best.bound, key=key_of(rules))


def obvious_score(rules: Rules) -> Fraction:
    """The obvious plan has everyone, one seat, or whoever is sure say the likeliest colour."""
    cases = Cases.of(rules)
    assert cases is not None
    guesses, sure = [], []
    for seat, views in enumerate(cases.views):
        weights = cases.weight_by_view(seat, cases.right[seat])
        guesses.append(cases.steps[seat, np.arange(len(views)), weights.argmax(axis=1)[views]])
        sure.append((np.count_nonzero(weights, axis=1) == 1)[views])
    everyone = range(rules.seats)
    teams = [[*everyone], *([[], *([seat] for seat in everyone)] if rules.may_pass else [])]
    steps = (sum(guesses[s] * (sure[s] | (s in team)) for s in everyone) for team in teams)
    return max(Fraction(int(cases.scores[s] @ cases.deck.weights), cases.total) for s in steps)
