import doctest
import re
from pathlib import Path

import pytest

from puzzles.strategy import grade, ladder

DOCS = Path(__file__).parents[1] / "docs"


def test_the_librarys_examples_run():
    results = doctest.testfile(str(DOCS / "library.md"), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize(
    ("page", "puzzles"),
    [
        (DOCS / "strategies.md", ["ebert-3"]),
        (
            DOCS.parent / "bot/screens/strategy/guide.md",
            ["ebert-3", "line-pass-5", "pair", "ebert-3"],
        ),
    ],
)
def test_example_plans_are_lawful_and_give_no_solution_away(page, puzzles):
    plans = re.findall(r"```\w*\n(.+?)```", page.read_text("utf-8"), re.DOTALL)
    for plan, puzzle in zip(plans, puzzles, strict=True):
        assert not ladder.rung(puzzle).challenge.is_met_by(grade(plan, puzzle))
