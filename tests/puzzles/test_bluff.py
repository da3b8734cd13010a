from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from puzzles import PuzzleError, bluff
from puzzles.bluff import bots
from puzzles.bluff.game import Bluff, BluffSettings, BluffState, RankedBluff, luck
from puzzles.bluff.reading import Worlds
from puzzles.bluff.rounds import Round, best_bluff, best_call

HATS, DICE = BluffSettings("hats"), BluffSettings("dice")
RED, BLUE, YELLOW = range(3)


def best_reply_gains(policy, colours, each, wild):
    """Walks the tree in plain Python, from the rules alone, with the reply in each seat in turn."""
    hands = Counter(tuple(sorted(hand)) for hand in product(range(colours), repeat=each))
    bids = [*product(range(1, 2 * each + 1), range(colours))]

    def to_bidder(bid, hats):
        found = sum(hat == bid[1] or (wild and hat == colours - 1) for hat in hats)
        return 1 if found >= bid[0] else -1

    def called(made, mine, theirs):
        return sum(ways * to_bidder(made[-1], mine + hand) for hand, ways in theirs.items())

    def worth(made, mine, theirs, is_mine):
        higher = [bid for bid in bids if not made or bid > made[-1]]
        if is_mine:
            raised = [worth((*made, bid), mine, theirs, False) for bid in higher]
            return max([*raised, -called(made, mine, theirs)] if made else raised)
        mixes, total = {hand: policy(hand, made) for hand in theirs}, 0
        for move in [*higher, "call"] if made else higher:
            left = {h: w * float(mixes[h][move]) for h, w in theirs.items() if mixes[h].get(move)}
            if left and move == "call":
                total += called(made, mine, left)
            elif left:
                total += worth((*made, move), mine, left, True)
        return total

    both = (ways * worth((), h, hands, opens) for h, ways in hands.items() for opens in (1, 0))
    return sum(both) / colours ** (2 * each) / 2


@pytest.mark.parametrize("settings", [HATS, DICE], ids=["hats", "dice"])
def test_a_best_reply_gains_at_most_a_thousandth_against_the_perfect_bot(settings):
    shape = settings.shape(2)
    gains = best_reply_gains(
        lambda known, made: bots.strongest(shape, [known, None], 0, made),
        shape.colours,
        shape.each,
        shape.wild,
    )
    assert 0 <= gains <= 0.001


@pytest.mark.parametrize("size", [(2, 1, False), (3, 1, True), (2, 2, True), (4, 1, False)])
def test_the_stated_gap_is_what_a_best_reply_gains(size):
    solved = bluff.solve(*size, within=0.02)
    assert solved.gap == pytest.approx(best_reply_gains(solved.policy, *size), abs=1e-9)
    assert solved.gap <= 0.02


def test_liars_dice_has_its_published_value():
    assert bluff.solve(6, 1, True, 1e-4).value == pytest.approx(-7 / 258, abs=2e-4)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"colours": 5}, "20 different bids"),
        ({"colours": 1}, "colours"),
        ({"colours": 2.5}, "colours"),
        ({"each": 10**9}, "each player"),
        ({"wild": "no"}, "`wild`"),
        ({"within": 0}, "`within`"),
        ({"within": float("nan")}, "`within`"),
        ({"within": "small"}, "`within`"),
    ],
)
def test_a_game_that_cannot_be_solved_is_refused(options, cause):
    with pytest.raises(PuzzleError, match=cause):
        bluff.solve(**options)


@pytest.mark.parametrize(
    ("known", "bids", "cause"),
    [
        ([0], [], "list of 2"),
        ([0, 3], [], "from 0 to 2"),
        ("rb", [], "list of 2"),
        ([0, 1], [(2, 0), (1, 0)], "rising"),
        ([0, 1], [(1, 0), (1, 0)], "rising"),
        ([0, 1], [(5, 0)], r"to \(4, 2\)"),
        ([0, 1], [(1, 0), "call"], "rising"),
    ],
)
def test_a_position_that_cannot_arise_is_refused(known, bids, cause):
    with pytest.raises(PuzzleError, match=cause):
        bots.solution(HATS.shape(2)).policy(known, bids)


@pytest.mark.parametrize(("settings", "seats"), [(HATS, 2), (HATS, 5), (DICE, 2), (DICE, 3)])
def test_a_bids_chance_is_the_share_of_the_unseen_deals_that_make_it_true(settings, seats):
    shape = settings.shape(seats)
    hands = Bluff().start(settings, [False] * seats, "seed").hands
    seen = hands[0] if shape.sees_own else sum(hands[1:], ())
    deals = [*product(range(shape.colours), repeat=shape.total - len(seen))]
    for count, colour in shape.bids:
        counted = {colour, 5} if settings is DICE else {colour}
        true = sum(sum(hat in counted for hat in seen + deal) >= count for deal in deals)
        assert shape.chance((count, colour), hands, 0) == Fraction(true, len(deals))


def test_a_rivals_bid_hints_at_ones_own_hats_and_ones_own_bid_does_not():
    shape, hands = HATS.shape(2), [None, (BLUE, BLUE)]
    own, rivals = (Worlds(shape, hands, 0, opener, [(2, RED)]) for opener in (0, 1))
    assert own.chance_of_holding(0, RED) == pytest.approx(5 / 9)
    assert rivals.chance_of_holding(0, RED) > 0.8


def test_the_review_finds_the_boldest_bluff_that_passed_and_the_boldest_right_call():
    shape, hands = HATS.shape(2), ((RED, RED), (BLUE, YELLOW))
    past = [
        Round(hands, 0, ((1, RED), (2, BLUE), (3, RED))),
        Round(hands, 1, ((3, RED),)),
        Round(hands, 0, ((2, YELLOW),)),
        Round(hands, 0, ((2, RED),)),
    ]
    found = [best_bluff(shape, past), best_call(shape, past)]
    assert [(each.round, each.move, each.bid, each.chance) for each in found] == [
        (0, 1, (2, BLUE), Fraction(1, 9)),
        (0, 3, (3, RED), Fraction(5, 9)),
    ]


@pytest.mark.parametrize("settings", [HATS, DICE], ids=["hats", "dice"])
def test_the_luck_of_a_deal_is_what_perfect_players_make_of_it(settings):
    shape = settings.shape(2)

    def played_out(hands, opener, bids=()):
        seat = (opener + len(bids)) % 2
        known = hands[seat if shape.sees_own else 1 - seat]
        return sum(
            chance * (1 - 2 * Round(hands, opener, bids).winner_and_loser(shape)[0])
            if move == "call"
            else chance * played_out(hands, opener, (*bids, move))
            for move, chance in bots.strongest(shape, [known, None], opener, bids).items()
        )

    for *hands, opener in product(shape.hands, shape.hands, (0, 1)):
        expected = played_out(tuple(hands), opener)
        assert abs(luck(shape, [Round(tuple(hands), opener, ())]) - expected) < 0.01


def test_a_win_on_a_lucky_deal_earns_less_than_one_on_an_unlucky_deal():
    def score(hands):
        lost = Round(((RED, BLUE), (RED, BLUE)), 0, ((4, YELLOW),))
        past = (Round(hands, 0, ((1, RED),)), lost) + (lost, Round(lost.hands, 1, lost.bids)) * 7
        return RankedBluff().scores(BluffState(HATS, 16, hands, past=past))

    deals = sorted(
        (deal for deal in product(HATS.shape(2).hands, repeat=2) if RED in deal[0]),
        key=lambda deal: luck(HATS.shape(2), [Round(deal, 0, ())]),
    )
    unlucky, lucky = score(deals[0]), score(deals[-1])
    assert (unlucky[0] > lucky[0], sum(unlucky), sum(lucky)) == (True, 1, 1)
