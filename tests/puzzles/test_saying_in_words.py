"""A plan that was made without typing can be shown in any language."""

import random

import pytest

from bot.features.puzzles.shelf import classics
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.plans.saying import in_words
from puzzles.hats.plans.wording import as_typed
from puzzles.hats.text.validating import read
from tests.puzzles import random_rules

IN_TURN = rungs()["supply-3-2"].problem.rules


def test_every_plan_of_rules_has_words_for_each_of_them():
    chance = random.Random(1)
    own = [read(each.rules).rules for each in classics().values() if not each.is_for_logicians]
    for rules in [*own, *(rung.problem.rules for rung in rungs().values())]:
        plan = random_rules.plan(rules, chance)
        assert len(in_words(as_typed(plan, rules), rules)) == len(plan)


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        (
            "seat 2: black -> if said[1] is pass then white",
            "Seat 2: If the one hat I see is black and what seat 1 said is pass, say white.",
        ),
        (
            "seat 3: if told[2] is 1 and told is 0 then pass",
            "Seat 3: If clue 2 is 1 and what I am told is 0, pass.",
        ),
    ],
)
def test_a_test_of_what_was_heard_or_told_is_said(plan, said):
    assert in_words(plan, IN_TURN) == [said]


@pytest.mark.parametrize(
    "plan",
    [
        "white\nmax(seen)",
        "seat 3: if said[1] is not pass then black",
        "seat 3: if said[1] is pass or said[2] is pass then black",
        "seat 3: if said[1] is pass then black else white",
        "((",
    ],
)
def test_a_formula_has_no_words(plan):
    assert in_words(plan, IN_TURN) is None
