import doctest
import re
from pathlib import Path

import pytest

from bot.panels.plans.screens import guide
from puzzles.hats.catalogue import ladder
from puzzles.strategy import grade
from tests import reference_page

DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize("page", ["library.md", "maths.md"])
def test_the_examples_run(page):
    results = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize(
    ("text", "puzzles"),
    [
        ((DOCS / "strategies.md").read_text("utf-8"), ["ebert-3", "ebert-3"]),
        ("".join(guide.page("pair", 0).parts[:-1]), ["ebert-3", "line-pass-5"]),
        ("".join(guide.page("pair", 1).parts[:-1]), ["ebert-3", "pair"]),
        ("".join(guide.page("pair", 3).parts[:-1]), ["ebert-3", "line-pass-5"]),
    ],
    ids=["manual", "sentences", "formulas", "rows"],
)
def test_example_plans_are_lawful_and_give_no_solution_away(text, puzzles):
    plans = re.findall(r"```\w*\n(.+?)```", text, re.DOTALL)
    for plan, puzzle in zip(plans, puzzles, strict=True):
        assert not ladder.find_rung(puzzle).problem.is_met_by(grade(plan, puzzle))


def test_the_command_reference_is_up_to_date():
    assert reference_page.PAGE.read_text("utf-8") == reference_page.page(), "run `make docs`"


@pytest.mark.parametrize(
    "page", [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name
)
def test_every_link_within_the_manual_leads_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
            ], link
