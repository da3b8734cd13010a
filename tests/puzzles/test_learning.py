import random
import statistics
from dataclasses import replace
from fractions import Fraction

import pytest

from puzzles import PuzzleError, custom
from puzzles.hats.learning.lesson import MOST_EXAMPLES, Example, Lesson
from puzzles.hats.learning.playing import ShownPlan, can_be_an_exception
from puzzles.hats.learning.pool import Pool
from puzzles.hats.text.validating import read
from tests.teacher import cases, follower, teach

SHOW = "seats: 3\nhats: 2\npass: yes\nwin: right >= 1 and wrong == 0"
LINE = "sees: line\nanswers: in turn\nscore: right"
KINDS = {
    "told": (
        "seats: 3\nhats: 1..3\n1 is told sum(hats)\nscore: right",
        "seat 1: told - sum(seen)\n2",
    ),
    "two clues": (
        "seats: 2\nhats: 3\n1 is told hat[1]\n1 is told hat[2] % 2\nscore: right",
        "seat 1: told[1]\nseat 2: hat[1]",
    ),
    "bag": (f"seats: 4\nbag: 3 red, 2 blue\n{LINE}", "if count(seen, blue) > 0 then red else blue"),
    "no repeats": (
        f"seats: 3\nbag: 1..4\nrepeat: no\n{LINE}",
        "max(x for x in colours where x not in [seen, heard])",
    ),
    "no repeats, sampled": (
        f"seats: 6\nbag: 1..7\nrepeat: no\n{LINE}",
        "min(x for x in colours where x not in [seen, heard])",
    ),
    "no repeats in a room": (
        "seats: 3\nhats: 3\nanswers: in turn\nrepeat: no\nscore: right",
        "me - 1",
    ),
    "stacks": (
        "seats: 2\nstacks: 5\nwin: right >= 2",
        "max(0, min(j for j in 0..4 where seen[1] / 2**j % 2 == 1))",
    ),
    "stacks in turn": (
        f"seats: 3\nstacks: 2\npass: yes\n{LINE}",
        "seat 1: hat[2] % 2\nseat 2: said[1]",
    ),
    "numbers": ("seats: 3\nhats: 0..19\nscore: right", "(me - sum(seen)) % k"),
    "gaps": ("seats: 3\nhats: 2, 5, 9\nscore: right", "max(seen)"),
    "own hats": ("seats: 3\nhats: cat, dog\nscore: right", "if cat in seen then dog else cat"),
    "cards": ("seats: 2\ndeals: BB, BW, WW\nscore: right", "seat 1: black\nseat 2: hat[1]"),
    "hundred": (f"seats: 100\nhats: 2\n{LINE}", "sum(seen, heard) % 2"),
    "hundred in colour": (f"seats: 100\nhats: 4\n{LINE}", "(-sum(seen, heard)) % 4"),
    "hundred in pairs": (
        f"seats: 100\nhats: 3\n{LINE}",
        "if me % 2 == 1 then hat[me + 1] else said[me - 1]",
    ),
}


def shown_by(follow, rules, most=60):
    examples = ()
    while not (lesson := Lesson(rules, examples)).is_sure and len(examples) < most:
        examples += (Example(lesson.least_sure, follow(lesson.least_sure)),)
    return lesson


@pytest.mark.slow
def test_the_model_written_plans_are_learnt_exactly_in_few_questions():
    lessons = [(case, *teach(case.puzzle, case.answer)) for case in cases()]
    assert sum(case.is_same_as(lesson.plan) for case, lesson, _ in lessons) >= 107
    assert statistics.median(len(shown) for *_, shown in lessons) <= 11


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_every_kind_of_puzzle_can_be_taught(kind):
    text, plan = KINDS[kind]
    rules = read(text).rules
    follow = follower(plan, rules)
    lesson = shown_by(follow, rules)
    learnt = follower(ShownPlan(lesson).text, rules)
    for deal in Pool.of(rules).deals[:40]:
        assert rules.play(learnt, deal) == rules.play(follow, deal)
    new, old = (custom.grade(each, text) for each in (ShownPlan(lesson).text, plan))
    assert (new.mean, new.worst, new.exact) == (old.mean, old.worst, old.exact)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_any_answers_at_all_make_a_plan_that_gives_them_and_can_be_graded(kind):
    text, chance = KINDS[kind][0].replace("100", "9"), random.Random(kind)
    rules = read(text).rules

    def at_random(at):
        return chance.choice([a for a in rules.answers if rules.may_repeat or a not in at.heard])

    for most in (0, 1, 9):
        lesson = shown_by(at_random, rules, most)
        follow = follower(ShownPlan(lesson).text, rules)
        assert [follow(each.at) for each in lesson.examples] == [e.answer for e in lesson.examples]
        assert (
            custom.grade(ShownPlan(lesson).text, text).worst_deal
            == ShownPlan(lesson).worst_deals[0][0]
        )
        for deal, answers in ShownPlan(lesson).worst_deals[:5]:
            assert rules.play(follow, deal) == [*answers]


@pytest.mark.parametrize(
    "kind", [kind for kind in KINDS if "hundred" not in kind and "no " not in kind]
)
def test_an_exception_changes_one_situation_and_no_other(kind):
    (text, plan), chance = KINDS[kind], random.Random(kind)
    rules = read(text).rules
    lesson = shown_by(follower(plan, rules), rules)
    every = [lesson.met.situation(place) for place in range(min(len(lesson.met), 200))]
    possible = [at for at in every if can_be_an_exception(rules, at)]
    exceptions = [
        Example(at, chance.choice(rules.answers)) for at in possible[:: len(every) // 9 + 1]
    ]
    mended = ShownPlan(lesson, exceptions).text
    before, after = (follower(each, rules) for each in (ShownPlan(lesson).text, mended))
    changed = {repr(each.at): each.answer for each in exceptions}
    assert [*map(after, every)] == [changed.get(repr(at), before(at)) for at in every]
    assert custom.grade(mended, text).exact


def test_any_small_plan_can_be_taught_case_by_case():
    rules, chance, table = read(SHOW.replace("3", "4")).rules, random.Random(1), {}
    lesson = shown_by(lambda at: table.setdefault(repr(at), chance.choice(rules.answers)), rules)
    assert len(table) == 32
    assert lesson.least_sure is None


@pytest.mark.slow
def test_the_goal_changes_no_question_and_no_plan():
    for case in cases()[10:26:3]:
        upside_down = case.puzzle.replace("right >= 1 and wrong == 0", "wrong >= 1 and right == 0")
        (one, shown), (other, also_shown) = (
            teach(t, case.answer) for t in (case.puzzle, upside_down)
        )
        assert (shown, one.plan) == (also_shown, other.plan)


@pytest.mark.parametrize(
    ("text", "best", "worst"),
    [
        (SHOW, "W W -> B\nB B -> W", "W W -> W\nB B -> B"),
        (f"seats: 6\nhats: 2\n{LINE}", "sum(seen, heard) % 2", "1 - sum(seen, heard) % 2"),
        ("seats: 4\nhats: 4\nwin: right >= 1", "(me - sum(seen)) % 4", "(me + sum(seen)) % 4"),
    ],
)
def test_a_bad_plan_is_learnt_as_readily_as_a_good_one(text, best, worst):
    rules = read(text).rules
    good, bad = (shown_by(follower(plan, rules), rules) for plan in (best, worst))
    assert custom.grade(ShownPlan(bad).text, text) == custom.grade(worst, text)
    assert custom.grade(ShownPlan(good).text, text) == custom.grade(best, text)
    assert abs(len(good.examples) - len(bad.examples)) <= 2


def test_a_sure_lesson_has_no_question_but_can_ask_more():
    lesson, shown = teach(SHOW, lambda question: "Black")
    assert (lesson.question, lesson.plan) == (None, "Everyone says black.")
    assert lesson.least_sure not in [None, *(question for question, _ in shown)]
    assert custom.grade(lesson.plan, SHOW).mean == Fraction(1, 8)


def test_bad_input_is_refused_with_its_cause():
    question = custom.learn(SHOW, []).question
    for shown, cause in [
        ([(question, "black"), (question, "white")], "Answers 1 and 2 .* `black` .* `white`"),
        ([(question, "blue")], "`blue`, in pair 1, is none of these: black, white"),
        ([(replace(question, seat=4), "black")], "Question 1 is not from this puzzle"),
        ([(replace(question, hats={2: "black"}), "black")], "Question 1 is not from"),
        ([question], "a list of"),
        ([(question, None)] * (MOST_EXAMPLES + 1), "up to 250"),
    ]:
        with pytest.raises(PuzzleError, match=cause):
            custom.learn(SHOW, shown)
