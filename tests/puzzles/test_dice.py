from fractions import Fraction
from itertools import permutations, product

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from puzzles import PuzzleError
from puzzles.dice import duel_odds, odds_table
from puzzles.dice.cycles import cycles
from puzzles.dice.reading import read_dice
from puzzles.dice.sets import SETS
from puzzles.dice.throws import traces
from tests.reference import ODDS, odds_oracle

faces = st.lists(st.integers(-100, 100), min_size=1, max_size=20)
small_faces = st.lists(st.integers(-3, 9), min_size=1, max_size=6)


@pytest.mark.parametrize(("name", "expected"), ODDS["dice"].items())
def test_the_reference_sets(name, expected):
    dice = SETS[name]
    assert {die.name: list(die.faces) for die in dice} == expected["faces"]
    assert [die.mean for die in dice] == [*map(Fraction, expected["means"].values())]
    for rolls, by_pair in expected["win_tie_loss_by_rolls"].items():
        table = odds_table([die.faces for die in dice], int(rolls))
        for (i, a), (j, b) in product(enumerate(dice), repeat=2):
            assert table[i][j] == tuple(map(Fraction, by_pair[a.name][b.name]))
            beats = b.name in expected["beats_by_rolls"][rolls][a.name]
            assert (table[i][j].win > table[i][j].loss) is beats


@pytest.mark.parametrize(("duel", "expected"), ODDS["dice"]["grime"]["large"].items())
def test_the_reference_long_sums(duel, expected):
    a, _, b, rolls = duel.split()
    grime = ODDS["dice"]["grime"]["faces"]
    assert duel_odds(grime[a], grime[b], int(rolls[1:])) == tuple(map(Fraction, expected))


@given(faces | small_faces, faces | small_faces, st.integers(1, 3))
@example([-100, 100], [0], 100)
@example([0, 6, 12], [1, 5, 9], 7)
def test_any_duel_agrees_with_the_oracle(a, b, rolls):
    assert duel_odds(a, b, rolls) == odds_oracle.duel(a, b, rolls)


def test_numpy_numbers_do_not_overflow():
    a, b = np.array([1, 6, 8]), np.array([2, 4, 9])
    assert duel_odds(a, b, np.int64(60)) == odds_oracle.duel([1, 6, 8], [2, 4, 9], 60)


@given(st.lists(small_faces, min_size=1, max_size=6))
@example([list(die.faces) for die in SETS["oskar"]])
@example([list(die.faces) for die in SETS["efron"]])
def test_cycles_agree_with_trying_every_order(dice):
    table = odds_table(dice)

    def is_cycle(order):
        steps = zip(order, order[1:] + order[:1], strict=True)
        return all(table[i][j].win > table[i][j].loss for i, j in steps)

    everyone = range(len(dice))
    lengths = [n + 1 for n in everyone if any(map(is_cycle, permutations(everyone, n + 1)))]
    assert [len(set(cycle)) for cycle in cycles(table)] == lengths
    assert all(map(is_cycle, cycles(table)))


@pytest.mark.parametrize(("dice", "pairs"), [("grime", 5), ("100 -100 7 / 3 4", 2)])
def test_simulated_throws_land_near_the_exact_odds(dice, pairs):
    found = traces(read_dice(dice), 50_000, 2, seed=1).values()
    assert [trace.trials[-1] for trace in found] == [50_000] * pairs
    assert all(abs(trace.estimate - trace.exact) < 0.01 for trace in found)


@pytest.mark.parametrize(
    "typed",
    [
        "2 4 9 / -1 6 8", "2,4,9;-1,6,8", "2, 4, 9 VS -1, 6, 8,", "[2,4,9] [-1,6,8]",
        "[[2, 4, 9], [-1, 6, 8]]", "(2 4 9) vs. (−1 6 8)", "A: 2 4 9 B: -1 6 8",
        "A:2,4,9, B:-1,6,8", "A = [2, 4, 9], B = [-1, 6, 8]", "`2 4 9`\r\n`–1 6 8`",
        "２\u00a0４  ９|-１ ６ ８.", "2,4,9vs-1,6,8", "2 4 9 / B: -1 6 8",
    ],
)  # fmt: skip
def test_dice_as_people_type_them(typed):
    assert [(die.name, die.faces) for die in read_dice(typed)] == [
        ("A", (2, 4, 9)),
        ("B", (-1, 6, 8)),
    ]


def test_names_are_kept_and_spare_letters_fill_the_gaps():
    dice = read_dice("Big Vera: 1 2 vs V: 3 4 / 5 5 / a: 6 and Zoë 2: 7")
    assert [die.name for die in dice] == ["Big Vera", "V", "B", "a", "Zoë 2"]


@pytest.mark.parametrize("typed", ["efron", " EFRON ", "Efron’s dice", "`Efron`,", "the efron set"])
def test_a_set_by_name(typed):
    assert read_dice(typed) == SETS["efron"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "don't know a set"),
        ("efrom", "don't know a set called `efrom`"),
        ("1 2 3", "only one die"),
        ("1 2 3, 4 5 / 6 7 8", "`1 2 3 4 5 / 6 7 8` or `1 2 3 / 4 5 / 6 7 8`"),
        ("1.5 2 / 3", r"`1\.5` isn't a whole number"),
        ("2 4 red 1 6", "needs a colon"),
        ("101 / 3", "from -100 to 100"),
        ("1 " * 21 + "/ 3", "1 to 20 faces"),
        ("1 / " * 11, "at most 10 dice"),
        ("9" * 5000, "too long"),
        ("A: 1 / a: 2", "same name"),
        ("A: 1 / B:", "`B` has no faces"),
        ("Thirteen chars: 1 2 / 3 4", "at most 12"),
        ("**@everyone**: 1 / 2", "letters A to Z"),
    ],
)
def test_bad_dice_name_their_cause(typed, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_dice(typed)


@pytest.mark.parametrize(
    "call",
    [
        lambda: duel_odds([], [1]),
        lambda: duel_odds([1.5], [1]),
        lambda: duel_odds("123", [1]),
        lambda: duel_odds(5, [1]),
        lambda: duel_odds([1], [1], 0),
        lambda: duel_odds([1], [1], 101),
        lambda: odds_table([[1]] * 11),
        lambda: odds_table(None),
    ],
)
def test_the_library_refuses_bad_input(call):
    with pytest.raises(PuzzleError):
        call()


@given(st.text("0123-, /;:[]Aavs`@", max_size=16))
def test_any_text_gives_dice_or_a_puzzle_error(typed):
    try:
        dice = read_dice(typed)
    except PuzzleError:
        return
    assert len({die.name for die in dice}) == len(dice) >= 2
