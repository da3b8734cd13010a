"""Each of the solver's methods by itself, against brute force or the grader."""

import json
import random
from fractions import Fraction
from itertools import islice, product
from pathlib import Path

import numpy as np
import pytest

from puzzles import custom
from puzzles.hats.catalogue import ladder
from puzzles.hats.plans.classics import by_counting, classics
from puzzles.hats.solver import covering, programs, retelling, solving, sure_wins
from puzzles.hats.solver.cases import Cases
from puzzles.hats.solver.symmetry import Orbits, Symmetries
from puzzles.hats.solver.writing import written
from puzzles.hats.text.validating import read
from tests.puzzles.test_custom import by_brute_force, mean_of, random_puzzle

FRONTIER = json.loads((Path(__file__).parents[1] / "reference/frontier.json").read_text())
SHOW = "pass: yes\nwin: right >= 1 and wrong == 0"
GOALS = [
    SHOW,
    "win: right >= 1",
    "win: right >= 2",
    "win: 2 * right > n",
    "score: right * right / 3",
    "pass: yes\nscore: right - 2 * wrong",
]


def score(cases, tables):
    return cases.outcomes(cases.play(tables)[1]).mean(cases.rules)


def plan_of(cases, tables, most_rows=10**6):
    return written(cases, np.array(cases.rules.answers)[cases.play(tables)[1]], most_rows)


def until(text, is_enough):
    """It is stopped by what it has reached, and so needs no clock."""
    rules = read(text).rules
    return solving.solve(rules, 120, is_enough, ladder.known_plans(rules))


@pytest.mark.parametrize("entry", FRONTIER, ids=lambda entry: entry["name"])
@pytest.mark.slow
def test_it_meets_the_frontier_with_a_plan_that_the_grader_takes(entry):
    reach, below = Fraction(entry.get("reach", 0)), Fraction(entry.get("bound_below", 2))
    best = until(entry["text"], lambda score, bound: score >= reach and bound < below)
    grade = custom.grade(best.plan, entry["text"])
    assert reach <= best.score <= best.bound < below
    assert (grade.mean, grade.exact) == (best.score, True)


def test_it_finds_the_record_for_nine_by_itself():
    assert until(f"seats: 9\nhats: 2\n{SHOW}", lambda score, _: score > 7 / 8).score == 225 / 256


def test_every_closed_form_is_what_the_grader_finds():
    checked = set()
    ways = ["", "answers: in turn", "sees: line\nanswers: in turn"]
    hats = ["hats: red, blue", "hats: 3", "hats: 4..7", "hats: 1, 5, 6", "odds: 2 red, 1 blue"]
    for seats, dealt, way, goal in product([2, 3, 4, 7], hats, ways, GOALS[::2]):
        text = f"seats: {seats}\n{dealt}\n{way}\n{goal}"
        rules = read(text).rules
        for classic in filter(lambda each: each.outcomes, classics(rules)):
            grade = custom.grade(classic.plan, text)
            worst = min(rules.score.points(*count) for count in +classic.outcomes)
            assert (grade.mean, grade.worst) == (classic.outcomes.mean(rules), worst), text
            checked.add((classic.idea or "")[:20])
    assert len(checked) == 6


@pytest.mark.parametrize(("hats", "goal"), [*product(["hats: 2", "bag: 4 black, 2 white"], GOALS)])
def test_no_plan_that_counts_alike_beats_the_counting_classic(hats, goal):
    rules = read(f"seats: 4\n{hats}\n{goal}").rules
    scores = (
        mean_of(rules, lambda deal, table=table: [table[sum(deal) - hat] for hat in deal])
        for table in product(rules.answers, repeat=4)
    )
    assert by_counting(rules).outcomes.mean(rules) == max(scores)


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("seats: 50\nhats: 1..50\nwin: right >= 1", 1),
        ("seats: 60\nhats: 1..40\nwin: right >= 3", Fraction(1, 2)),
        ("seats: 90\nhats: 1..500\nsees: line\nanswers: in turn\nwin: right >= n - 1", 1),
    ],
)
def test_large_classics_are_proved_and_graded_exactly(text, best):
    found = custom.best_plan(text, 60)
    grade = custom.grade(f"# A note.\n{found.plan}\n", text)
    assert (found.score, found.bound, grade.mean, grade.exact) == (best, best, best, True)


def random_sure_win(rng):
    seats = rng.choice([2, 3])
    hats = rng.choice(["hats: 2", "hats: 1..3\n1 wears 1..2", "bag: 2 black, 1 white, 1 red"])
    sight = (f"{n} sees {rng.choice([m for m in range(1, seats + 1) if m != n])}" for n in (1, 2))
    told = rng.choice(["", "2 is told hat[1] == hat[2]" * (seats == 2)])
    return "\n".join([f"seats: {seats}", hats, *sight, told, f"win: right >= {rng.choice([1, 2])}"])


def test_sat_finds_a_sure_win_just_where_brute_force_does():
    rng, seen = random.Random(0), set()
    for text in {random_sure_win(rng) for _ in range(50)}:
        cases = Cases.of(read(text).rules)
        *_, found = sure_wins.search(cases, Orbits.none(cases))
        best = by_brute_force(cases.rules)
        assert bool(found) == (best == 1), text
        assert not found or custom.grade(plan_of(cases, found), text).mean == 1
        assert custom.best_plan(text, 60).bound == best, text
        seen.add(bool(found))
    assert seen == {True, False}


@pytest.mark.parametrize(
    "text",
    [
        f"seats: 5\nhats: 2\n{SHOW}",
        f"seats: 4\nodds: 2 black, 1 white\n{SHOW}",
        f"seats: 3\nhats: 3\n{SHOW}",
        f"seats: 4\nbag: 3 black, 2 white\n1 is told hat[1] == hat[2]\n{SHOW}",
        "seats: 4\nhats: 3\nsees: ring\nwin: right >= 1",
        "seats: 3\nhats: 2\npass: yes\nscore: right * right - wrong",
    ],
)
def test_a_symmetric_search_gains_what_it_says_and_never_beats_the_proved_best(text):
    cases, best, scores = Cases.of(read(text).rules), custom.best_plan(text, 60), set()
    to_beat = int(best.score * cases.total) * 3 // 4
    for orbits in islice(filter(None, Symmetries(cases).drawn(range(100))), 12):
        assert orbits.weights.sum() == cases.total
        found = [programs.improve_within(orbits, cases, to_beat, 60)]
        found += [] if cases.rivals is None else [covering.improve_within(orbits, cases, to_beat)]
        for tables in filter(None, found):
            scores.add(mean := custom.grade(plan_of(cases, tables), text).mean)
            assert to_beat < mean * cases.total
    assert max(scores) == best.score == best.bound


def test_rows_lists_and_plans_for_fewer_seats_score_what_their_tables_do():
    rng, chance = random.Random(1), np.random.default_rng(1)
    for _ in range(60):
        text = random_puzzle(rng)
        rules = read(text).rules
        every = [Cases.of(rules)]
        if rules.may_pass and not rules.hears:
            every.append(Cases.of_first(rules.seats - 1, rules))
        every += [cases.counting() for cases in every if not rules.hears]
        for cases, most_rows in product(every, (0, 100)):
            tables = [chance.integers(cases.answers, size=size) for size in cases.sizes]
            plan = plan_of(cases, tables, most_rows)
            assert custom.grade(plan, text).mean == score(cases, tables), (text, plan)


def test_a_puzzle_too_large_to_list_gets_the_plan_of_a_smaller_one():
    text = f"seats: 20\nhats: 3\n{SHOW}"
    best = until(text, lambda score, _: score > 3 / 5)
    assert custom.grade(best.plan, text).mean == best.score > 3 / 5


def test_the_ladders_plan_serves_the_same_rules_in_other_colours():
    text = f"seats: 10\nhats: heads, tails\n{SHOW}"
    [plan] = ladder.known_plans(read(text).rules)
    assert custom.grade(plan, text).mean == Fraction(113, 128)
    assert ladder.known_plans(read(text.replace(">= 1", ">= 2")).rules) == []


def test_a_plan_that_is_retold_or_tabled_gives_the_same_answers():
    rng, retold = random.Random(2), 0
    for _ in range(30):
        text = random_puzzle(rng)
        best = custom.best_plan(text, 60)
        plain = retelling.plainest(best.plan, best.rules)
        retold += plain != best.plan
        for plan in (plain, retelling.as_a_table(best.plan, best.rules)):
            same = solving.BestPlan(best.rules, plan, best.score, best.bound)
            deals = Cases.of(best.rules).deck
            assert all(same.play(deal) == best.play(deal) for deal in deals), text
    assert retold > 15


@pytest.mark.parametrize(
    "text",
    [
        "seats: 10\nhats: 3\npass: yes\nwin: right >= 9 and wrong == 0",
        "seats: 5\nstacks: 3\nsees: nobody\npass: yes\nwin: right == n",
        "seats: 3\nstacks: 2\nsees: line\npass: yes\nwin: right > wrong",
        "seats: 3\nstacks: 2\n1 sees 3\n2 sees 1, 3\n3 sees 1\nwin: wrong == 0",
    ],
)
def test_seats_that_cannot_score_or_have_nothing_to_check_do_no_harm(text):
    best = custom.best_plan(text, 0.5)
    assert custom.grade(retelling.plainest(best.plan, best.rules), text).mean == best.score


def test_the_largest_table_is_one_that_the_grader_takes():
    text = "seats: 12\nhats: 2..3\nwin: right >= 8"
    cases, chance = Cases.of(read(text).rules), np.random.default_rng(0)
    tables = [chance.integers(2, size=size) for size in cases.sizes]
    assert custom.grade(plan_of(cases, tables, 0), text).mean == score(cases, tables)


@pytest.mark.parametrize(
    "text",
    [
        "seats: 4\nhats: 1..3\n1 wears 1..2\nsees: nobody\nanswers: in turn\nwin: right == 0",
        "seats: 3\nhats: 3\n1 sees 2, 3\n2 sees 3\n3 sees 2\nwin: right >= 1",
    ],
)
def test_a_classic_has_no_idea_where_its_seats_cannot_see_enough(text):
    rules = read(text).rules
    plans = [each.plan for each in classics(rules) if "sum(" in each.plan]
    assert {retelling.idea_of(plan, rules) for plan in plans} == {None}


def test_a_retelling_keeps_to_the_idea_where_the_plan_never_leads():
    rules = read("seats: 4\nbag: 4..8\nanswers: in turn\npass: yes\nwin: right >= 1").rules
    pairs = "if me % 2 == 0 then said[me - 1] else hat[me + 1]"
    assert retelling.plainest(pairs, rules).splitlines() == [
        "Odd seats: Say the hat of the seat ahead.",
        "Even seats: Say what the seat behind said.",
    ]
