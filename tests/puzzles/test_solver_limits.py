"""The solver's time limit, its threads, and its choice among equal plans."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product
from math import inf
from time import thread_time
from types import SimpleNamespace

import highspy
import pytest

from puzzles import custom
from puzzles.duel.equilibrium import equilibrium
from puzzles.hats.model.rules import PASS
from puzzles.hats.solver import bounds, programs, solving
from puzzles.hats.solver.blind import blind_plan
from puzzles.hats.text.validating import read
from puzzles.penney.game import CoinBoard
from tests.puzzles.test_custom import WALL, followed, random_puzzle, weighted_deals

UNKNOWN = "seats: 6\nhats: 2\npass: yes\nwin: right >= 1 and wrong == 0\ngiven: sum(hats) < 6"
"""The ladder has no plan for this, and only HiGHS can prove one best."""


@pytest.mark.parametrize(
    ("text", "plan", "score"),
    [
        ("seats: 100\nhats: 1..1000\npass: yes\nscore: right - wrong", "pass", 0),
        ("seats: 100\nhats: 1..1000\nscore: right", "1", "1/10"),
        ("seats: 100\nhats: 1..1000\nanswers: in turn\nrepeat: no\nscore: right", None, "1/10"),
        ("seats: 20\nodds: 2 white, 1 black\npass: yes\nscore: right - wrong", "white", "20/3"),
        ("seats: 50\nhats: 2\npass: yes\nwin: right > 1 and wrong == 0", None, "1/4"),
    ],
)
def test_a_plan_is_in_hand_before_any_search(text, plan, score):
    found, outcomes = blind_plan(rules := read(text).rules)
    assert (found, outcomes.mean(rules)) == (plan or found, Fraction(score))


def test_the_blind_plan_scores_what_the_grader_says():
    rng = random.Random(0)
    others = [
        "seats: 3\nstacks: 2\npass: yes\nwin: right == 2",
        "seats: 2\nstacks: 2\ngiven: hat[1] != hat[2]\nscore: right",
        "seats: 3\nbag: 2..5\nanswers: in turn\nrepeat: no\nscore: right * right",
        "seats: 3\nhats: 4\nanswers: in turn\nrepeat: no\nwin: right == 1",
    ]
    for text in [*others, *(random_puzzle(rng) for _ in range(60))]:
        plan, outcomes = blind_plan(rules := read(text).rules)
        assert custom.grade(plan, text).mean == outcomes.mean(rules), text


@pytest.fixture(params=[(highspy.Highs, "run"), (bounds, "bound")])
def stuck(request, monkeypatch):
    """Set once that step has begun. It does not end until the test does."""
    begun, over = threading.Event(), threading.Event()

    def overrun(*_):
        begun.set()
        over.wait(60)
        raise MemoryError

    monkeypatch.setattr(*request.param, overrun)
    yield begun
    over.set()


def test_it_returns_the_best_in_hand_on_time_while_a_step_overruns(stuck, monkeypatch):
    text, readings = UNKNOWN, []

    def clock():
        """It stands still until the step is stuck, and then gains a second at each reading."""
        readings.append(readings[-1] + 1 if stuck.is_set() else 0)
        return readings[-1]

    monkeypatch.setattr(solving, "time", SimpleNamespace(monotonic=clock, thread_time=thread_time))
    best = custom.best_plan(text, seconds=10)
    assert (readings[-1], solving.is_overrunning()) == (11, True)
    assert custom.grade(best.plan, text).mean == best.score < best.bound


def test_it_returns_the_best_in_hand_when_told_to_stop(stuck):
    best = solving.solve(read(UNKNOWN).rules, inf, lambda *_: stuck.is_set())
    assert Fraction(1, 2) <= best.score < best.bound


def test_a_fault_in_the_search_reaches_the_caller(monkeypatch):
    monkeypatch.setattr(bounds, "bound", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        custom.best_plan(WALL, seconds=60)


def test_highs_gets_one_thread_even_where_it_has_been_used_with_more(monkeypatch):
    asked, run = [], highspy.Highs.run

    def after_another_use():
        other = highspy.Highs()
        other.silent()
        other.setOptionValue("threads", 4)
        other.maximize(other.addBinary())
        for name in ("run", "solve"):
            monkeypatch.setattr(highspy.Highs, name, noting_threads)
        equilibrium.cache_clear()
        equilibrium(CoinBoard())
        assert asked
        return custom.best_plan(UNKNOWN, seconds=60)

    def noting_threads(solver):
        asked.append(solver.getOptions().threads)
        return run(solver)

    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(after_another_use).result().is_proved
    assert (len(asked) > 1, {*asked}) == (True, {1})


def guesses(rules, play):
    return sum(
        weight * sum(answer != PASS for answer in play(deal))
        for deal, weight in weighted_deals(rules).items()
    )


def test_one_guess_wins_the_wall_and_the_hidden_seat_never_spoils_the_textbook_plan():
    best = custom.best_plan(WALL, seconds=60)
    rules, plan = best.rules, followed(best.plan, best.rules)
    assert (best.score, guesses(rules, best.play)) == (1, sum(rules.deck.values()))
    for deal in rules.deck:
        said = [deal[0], PASS, PASS] if deal[1] == deal[2] else [PASS, deal[1], PASS]
        assert plan(rules.situation(3, deal, said)) == PASS


@pytest.mark.parametrize("answers", ["at once", "in turn"])
@pytest.mark.parametrize("hats", ["hats: 2", "odds: 3 black, 1 white", "bag: 2 black, 1 white"])
@pytest.mark.parametrize(
    "goal", ["win: right >= 1", "win: right >= 1 and wrong == 0", "score: right - wrong"]
)
def test_no_plan_that_is_as_good_guesses_less(answers, hats, goal):
    best = custom.best_plan(f"seats: 2\n{hats}\nanswers: {answers}\npass: yes\n{goal}", seconds=60)
    rules, deals = best.rules, weighted_deals(best.rules)

    def merit(play):
        points = sum(weight * rules.score.of(deal, play(deal)) for deal, weight in deals.items())
        return points, -guesses(rules, play)

    def play(first, second):
        heard = 2 * rules.hears
        return lambda deal: [said := first[deal[1]], second[deal[0] + heard * (said % 3)]]

    plans = product(
        product(rules.answers, repeat=2), product(rules.answers, repeat=6 if rules.hears else 2)
    )
    assert merit(best.play) == max(merit(play(*plan)) for plan in plans)


def test_a_larger_plan_has_no_guess_that_it_can_do_without(monkeypatch):
    monkeypatch.setattr(programs, "MOST_ENTRIES_FOR_A_TIE", 0)
    best = custom.best_plan(WALL, seconds=60)
    assert (best.score, guesses(best.rules, best.play)) == (1, sum(best.rules.deck.values()))
