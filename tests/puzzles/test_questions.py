"""The bank's answers are checked by counting every case, with none of the engines' shortcuts."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from benchmarks.questions import best_thumb
from bot.panels.questions.screens import questions
from bot.screens.parts import Picture
from bot.tables import serialization
from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.penney import win_chances
from puzzles.questions import bank, daily
from puzzles.questions.hats import Sail
from puzzles.questions.written import read_number, read_written
from tests.reference import hats_oracle

BEFORE_THE_BANK = {
    1: "C black 4 black 2 HHHHT 6 TTHHT F THTHH C white B black 6 green 3 HTTHH 3 TTTHT D",
    2: "C black 4 black 2 HHHHT 6 TTHHT F THTHH C white B black 6 green 3 HTTHH 3 TTTHT F",
    3: "C THTTT 4 E 2 HHHHT 6 TTHHT F THTHH C 4 B THTHT 6 D 3 HTTHH 3 TTTHT F",
}
"""These are the answers that da63408 gives on seven days, under each version of its rules."""


@cache
def dealt(kind):
    return [bank.deal(kind, Draws(str(seed), kind)) for seed in range(30)]


def share(truths):
    counted = Counter(truths)
    return Fraction(counted[True], counted.total())


def test_a_week_of_dailies_has_no_kind_more_than_twice():
    assert len(bank.KINDS) >= 12
    for first in range(len(bank.KINDS)):
        week = Counter(kind for day in range(first, first + 7) for kind in daily.kinds(day))
        assert (week.keys(), max(week.values())) == (bank.KINDS.keys(), 2)


@pytest.mark.parametrize("version", BEFORE_THE_BANK)
def test_an_earlier_daily_keeps_its_questions(version):
    asked = [daily.question(str(day), day, n, version) for day in range(1, 8) for n in range(3)]
    assert " ".join(each.answer for each in asked) == BEFORE_THE_BANK[version]
    assert all(questions.asked(each).task and questions.why(each).text for each in asked)


@pytest.mark.parametrize("kind", bank.KINDS)
def test_each_kind_is_asked_explained_stored_and_hard_to_guess(kind):
    for question in dealt(kind)[:4]:
        assert any(isinstance(part, Picture) for part in questions.asked(question).setting)
        assert len(questions.why(question).text) > 40
        stored = serialization.adapter(bank.Stored)
        assert stored.validate_json(stored.dump_json(question)) == question
    assert max(Counter(question.answer for question in dealt(kind)).values()) <= 18
    assert best_thumb(kind, 40)[1] < Fraction(2, 3)


def test_replies_and_races_agree_with_the_library():
    for coin in dealt("coin"):
        runs = {run: win_chances([run, coin.opening], coin.board.heads)[0] for run in coin.options}
        assert runs.pop(coin.answer) - max(runs.values()) >= Fraction(1, 20)
    for wait in dealt("wait"):
        waits = {
            run: sum(2**k for k in range(1, len(run) + 1) if run[:k] == run[-k:])
            for run in wait.runs
        }
        assert waits.pop(wait.answer) > max(waits.values())


def test_dice_by_every_throw():
    for roll in dealt("roll")[:5]:
        a, b = (die.faces for die in roll.dice)
        assert roll.chance == share(w + x > y + z for w, x, y, z in product(a, a, b, b))
    for throw in dealt("throw")[:5]:
        every = [*product(*(die.faces for die in throw.dice))]
        wins = sum(Fraction(each[0] == max(each), each.count(each[0])) for each in every)
        assert (throw.values["A"], sum(throw.values.values())) == (wins / len(every), 1)


def test_bids_by_every_roll_of_the_hidden_dice():
    small = [doubt for doubt in dealt("doubt") if doubt.seat.seats == 3]
    assert small
    for doubt in small:
        count, face = doubt.bid
        hands = ((*doubt.seat.hand, *rest) for rest in product(range(6), repeat=4))
        assert doubt.chance == share(sum(d in (face, 5) for d in h) >= count for h in hands)


def test_hats_and_streaks_by_every_toss():
    for least in dealt("least"):
        whites = map(sum, product((0, 1), repeat=least.seats))
        assert least.chance == share(n >= least.asked for n in whites if n >= least.known)
    for show in dealt("show")[:8]:

        def wins(deal, show=show):
            seen = [
                (hat, c) for hat in deal for c in (0, 1) if deal.count(c) - (hat == c) >= show.many
            ]
            return bool(seen) and all((hat == c) == show.says_it for hat, c in seen)

        assert show.chance == share(map(wins, product((0, 1), repeat=show.seats)))
    short = [streak for streak in dealt("streak") if streak.tosses <= 14]
    assert short
    for streak in short[:3]:
        every = map("".join, product("HT", repeat=streak.tosses))
        assert streak.chance == share(
            "H" * streak.length in t or "T" * streak.length in t for t in every
        )


def test_the_island_by_explicit_worlds():
    drawn = (Sail.draw(Draws(str(seed), "small")) for seed in range(300))
    small = [sail for sail in drawn if sum(sail.eyes) <= 6 and sail.is_clear]
    assert len({sail.clue.claim for sail in small}) == 5
    for sail in small:
        eyes = (0,) * sail.eyes[0] + (1,) * sail.eyes[1]
        nights = hats_oracle.island(eyes, 2, {1: [("say", sail.clue.holds)]}, nights=8)
        assert str(nights[eyes.index(sail.colour)]) == sail.answer


@pytest.mark.parametrize(
    ("typed", "in_percent", "value"),
    [
        ("23", False, "23"), (" twenty-three. ", False, "23"), ("0,5", False, "1/2"),
        ("1½", False, "3/2"), ("2 / 3", False, "2/3"), ("−4", False, "-4"), ("**7**", False, "7"),
        ("1,000,000", False, "1000000"), ("1 000", False, "1000"), ("50%", False, "1/2"),
        ("50", True, "1/2"), ("1/2", True, "1/2"), ("0.125", False, "1/8"), ("12.5 %", True, "1/8"),
    ],
)  # fmt: skip
def test_a_number_as_people_type_it(typed, in_percent, value):
    assert read_number(typed, in_percent=in_percent) == Fraction(value)


@pytest.mark.parametrize("typed", ["", "lots", "1,000", "1.000", "1/0", "2 3", "1e9", "5 or 6"])
def test_what_is_not_one_number_is_refused(typed):
    with pytest.raises(PuzzleError):
        read_number(typed, in_percent=False)


@pytest.mark.parametrize(
    ("right", "span"),
    [("23", (23, 23)), ("20 to 25", (20, 25)), ("20-25", (20, 25)), ("23 ± 2", (21, 25))],
)
def test_a_written_answer_may_be_a_span(right, span):
    assert read_written("How many?", right, " \n", "Pairs.").span == span


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("Switch", "", "list some wrong answers"),
        ("Switch", "Stay, Either", "one answer, or several"),
        ("Switch", "switch\nStay", "are the same"),
        ("a", "\n".join("bcdefg"), "up to 6"),
    ],
)
def test_unclear_answers_are_refused(right, wrong, fault):
    with pytest.raises(PuzzleError, match=fault):
        read_written("Which?", right, wrong, "Because.")
