from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import PuzzleError, hats
from puzzles.chance import Draws
from puzzles.hats.games import endless, line
from puzzles.hats.games.endless import WINDOW, EndlessLine
from puzzles.hats.games.modes import puzzle_for
from puzzles.hats.games.review import review
from puzzles.hats.games.team import Hats, HatSettings, Played
from puzzles.hats.model.colours import read_hats
from puzzles.hats.model.rules import Situation
from tests.reference import WORKED
from tests.reference import hats_oracle as oracle
from tests.seeds import numbered

# Each mode's sight, hearing and score, stated afresh in the oracle's terms.
ORACLE_RULES = {
    "shout": (oracle.ahead, oracle.everyone, lambda d, s: oracle.right(d, s) >= len(d) - 1),
    "whisper": (oracle.ahead, oracle.nobody, oracle.right),
    "pass": (oracle.everyone, oracle.nobody, oracle.pass_win),
    "rainbow": (oracle.everyone, oracle.nobody, lambda d, s: oracle.right(d, s) >= 1),
    "together": (oracle.everyone, oracle.nobody, lambda d, s: oracle.right(d, s) == len(d)),
    "majority": (oracle.everyone, oracle.nobody, lambda d, s: 2 * oracle.right(d, s) > len(d)),
}


def as_strategy(game):
    def strategy(me, seen, heard):
        at = Situation(me - 1, {seat - 1: hat for seat, hat in seen.items()}, [*heard.values()])
        return game.follow(at)

    return strategy


@pytest.mark.parametrize(
    ("mode", "seats", "colours", "best"),
    [
        ("shout", 8, 2, "1"), ("shout", 4, 3, "1"), ("shout", 3, 8, "1"),
        ("whisper", 6, 2, "1/2"), ("whisper", 4, 3, "1/3"),
        ("pass", 3, 2, "3/4"), ("pass", 4, 2, "3/4"), ("pass", 5, 2, "25/32"),
        ("pass", 6, 2, "13/16"), ("pass", 7, 2, "7/8"), ("pass", 15, 2, "15/16"),
        ("rainbow", 2, 2, "1"), ("rainbow", 5, 5, "1"),
        ("together", 6, 2, "1/2"), ("together", 4, 5, "1/5"),
        ("majority", 3, 2, "3/4"), ("majority", 5, 2, "13/16"),
    ],
)  # fmt: skip
@pytest.mark.slow
def test_each_plan_scores_the_best_known_over_all_deals(mode, seats, colours, best):
    game = puzzle_for(mode, seats, colours)
    graded = oracle.grade(oracle.all_deals(seats, colours), as_strategy(game), *ORACLE_RULES[mode])
    assert graded["mean"] / game.full_score == game.share == Fraction(best)


@pytest.mark.parametrize(("seats", "colours"), [(2, 2), (10, 2), (7, 3)])
def test_the_plan_against_a_patterned_dealer_beats_guessing(seats, colours):
    game = puzzle_for("whisper", seats, colours, patterned=True)
    deck = game.rules.deck
    graded = oracle.grade(deck, as_strategy(game), *ORACLE_RULES["whisper"], deck.get)
    assert graded["mean"] / seats == game.share > Fraction(1, colours)
    assert {game.rules.deal(Draws(numbered(n), "deal")) for n in range(300)} == set(deck)


@given(st.sampled_from([*ORACLE_RULES]), st.data())
def test_any_deal_is_played_and_scored_as_the_oracle_does(mode, data):
    seats = data.draw(st.sampled_from([3, 5] if mode == "majority" else range(3, 8)))
    game, (sees, hears, score) = puzzle_for(mode, seats, 4), ORACLE_RULES[mode]
    deal = data.draw(st.tuples(*[st.integers(0, game.rules.colours - 1)] * seats))
    answers = data.draw(st.tuples(*[st.sampled_from(game.rules.answers)] * seats))
    assert tuple(game.rules.play(game.follow, deal)) == oracle.play(
        deal, as_strategy(game), sees, hears
    )
    assert game.rules.score.of(deal, answers) == score(deal, answers)


@pytest.mark.parametrize("case", WORKED["shout"])
def test_the_worked_lines(case):
    deal, answers = (["BWRG".index(hat) for hat in case[key]] for key in ("hats", "answers"))
    assert hats.shout(deal, case["colours"]) == hats.shout(case["hats"], case["colours"]) == answers


def test_the_review_tells_a_slip_from_being_misled():
    found = review(puzzle_for("shout", 5, 2), Played(hats=(1, 1, 1, 0, 0), answers=(0, 0, 0, 0, 0)))
    assert (found.wrong, found.slipped, found.misled) == ((0, 1, 2), (1,), (2,))
    assert (found.score, found.plans_score) == (0, 1)


def test_a_lone_player_gets_any_seat_but_the_first():
    is_bot = [False, True, True, True, True]
    seats = {
        Hats().seat_order(HatSettings(), is_bot, Draws(numbered(n), "seats")).index(0)
        for n in range(60)
    }
    assert seats == {1, 2, 3, 4}


def test_against_a_patterned_dealer_people_stand_where_they_can_see_the_pattern():
    settings, is_bot = HatSettings("whisper", dealer="pattern"), [True, False, True, False]
    assert set(Hats().seat_order(settings, is_bot, Draws(numbered(1), "seats"))[:2]) == {1, 3}


@pytest.mark.parametrize(("people", "seats"), [(1, 3), (2, 3), (7, 7), (8, 15)])
def test_bots_make_up_a_size_that_has_a_plan(people, seats):
    assert Hats().seating(HatSettings("pass")).seats_for(people) == seats


@pytest.mark.parametrize(("seats", "colours"), [(100, 8), (2, 2)])
def test_simulated_lines(seats, colours):
    freed = line.simulate(seats, colours, 60_000, seed=1)
    assert sum(freed.shouting[-2:]) == sum(freed.whispering) == 60_000
    assert freed.shouting[-1] / 60_000 == pytest.approx(1 / colours, abs=0.01)
    mean = sum(right * times for right, times in enumerate(freed.whispering)) / 60_000
    assert mean == pytest.approx(seats / colours, rel=0.02)


@pytest.mark.parametrize("case", WORKED["infinite"])
def test_the_worked_endless_lines(case):
    assert hats.wrong_seats(case["prefix"], case["cycle"]) == case["wrong_seats"]
    found = EndlessLine(*(tuple(read_hats(case[key])) for key in ("prefix", "cycle")))
    assert [*map(found.representative, range(1, 13))] == (read_hats(case["representative"]) * 12)[
        :12
    ]


def test_hats_may_be_lists_of_any_numbers_or_of_words():
    assert hats.wrong_seats([50, 10], [9, 10]) == [1]
    assert hats.shout(["B", "white"], 2) == hats.shout("01", 2) == [1, 1]


def test_eight_hats_give_any_seat_its_representatives_hat():
    for length, noise, seat in product(range(1, 5), (13, 20), (1, 2, 20, 21, 113_274)):
        for cycle in product(range(3), repeat=length):
            found, first = EndlessLine((9,) * noise, cycle), max(seat, 20) + 1
            window = [found.hat(ahead) for ahead in range(first, first + WINDOW)]
            assert found.hat(endless.seat_to_copy(seat, first, window)) == found.representative(
                seat
            )


@pytest.mark.parametrize(
    "typed",
    [
        "B W blue R", "bwbluer", "Black, White, Blue and Red.", "⚫⚪🔵🔴", "⬛️ ⬜️ 🟦 🟥",
        "`B-W-Bu-R`", "BLACKwhiteBLUEred", "b\r\nw\r\nblue\r\nr,", "[0, 1, 4, 2]", "⚫w blue🔴",
    ],
)  # fmt: skip
def test_hats_as_people_type_them(typed):
    assert read_hats(typed) == [0, 1, 4, 2]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: hats.shout("B grey W", 2), "don't know the hat `grey`"),
        (lambda: hats.shout("B R", 2), "Seat 2 wears red, but the 2 colours are black and white"),
        (lambda: hats.shout([0, -1], 2), "Seat 2 wears colour -1"),
        (lambda: hats.shout([0.5], 2), "whole numbers"),
        (lambda: hats.shout("", 2), "at least one hat"),
        (lambda: hats.shout("B" * 101, 2), "the most is 100"),
        (lambda: hats.shout("3 black 2 white", 4), "what the numbers"),
        (lambda: hats.wrong_seats("10 11", "1"), "what the numbers"),
        (lambda: hats.shout("BW", 9), "from 2 to 8"),
        (lambda: hats.wrong_seats("B", ""), "at least one hat"),
        (lambda: HatSettings("pass", seats=8), "seats 3, 4, 5, 6, 7 or 15"),
        (lambda: HatSettings("majority", colours=3), "two colours"),
        (lambda: HatSettings("rainbow", seats=3, colours=4), "as many colours as seats"),
        (lambda: HatSettings(dealer="pattern"), "whisper"),
        (lambda: HatSettings(seats=100, deals=5), "up to 4 deals"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(PuzzleError, match=cause):
        call()
