from fractions import Fraction
from itertools import permutations
from math import sqrt

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from puzzles import PuzzleError, penney
from puzzles.penney.reasons import Cause, reason
from tests.reference import ODDS, odds_oracle

COINS = ODDS["biased_coins"]["by_p_heads"]
CASES = [
    ODDS["slower_pattern_wins"],
    *ODDS["three_player"]["cases"],
    *ODDS["unequal_lengths"]["cases"],
    *(case for coin in COINS.values() for case in coin["cases"]),
]
FAIR = Fraction(1, 2)

coins = st.fractions(Fraction(1, 100), Fraction(99, 100), max_denominator=1000)


def races(longest, most):
    def can_race(runs):
        return not any(a.endswith(b) for a, b in permutations(runs, 2))

    return st.lists(st.text("HT", min_size=1, max_size=longest), min_size=1, max_size=most).map(
        lambda runs: [run for n, run in enumerate(runs) if can_race([run, *runs[:n]]) or n == 0]
    )


def weights(heads):
    return {"H": heads, "T": 1 - heads}


@pytest.mark.parametrize("length", [3, 4])
def test_the_reference_tables(length):
    expected, runs = ODDS[f"table_{length}"], odds_oracle.words(length)
    tops, bottoms = penney.table(length)
    for (i, a), (j, b) in permutations(enumerate(runs), 2):
        chance = Fraction(expected["win"][a][b])
        assert penney.win_chances([a, b]) == [chance, 1 - chance]
        assert Fraction(int(tops[i][j]), int(bottoms[i][j])) == chance
        assert penney.expected_tosses([a, b]) == Fraction(expected["expected_tosses"][a][b])


def test_the_reference_races():
    for case in CASES:
        heads = Fraction(case["weights"]["H"], sum(case["weights"].values()))
        assert penney.win_chances(case["patterns"], heads) == [*map(Fraction, case["win"])]
        assert penney.expected_tosses(case["patterns"], heads) == Fraction(case["expected_tosses"])
        for run, wait in zip(case["patterns"], case.get("waiting_times", []), strict=False):
            assert penney.expected_tosses([run], heads) == Fraction(wait)


def test_the_reference_waiting_times():
    by_coin = {FAIR: ODDS["waiting_times"]["fair"]}
    by_coin |= {Fraction(heads): coin["waiting_times"] for heads, coin in COINS.items()}
    for heads, waits in by_coin.items():
        for run, wait in waits.items():
            assert penney.expected_tosses([run], heads) == Fraction(wait)


def test_the_reference_best_replies():
    tables = [(FAIR, table) for table in ODDS["best_replies"]["by_length"].values()]
    tables += [(Fraction(heads), coin["best_replies"]) for heads, coin in COINS.items()]
    for heads, table in tables:
        for run, best in table.items():
            assert penney.best_replies(run, heads) == (
                best["replies"],
                Fraction(best["reply_wins"]),
            )


def test_the_reference_weighted_coins():
    for heads, coin in COINS.items():
        for a, b in permutations(coin["win"], 2):
            assert penney.win_chances([a, b], Fraction(heads))[0] == Fraction(coin["win"][a][b])


@given(races(longest=7, most=8), coins)
@example(["HTHHTTHTHTHHTTHTHTHH", "T" * 20], Fraction(333, 1000))
@example(["HTH", "THTT", "HHTHT", "TTTH"], FAIR)
def test_any_race_agrees_with_the_oracle(runs, heads):
    ours = penney.win_chances(runs, heads), penney.expected_tosses(runs, heads)
    assert ours == odds_oracle.race(runs, weights(heads))


@given(st.text("HT", min_size=1, max_size=4), coins)
def test_any_best_reply_agrees_with_the_oracle(run, heads):
    assert penney.best_replies(run, heads) == odds_oracle.best_replies(run, weights(heads))


@given(st.integers(1, 10), st.data())
def test_any_cell_of_any_table_agrees_with_the_oracle(length, data):
    i, j = (data.draw(st.integers(0, 2**length - 1)) for _ in "ij")
    runs, (tops, bottoms) = odds_oracle.words(length), penney.table(length)
    expected = FAIR if i == j else odds_oracle.race([runs[i], runs[j]])[0][0]
    assert Fraction(int(tops[i, j]), int(bottoms[i, j])) == expected


@given(races(longest=6, most=2).filter(lambda runs: len(runs) == 2), coins)
def test_the_reason_names_the_favourite_and_is_true(runs, heads):
    found = reason(*runs, heads)
    chance = penney.win_chances([found.winner, found.loser], heads)[0]
    waits = [penney.expected_tosses([run], heads) for run in (found.winner, found.loser)]
    assert chance >= FAIR
    assert {
        Cause.EVEN: chance == FAIR,
        Cause.INSIDE: chance == 1,
        Cause.QUICKER: waits[0] < waits[1],
        Cause.CUTS_OFF: found.shared
        and found.winner.endswith(found.shared)
        and found.loser.startswith(found.shared),
    }[found.cause]


@given(races(longest=5, most=5), st.fractions(Fraction(3, 10), Fraction(7, 10), max_denominator=99))
@example(["THH", "HHH"], FAIR)
@example(["HTHT", "TH"], FAIR)
@example(["HTHHTTHTHH", "THTHHTTHTH"], FAIR)
@example(["H", "TT"], Fraction(1, 100))
def test_simulated_races_land_near_the_exact_odds(runs, heads):
    wins = penney.simulate(runs, 20_000, heads, seed=1)
    assert sum(wins) == 20_000
    for won, chance in zip(wins, penney.win_chances(runs, heads), strict=True):
        assert abs(won - 20_000 * chance) <= 4.5 * sqrt(20_000 * chance * (1 - chance))


@pytest.mark.parametrize("races", [1, 3, 65, 2**16 + 1])
def test_a_seed_repeats_a_simulation_of_any_size(races):
    wins = penney.simulate(["HHT", "HTT"], races, seed=7)
    assert (sum(wins), wins) == (races, penney.simulate(["HHT", "HTT"], races, seed=7))


@pytest.mark.parametrize(
    "typed",
    [
        "thh vs hhh", "THH,HHH", "T-H-H / H-H-H", "`THH` `HHH`", "```\nTHH\r\nHHH\n```",
        "  THH \u00a0 vs.\u2009HHH , ", "THH, HHH,", "T H H, H H H", "T,H,H v H,H,H", "thhvshhh",
        "T–H–H; H—H—H", "['THH', 'HHH']", "“THH” and “HHH”?", "ＴＨＨ ＨＨＨ", "THH - HHH",
        "THH against HHH",
        "\ufeffTH\u200bH versus HHH", "tails heads heads / heads heads heads", ["thh", " H H H "],
    ],
)  # fmt: skip
def test_runs_as_people_type_them(typed):
    assert penney.win_chances(typed) == [Fraction(7, 8), Fraction(1, 8)]


@pytest.mark.parametrize(
    "typed", ["60%", "0.6", "0,6", "3/5", " 60 % ", ".60", "`3 / 5`", "⅗", 0.6]
)
def test_coins_as_people_type_them(typed):
    assert penney.expected_tosses(["H"], typed) == Fraction(5, 3)


def test_a_float_stands_for_the_simple_fraction_that_made_it():
    assert penney.expected_tosses("H", 1 / 3) == 3
    assert penney.expected_tosses("H", "50/50") == 2


def test_the_reason_is_the_one_that_moves_the_odds_most():
    assert reason("HHHH", "THHH", Fraction(3, 10)).cause is Cause.CUTS_OFF


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: penney.win_chances(""), "Give 1 to 8 runs, not 0"),
        (lambda: penney.win_chances(odds_oracle.words(4)[:9]), "Give 1 to 8 runs, not 9"),
        (lambda: penney.win_chances(["H" * 21]), "at most 20 tosses"),
        (lambda: penney.win_chances("H" * 10**6), "too long"),
        (lambda: penney.win_chances("THX HHH"), "`THX` isn't a run"),
        (lambda: penney.win_chances(["THH", ""]), "isn't one run"),
        (lambda: penney.win_chances(["THH", 5]), "expected text"),
        (lambda: penney.win_chances("THH THH"), "THH is there twice"),
        (lambda: penney.win_chances("HH THH"), "THH ends with HH"),
        (lambda: penney.win_chances("THH-HHH"), "`THHHHH` or `THH vs HHH`"),
        (lambda: penney.win_chances("H T"), "`HT` or `H vs T`"),
        (lambda: penney.win_chances("TH H / HHH"), "`THH` or `TH vs H`"),
        (lambda: penney.win_chances("THH", "60"), "add `%`"),
        (lambda: penney.win_chances("THH", "40/60"), "`40% heads` or `40 in 60 heads`"),
        (lambda: penney.win_chances("THH", "0.6%"), "1% to 99%"),
        (lambda: penney.win_chances("THH", Fraction(1)), "1% to 99%"),
        (lambda: penney.win_chances("THH", "3/0"), "can't read `3/0`"),
        (lambda: penney.win_chances("THH", "1e999999"), "can't read"),
        (lambda: penney.win_chances("THH", "0.33333"), "Try `1/3`"),
        (lambda: penney.best_replies("H" * 13), "at most 12"),
        (lambda: penney.table(11), "from 1 to 10"),
        (lambda: penney.simulate("THH HHH", 10**7 + 1), "10,000,000"),
        (lambda: penney.simulate("THH HHH", 10, seed=-1), "seed"),
        (lambda: penney.simulate(["H" * 20], 1000), "Ask for `476` or fewer"),
        (lambda: penney.simulate(["H" * 20], 1, "10%"), "One such race takes"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(PuzzleError, match=cause):
        call()


@given(st.text("HTht vs,/-`%.0135\n@", max_size=14), st.text("0135%.,/ ", max_size=5))
def test_any_text_gives_odds_or_a_puzzle_error(runs, heads):
    for arguments in [(runs,), ("THH HHH", heads)]:
        try:
            chances = penney.win_chances(*arguments)
        except PuzzleError:
            continue
        assert sum(chances) == 1
