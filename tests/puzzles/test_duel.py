from fractions import Fraction
from itertools import permutations, product
from math import prod

import pytest

from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.dice.game import Dice, DiceBoard, DiceSettings
from puzzles.dice.sets import SETS, Die
from puzzles.duel.board import Odds, best_replies, safest_openings
from puzzles.duel.review import match_odds
from puzzles.game import Outcome
from puzzles.penney.game import CoinBoard, Penney, PenneySettings
from tests.reference import ODDS
from tests.seeds import numbered


@pytest.mark.parametrize("length", [3, 4])
def test_coin_odds_match_the_reference(length):
    board, table = CoinBoard(length), ODDS[f"table_{length}"]["win"]
    for pick, against in permutations(board.options, 2):
        assert board.odds(pick, against).win == Fraction(table[pick][against])


@pytest.mark.parametrize("name", SETS)
def test_dice_odds_match_the_reference(name):
    board, expected = DiceBoard(SETS[name]), ODDS["dice"][name]
    assert {die.name: list(die.faces) for die in board.dice} == expected["faces"]
    for pick, against in product(board.options, repeat=2):
        odds = expected["win_tie_loss_by_rolls"]["1"][pick][against]
        assert board.odds(pick, against) == tuple(map(Fraction, odds))


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_best_play_on_a_coin_matches_the_reference(length):
    board = CoinBoard(length)
    for run, expected in ODDS["best_replies"]["by_length"].get(str(length), {}).items():
        best = best_replies(board, run)
        assert (list(best.picks), best.share) == (
            expected["replies"],
            Fraction(expected["reply_wins"]),
        )
    first, safest = ODDS["optimal_first_pick"]["by_length"][str(length)], safest_openings(board)
    assert (list(safest.picks), safest.share) == (first["all"], Fraction(first["first_wins"]))


@pytest.mark.parametrize(
    ("board", "picks"), [(CoinBoard(), ("THH", "HHH")), (DiceBoard(SETS["trio"]), ("C", "A"))]
)
def test_races_come_out_as_the_odds_say(board, picks):
    draws = Draws(numbered(1), "races")
    points = sum(board.points(picks, board.race(picks, draws))[0] for _ in range(3000))
    assert abs(points / 3000 - board.odds(*picks).share) < 0.025


def test_match_odds_agree_with_listing_every_match():
    race = Odds(Fraction(1, 2), Fraction(1, 6), Fraction(1, 3))
    totals = [0, 0, 0]
    for match in product(range(3), repeat=5):
        lead = match.count(0) - match.count(2)
        totals[0 if lead > 0 else 1 if lead == 0 else 2] += prod(race[end] for end in match)
    assert match_odds(race, 5) == tuple(totals)


def test_tied_throws_are_half_a_point_each_and_make_a_draw():
    game, seed = Dice(), numbered(1)
    state = game.start(DiceSettings(dice=(Die("A", (3, 3)), Die("B", (3,))), throws=3), 2, seed)
    state = game.apply(game.apply(state, 0, "A", seed), 1, "B", seed)
    assert state.points == (Fraction(3, 2), Fraction(3, 2))
    assert game.outcomes(state) == (Outcome.DRAW, Outcome.DRAW)


def test_a_reply_must_differ_from_the_opening():
    game, seed = Penney(), numbered(1)
    state = game.apply(game.start(PenneySettings(), 2, seed), 0, "HHH", seed)
    with pytest.raises(PuzzleError, match="HHH is taken"):
        game.apply(state, 1, "HHH", seed)


@pytest.mark.parametrize("races", [0, 10])
def test_settings_past_a_limit_are_refused(races):
    with pytest.raises(PuzzleError, match="from 1 to 9"):
        PenneySettings(races=races)
