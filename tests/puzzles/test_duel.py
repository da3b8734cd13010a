from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import prod

import pytest

from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.dice.boards import BuildBoard, SetBoard
from puzzles.dice.game import Dice, DiceSettings
from puzzles.dice.sets import SETS, Die
from puzzles.duel import bots
from puzzles.duel.best import best_picks, safest_openings
from puzzles.duel.board import Odds
from puzzles.duel.equilibrium import equilibrium
from puzzles.duel.review import match_odds
from puzzles.game import Outcome
from puzzles.penney.game import CoinBoard, Penney, PenneySettings
from tests.reference import ODDS, odds_oracle
from tests.seeds import numbered


@pytest.mark.parametrize(("length", "expected"), ODDS["optimal_first_pick"]["by_length"].items())
def test_the_safest_openings_match_the_reference(length, expected):
    board = CoinBoard(int(length))
    safest = safest_openings(board)
    assert (list(safest.picks), len(safest.picks)) == (expected["all"], expected["count"])
    assert safest.share == Fraction(expected["first_wins"])
    assert list(best_picks(board, [expected["example"]], 2).picks) == expected["best_reply"]


@pytest.mark.parametrize(("heads", "expected"), ODDS["biased_coins"]["by_p_heads"].items())
def test_the_safest_openings_on_a_weighted_coin(heads, expected):
    safest = safest_openings(CoinBoard(3, Fraction(heads)))
    assert list(safest.picks) == expected["first_picks"]
    assert safest.share == Fraction(expected["first_wins"])


@pytest.mark.parametrize(("name", "expected"), ODDS["sealed_pick_equilibria"]["games"].items())
def test_equilibria_match_the_reference(name, expected):
    kind, size = name.split("_")
    board = CoinBoard(int(size)) if kind == "coin" else SetBoard(SETS[kind], int(size[1:]))
    theirs = {option: Fraction(chance) for option, chance in expected["mix"].items()}
    ours = equilibrium(board)
    assert ours.exact
    # Efron's dice have many equilibria that are equally good, and the reference gives another.
    assert ours.chances == theirs or name == "efron_x1"
    for mix in (ours.chances, theirs):
        scores = [scored_against(board, option, mix) for option in board.options]
        assert (sum(mix.values()), max(scores)) == (1, Fraction(1, 2))
        assert sum(scores) / len(scores) == Fraction(expected["uniform_player_scores"])


def scored_against(board, option, mix):
    return sum(board.odds(option, pick).share * chance for pick, chance in mix.items())


@pytest.mark.parametrize(("length", "heads"), [(5, Fraction(1, 2)), (6, Fraction(337, 1000))])
def test_a_mix_that_is_too_fine_for_fractions_is_close_and_says_so(length, heads):
    board = CoinBoard(length, heads)
    mix = equilibrium(board)
    assert not mix.exact
    assert max(scored_against(board, run, mix.chances) for run in board.options) < 0.50001


def picks_of(pick, times=200):
    return Counter(pick(Draws(numbered(number), "bot")) for number in range(times))


@pytest.mark.parametrize(
    ("level", "replies"),
    [("perfect", "HHT"), ("casual", "HHT TTH"), ("random", "HHH HHT HTT THH THT TTH TTT")],
)
def test_each_level_of_bot_replies_in_its_own_way(level, replies):
    made = picks_of(lambda draws: bots.open_pick(CoinBoard(), ["HTH"], 2, level, draws))
    assert sorted(made) == replies.split()


@pytest.mark.parametrize(("level", "share_of_b"), [("perfect", 1 / 7), ("casual", 1 / 3)])
def test_a_sealed_bot_mixes_its_picks(level, share_of_b):
    made = picks_of(lambda draws: bots.sealed_pick(SetBoard(SETS["trio"]), level, draws), 2000)
    assert abs(made["B"] / 2000 - share_of_b) < 0.03


def test_the_third_pick_of_oskars_dice_beats_any_two():
    board = SetBoard(SETS["oskar"])
    for pair in combinations(board.options, 2):
        [third] = best_picks(board, pair, 3).picks
        assert all(board.odds(third, die).win == Fraction(5, 9) for die in pair)


def test_a_party_bot_allows_for_the_pick_after_its_own():
    def share_after_best_last_pick(second):
        free = set(odds_oracle.words(3)) - {"HTH", second}
        ends = [odds_oracle.race(["HTH", second, last])[0] for last in free]
        best = [end[1] for end in ends if end[2] == max(other[2] for other in ends)]
        return sum(best) / len(best)

    shares = {run: share_after_best_last_pick(run) for run in CoinBoard().free(["HTH"])}
    best = best_picks(CoinBoard(), ["HTH"], 3)
    assert best.share == max(shares.values())
    assert list(best.picks) == [run for run in shares if shares[run] == best.share]


def test_only_budgets_with_no_best_die_are_dealt():
    assert BuildBoard(0, 9, 27).has_no_best_die()
    assert not BuildBoard(1, 6, 21).has_no_best_die()
    budgets = {BuildBoard.deal(Draws(numbered(number), "board")) for number in range(8)}
    assert len(budgets) > 3
    for board in budgets:
        dice = [board.faces(die) for die in board.options]
        for die in dice:
            duels = (odds_oracle.duel(other, die) for other in dice)
            assert any(win > loss for win, _, loss in duels)


@pytest.mark.parametrize("number", range(5))
def test_every_pick_on_a_dealt_board_has_a_good_reply(number):
    coin, dice = (kind.deal(Draws(numbered(number), "board")) for kind in (CoinBoard, SetBoard))
    weights = {"H": coin.heads, "T": 1 - coin.heads}
    assert [len(run) for run in set(coin.options)] == [5] * 8
    assert 30 <= 100 * coin.heads <= 70
    for run in coin.options:
        replies = (odds_oracle.race([reply, run], weights)[0][0] for reply in coin.free([run]))
        assert max(replies) >= Fraction(55, 100)
    assert len(dice.dice) == 6
    for faces in (die.faces for die in dice.dice):
        assert len(set(faces)) <= 3
        assert 33 <= sum(faces) <= 39
        assert max(odds_oracle.duel(die.faces, faces)[0] for die in dice.dice) >= Fraction(20, 36)


def test_the_keypad_reaches_every_die_and_no_dead_end():
    board, dice = BuildBoard(1, 6, 19), [()]
    for _ in range(6):
        assert all(board.next_faces(die) for die in dice)
        dice = [(*die, face) for die in dice for face in board.next_faces(die)]
    assert {board.name(die) for die in dice} == set(board.options)


@pytest.mark.parametrize(
    ("board", "picks"),
    [
        (CoinBoard(), ("THH", "HHH")),
        (CoinBoard(heads=Fraction(7, 10)), ("THH", "HHH", "HTH")),
        (CoinBoard(), ("HTH", "HTH")),
        (CoinBoard(flat=True), ("THH", "HHH")),
        (SetBoard(SETS["trio"], rolls=3), ("C", "A", "B")),
    ],
)
def test_races_come_out_as_the_odds_say(board, picks):
    draws = Draws(numbered(1), "races")
    races = [board.points(picks, board.race(picks, draws)) for _ in range(3000)]
    for points, expected in zip(zip(*races, strict=True), board.expected(picks), strict=True):
        assert abs(sum(points) / 3000 - expected) < 0.03


def test_match_odds_agree_with_listing_every_match():
    race = Odds(Fraction(1, 2), Fraction(1, 6), Fraction(1, 3))
    totals = [0, 0, 0]
    for match in product(range(3), repeat=5):
        lead = match.count(0) - match.count(2)
        totals[0 if lead > 0 else 1 if lead == 0 else 2] += prod(race[end] for end in match)
    assert match_odds(race, 5) == tuple(totals)


def test_tied_throws_are_half_a_point_each_and_make_a_draw():
    game, seed = Dice(), numbered(1)
    state = game.start(
        DiceSettings(dice=(Die("A", (3, 3)), Die("B", (3,))), throws=3), [False, False], seed
    )
    state = game.apply(game.apply(state, 0, "A", seed), 1, "B", seed)
    assert state.points == (Fraction(3, 2), Fraction(3, 2))
    assert game.outcomes(state) == (Outcome.DRAW, Outcome.DRAW)


def test_a_reply_must_differ_from_the_opening():
    game, seed = Penney(), numbered(1)
    state = game.apply(game.start(PenneySettings(), [False, False], seed), 0, "HHH", seed)
    with pytest.raises(PuzzleError, match="HHH is taken"):
        game.apply(state, 1, "HHH", seed)


@pytest.mark.parametrize("races", [0, 10])
def test_settings_past_a_limit_are_refused(races):
    with pytest.raises(PuzzleError, match="from 1 to 9"):
        PenneySettings(races=races)
