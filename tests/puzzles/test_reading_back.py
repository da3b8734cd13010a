"""What is said back reads as the same plan, and everyday English is never misread."""

import json
import random
from itertools import product
from pathlib import Path

import pytest

from puzzles import PuzzleError
from puzzles.hats.catalogue.ladder import find_rung
from puzzles.hats.model.rules import PASS
from puzzles.hats.plans.compiler import compile_plan
from puzzles.hats.plans.grading import answers_on
from puzzles.hats.text.validating import read
from tests.puzzles import random_rules

CASES = json.loads((Path(__file__).parents[1] / "reference/plans.json").read_text("utf-8"))
PUZZLES = [
    "seats: 2\nhats: 2",
    "seats: 5\nhats: 3\nsees: ring\npass: yes",
    "seats: 100\nhats: red, blue\nsees: line\nanswers: in turn\npass: yes",
    "seats: 3\nhats: 1, 2, 7\nanswers: in turn\n1 is told sum(hats)",
    "seats: 4\nhats: 0..3\nsees: line\nanswers: in turn",
    "seats: 4\nhats: no, that, a, Müll, twice, plus, my, s\nanswers: in turn\npass: yes",
    "seats: 3\nhats: it, call, equal, both, answer, less, are, just\nanswers: in turn",
]


@pytest.mark.parametrize("puzzle", [*PUZZLES, "levine-3"])
@pytest.mark.slow
def test_a_plan_said_back_and_read_again_is_the_same_plan(puzzle):
    rules = (
        read(f"{puzzle}\nscore: right") if puzzle in PUZZLES else find_rung(puzzle).problem
    ).rules
    rng = random.Random(puzzle)
    for _ in range(40):
        plan = random_rules.plan(rules, rng)
        assert random_rules.read_back(plan, rules) == random_rules.meaning(plan, rules)


def answers_of(case):
    """Returns None for a plan that is refused."""
    rules = read(case["puzzle"]).rules
    try:
        program = compile_plan(case["plan"], rules)
    except PuzzleError:
        return None
    listed = case["puzzle"].partition("hats: ")[2].partition("\n")[0].split(", ")
    hats = [int(hat) if rules.numbered else rules.by_name[hat] for hat in listed]
    digits = {PASS: "-"} | {hat: str(place) for place, hat in enumerate(hats)}
    deals = product(hats, repeat=rules.seats)
    return " ".join("".join(map(digits.get, answers_on(program, rules, deal))) for deal in deals)


def test_a_model_written_plan_is_read_exactly_or_refused():
    understood = [(case, answers) for case in CASES if (answers := answers_of(case))]
    assert [case["plan"] for case, answers in understood if answers != case["answers"]] == []
    assert len(understood) >= 6
