"""The grader keeps to its limits, however many colours there are."""

import gc
import tracemalloc
from fractions import Fraction

import pytest

from puzzles import custom
from puzzles.hats.formulas import diagram
from puzzles.hats.plans import grading
from puzzles.hats.plans.compiler import compile_plan
from puzzles.hats.plans.grading import on_diagram
from puzzles.hats.text.validating import read


def compiled(hats, plan):
    rules = read(f"seats: 30\nhats: {hats}\nscore: right").rules
    return compile_plan(plan, rules), rules


@pytest.mark.parametrize(
    ("hats", "plan"),
    [("2", "sum(seen) / 3 % 2"), ("1..100", "max(seen)"), ("1..1000", "sum(seen) % k + 1")],
)
def test_it_keeps_to_its_memory_and_gives_it_back(monkeypatch, hats, plan):
    monkeypatch.setattr(diagram, "MOST_BYTES", most := 4 * 2**20)
    program, rules = compiled(hats, plan)
    gc.disable()
    tracemalloc.start()
    try:
        with pytest.raises(diagram.OutgrownError):
            on_diagram(program, rules)
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert most / 2 < peak < most * 1.1
    assert kept < most / 5


def test_its_work_counts_the_colours(monkeypatch):
    monkeypatch.setattr(diagram, "MOST_WORK", 100_000)
    assert on_diagram(*compiled("1..2", "k")).mean == 15
    with pytest.raises(diagram.OutgrownError):
        on_diagram(*compiled("1..1000", "k"))


@pytest.mark.parametrize("hats", ["hats: 3", "odds: 2 black, 1 white, 1 red"])
def test_a_batch_that_is_run_in_parts_gives_the_same_grade(monkeypatch, hats):
    rules = read(f"seats: 5\n{hats}\nscore: right").rules
    whole = grading.grade_by_rules("max(seen)", rules)
    monkeypatch.setattr(grading, "BYTES_AT_ONCE", 500)
    assert grading.grade_by_rules("max(seen)", rules) == whole


def test_a_count_against_a_small_number_is_exact_for_a_hundred_seats():
    """Only a lone black hat is named without a mistake beside it."""
    show = "seats: 100\nhats: 2\npass: yes\nwin: right >= 1 and wrong == 0"
    found = custom.grade("If I see no black, say black. Otherwise pass.", show)
    assert (found.mean, found.exact) == (Fraction(100, 2**100), True)
