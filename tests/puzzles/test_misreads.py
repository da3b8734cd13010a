"""Puzzles and plans that mean what they say, or get a question."""

from fractions import Fraction

import pytest

from puzzles import PuzzleError, custom
from puzzles.hats.text.validating import read
from puzzles.language import ENGLISH, nearest, speaking

FIVE = "seats: 5\nhats: 3\npass: yes\n"
SHOW = FIVE + "score: right"


@pytest.mark.parametrize(
    ("goal", "meant"),
    [
        ("win: right >= n/2", lambda right, wrong: right >= 3),
        ("win: right / n > 1/2", lambda right, wrong: right >= 3),
        ("win: right ÷ n ≥ .6", lambda right, wrong: right >= 3),
        ("win: right >= n // 2", lambda right, wrong: right >= 2),
        ("win: right / 2", lambda right, wrong: right >= 1),
        ("win: right == 2²", lambda right, wrong: right == 4),
        ("score: right - 1/2 * wrong", lambda right, wrong: right - Fraction(wrong, 2)),
        ("score: right - 0.25*wrong", lambda right, wrong: right - Fraction(wrong, 4)),
        ("score: right - 1½ * wrong", lambda right, wrong: right - 1.5 * wrong),
        ("score: right / n", lambda right, wrong: Fraction(right, 5)),
        ("score: max(right/3, 1/2)", lambda right, wrong: max(Fraction(right, 3), 0.5)),
        ("score: (right/2) ** 2 / -0.5", lambda right, wrong: Fraction(-right * right, 2)),
        ("score: right // 1.5 + right % 1.5", lambda right, wrong: right // 1.5 + right % 1.5),
        ("score: if wrong then -1/2 else right", lambda right, wrong: -0.5 if wrong else right),
    ],
)
def test_division_in_a_goal_is_exact(goal, meant):
    rules = read(FIVE + goal).rules
    assert [rules.score.points(*count) for count in rules.counts] == [
        meant(*count) for count in rules.counts
    ]


def test_a_fine_of_a_half_is_graded_and_solved_exactly():
    text = "seats: 2\nodds: 2 black, 1 white\npass: yes\nscore: right - 3/2 * wrong"
    grade, best = custom.grade("seat 1: black", text), custom.best_plan(text)
    assert (grade.mean, grade.worst) == (Fraction(1, 6), Fraction(-3, 2))
    assert best.score == best.bound == Fraction(1, 3)
    fair = custom.grade("black", "seats: 40\nhats: 2\nscore: right - wrong/2")
    assert (fair.mean, fair.worst, fair.exact) == (10, -20, True)


def test_division_in_a_fact_is_exact():
    text = "seats: 2\nhats: 1..3\ngiven: sum(hats)/n == 2\n1 is told sum(hats)/2\nask: all"
    assert custom.fits(text) == [(1, 3), (2, 2), (3, 1)]


@pytest.mark.parametrize(
    ("line", "question"),
    [
        ("1 is told sum(hats)/2", "Do you mean `//`"),
        ("given: hat[n/2] is red", "Do you mean `//`"),
        ("given: hat[1 + hat[1]/2] is red", "Do you mean `//`"),
        ("given: sum(hats) in 1..n/2", "Do you mean `//`"),
        ("given: xor(hat[1]/2, 1)", "Do you mean `//`"),
        ("given: sum(hats) < 1.000", "`1000` or `1.0000`"),
        ("given: sum(hats) / 0.0 > 1", "divides by 0"),
        ("given: hat[1] or hat[2] is red", "whole test"),
        ("given: hat[2 or 3] is red", "whole test"),
        ("given: hat[2] in [red or white]", "whole test"),
        ("given: max(0, hat[1] - 0,5) > 1", "`0.5` or `0, 5`"),
        ("given: sum(hats) / n > 60% - 0.1", "`60 / 100`"),
        ("everyone sees everyone\n3 sees nobody", "disagree on what seat 3 sees"),
        ("3 sees nobody", "What do the other seats see"),
        ("1 and 2 see nothing", "What do the other seats see"),
    ],
)
def test_an_unclear_line_gets_a_question(line, question):
    with pytest.raises(PuzzleError, match=f"Line [56]: .*{question}"):
        read(f"{SHOW}\n{line}")


@pytest.mark.parametrize("lines", ["everyone sees nobody", "sees: nobody\n3 sees nobody"])
def test_a_puzzle_can_say_that_all_are_blind(lines):
    assert not any(read(f"{SHOW}\n{lines}").rules.sees)


@pytest.mark.parametrize("then", ["1 says I know", "ask: 2"])
@pytest.mark.parametrize("news", ["given: hat[1] is black", "2 is told hat[1]"])
def test_a_fact_after_a_statement_gets_a_question(news, then):
    with pytest.raises(PuzzleError, match="Line 4: Is this known before anyone speaks"):
        read(f"seats: 2\nhats: 2\n1 says I don't know\n{news}\n{then}")


@pytest.mark.parametrize(
    ("who", "seats"),
    [
        ("Seats 1 to 4 but seat 2", "1, 3, 4"),
        ("Seats 1-4, but not 2,", "1, 3, 4"),
        ("Seats one to four except for seats two and three", "1, 4"),
        ("Seats 1, 2 and 3 other than seat 1:", "2, 3"),
        ("Everyone but seat 2", "1, 3, 4, 5"),
        ("All except seat 5", "1, 2, 3, 4"),
        ("Odd seats apart from seat 3", "1, 5"),
    ],
)
def test_a_seat_that_is_excepted_is_left_out(who, seats):
    meant = custom.grade(f"seats {seats}: black", SHOW)
    assert custom.grade(f"{who} say black", SHOW) == meant


@pytest.mark.parametrize("who", ["Seat 1 but seat 2", "Seats 1 and 2 but seats 1 to 2"])
def test_an_exception_that_makes_no_sense_gets_a_question(who):
    with pytest.raises(PuzzleError, match="which seats is this for"):
        custom.grade(f"{who} say black", SHOW)


@pytest.mark.parametrize(
    "test",
    [
        "hat[2] or hat[3] is red",
        "hat[2] and hat[3] == R",
        "hat[2] is red or white",
        "hat[2] is hat[3] or hat[4]",
        "not hat[2] or hat[3] and hat[4] is red",
        "(hat[2] or hat[3]) is red",
        "hat[2] is (red or white)",
        "x or hat[3] is red",
        "count(seen, red or black)",
        "red in [hat[2] or hat[3]]",
        "me in [2 or 3]",
        "max(seen) or min(seen) is red",
        "count(seen, red) or count(seen, white) > 1",
    ],
)
def test_or_between_values_gets_a_question(test):
    with pytest.raises(PuzzleError, match="whole test"):
        custom.grade(f"seat 1: let x = hat[2]\nseat 1: if {test} then black", SHOW)


@pytest.mark.parametrize(
    "test", ["hat[2] or (hat[3] is red)", "x or hat[3] is red", "max(hat[2]) or hat[3] is red"]
)
def test_or_between_tests_is_taken_as_it_stands(test):
    plan = "seat 1: let x = hat[2] != black\nseat 1: if {} then black"
    meant = custom.grade(plan.format("hat[2] != black or hat[3] is red"), SHOW)
    assert custom.grade(plan.format(test), SHOW) == meant


@pytest.mark.parametrize(
    "plan", ["Wenn ich zwei weiße sehe, sage ich schwarz.", "Sitz 1 sagt rot", "Todos dicen negro"]
)
def test_only_a_reader_of_another_language_is_told_that_sentences_are_english(plan):
    assert "I read only English" in refusal_of(plan, nearest("de"))
    assert "English" not in refusal_of(plan, ENGLISH)


def test_a_slip_in_english_is_not_taken_for_another_language():
    assert "English" not in refusal_of("Alice says the hat of seat 2", nearest("de"))


def refusal_of(plan, language):
    with speaking(language), pytest.raises(PuzzleError) as refusal:
        custom.grade(plan, SHOW)
    return str(refusal.value)


def test_an_exception_to_an_exception_is_refused():
    with pytest.raises(PuzzleError, match="can't follow"):
        custom.grade("Everyone but seats 2 to 5 but seat 3 says black", SHOW)
