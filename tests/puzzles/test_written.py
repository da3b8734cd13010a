"""A host's question and a pupil's number are read as they were meant, or refused."""

from dataclasses import replace
from fractions import Fraction

import pytest

from bot.features.night.rules.programme import is_worth_a_guess
from puzzles import PuzzleError, island
from puzzles.hats.catalogue.ladder import rungs
from puzzles.questions import bank
from puzzles.questions.written import read_number, read_written


def written(right, wrong=""):
    return read_written("What?", right, wrong, "Because.")


@pytest.mark.parametrize("right", ["50%", "50 percent", "50 Per cent", "45 to 55%", "50% ± 5"])
def test_a_percentage_is_guessed_in_percent(right):
    question = written(right)
    assert question.option_for(read_number("50", in_percent=question.in_percent)) == "right"


@pytest.mark.parametrize(
    ("typed", "value"), [("1 000", 1000), ("1½", 1.5), ("0,25", 0.25), ("three hundred", 300)]
)
def test_numbers_as_people_type_them(typed, value):
    assert read_number(typed, in_percent=False) == Fraction(value)


@pytest.mark.parametrize("right", ["2⁵", "52!", "3 hundred", "100 +- 5%", "1-1/2"])
def test_a_number_that_would_be_misread_is_refused(right):
    with pytest.raises(PuzzleError, match="as a number"):
        written(right)


@pytest.mark.parametrize(
    ("right", "wrong", "choices"),
    [
        ("a) cat", "b) dog\nc) fish", ("cat", "dog", "fish")),
        ("A. Turing", "C. Babbage\nA. Lovelace", ("A. Turing", "C. Babbage", "A. Lovelace")),
        ("100", "1,000,000", ("100", "1,000,000")),
    ],
)
def test_no_mark_sets_the_right_choice_apart(right, wrong, choices):
    assert written(right, wrong).choices == choices


@pytest.mark.parametrize("wrong", ["2,3,4", "blue,green", "2; 3", "cat / dog"])
def test_several_answers_on_one_line_get_a_question(wrong):
    with pytest.raises(PuzzleError, match="one answer, or several"):
        written("1", wrong)


def test_a_chance_where_two_answers_meet_is_refused():
    with pytest.raises(PuzzleError, match="exactly 80%"):
        bank.about_dice("1 5 5 5 5 / 3 3 3 3 3")
    show = rungs()["ebert-3"].problem
    assert is_worth_a_guess(show)
    assert not is_worth_a_guess(replace(show, score=Fraction(4, 5), bound=Fraction(4, 5)))


def test_a_refused_clue_is_quoted_with_its_formula():
    with pytest.raises(PuzzleError, match="not given blue > 2"):
        island.solve({"blue": 3, "green": 3}, "not given blue > 2")
