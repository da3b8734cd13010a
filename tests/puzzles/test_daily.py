from collections import Counter

import pytest

from bot.features.daily.screens import explanations, questions
from puzzles import daily
from puzzles.dice import duel_odds
from puzzles.hats.model.colours import COLOURS
from puzzles.penney import win_chances
from tests.seeds import numbered


def instances(kind):
    version = 2 if kind == "shout" else daily.RULES_VERSION
    day = next(day for day in range(4) if daily.kinds(day, version)[0] == kind)
    return [daily.question(numbered(seed), day, 0, version) for seed in range(40)]


def test_only_older_attempts_have_the_hat_question():
    assert all(sorted(daily.kinds(day)) == ["coin", "die", "sail"] for day in range(4))
    assert [daily.kinds(day, 2) for day in (0, 3)] == [
        ["coin", "die", "shout"],
        ["sail", "coin", "die"],
    ]


@pytest.mark.parametrize("kind", daily.KINDS)
def test_an_answer_cannot_be_passed_on(kind):
    asked = instances(kind)
    assert all(question.answer in question.options for question in asked)
    assert max(Counter(question.answer for question in asked).values()) <= 16


def test_the_best_reply_is_clearly_the_best():
    for coin, die in zip(instances("coin"), instances("die"), strict=True):
        faces, heads = die.board.faces, coin.board.heads
        runs = {run: win_chances([run, coin.opening], heads)[0] for run in coin.options}
        dice = {name: duel_odds(faces(name), faces(die.opening)).share for name in die.options}
        for question, chances in [(coin, runs), (die, dice)]:
            assert chances.pop(question.answer) - max(chances.values()) >= daily.CLEAR_LEAD


def test_a_seat_that_follows_the_plan_shouts_its_own_hat_which_it_is_not_shown():
    for question in instances("shout"):
        assert question.answer == COLOURS[question.hats[question.seat]]
        hats = list(question.hats)
        assert question.seat not in question.situation.seen
        assert list(question.situation.seen.values()) == hats[question.seat + 1 :]


def test_the_night_follows_from_how_far_the_clue_is_from_the_truth():
    for question in instances("sail"):
        counts, clue = (question.blue, question.green), question.clue
        first_to_sail = clue.colour if clue.claim == "at least" else 1 - clue.colour
        night = abs(counts[clue.colour] - clue.number) + 1 + (question.colour != first_to_sail)
        assert question.answer == str(night)
        told = explanations.explanation(question, None)[0]
        assert f"**{('blue', 'green')[question.colour]}** sails on night **{night}**" in told


def test_just_one_hat_makes_a_total_that_the_question_lists():
    for question in instances("shout"):
        known = sum(question.hats[1:]) - question.hats[question.seat]
        fits = [COLOURS[hat] for hat in range(4) if known + hat in questions.totals(question)]
        assert fits == [question.answer]
