"""Further spellings of each kind of typed text, beside their clean forms."""

import re
from fractions import Fraction
from functools import partial

import pytest

from puzzles import PuzzleError, island, penney, strategy
from puzzles.dice.reading import read_dice
from puzzles.hats.games.line import read_in_own_colours
from puzzles.island.reading import read_counts, read_story
from puzzles.penney.coin import read_coin
from puzzles.penney.reading import read_runs


def dice(text):
    return [die.faces for die in read_dice(text)]


def plan(text):
    return strategy.grade(text, "ebert-3")


story = partial(read_story, colours=["blue", "green"])
hats = partial(read_in_own_colours, colours=None)

SPELLINGS = {
    (dice, "2 4 9 / 1 6 8"): [
        "2-4-9, 1-6-8", "2; 4; 9 vs 1; 6; 8", "(1) 2 4 9 (2) 1 6 8", "#1 2 4 9 #2 1 6 8",
        "1) (2 4 9) vs 2) (1 6 8)", "2, 4, or 9 vs 1, 6, or 8", "1st: 2 4 9 2nd: 1 6 8",
        "The red die has faces 2, 4 and 9, and the blue die has faces 1, 6 and 8",
        "2,4,9 1,6,8", "[2;4;9] [1;6;8]", "Red: 2, 4 and 9 vs Blue: 1, 6 and 8",
        "| Die | Faces | |---|---| | A | 2, 4, 9 | | B | 1, 6, 8 |", '{"A": [2,4,9], "B": [1,6,8]}',
    ],
    (dice, "1 2 3 4 / 1 2 3"): ["a d4 and a d3", "1 to 4 vs 1..3"],
    (dice, "1 2 3 / 3 3 6"): ["d3 and 3 3 6", "1 to 3 vs 3 3 6"],
    (read_runs, "HHH TT"): ["three heads vs two tails", "Three heads in a row or TT?"],
    (read_runs, "HHHHH TTTTTTTTTT"): ["5 heads in a row vs 10 tails", "HHHHH / 10 tails in a row"],
    (read_coin, "1/3"): ["33 1/3%", "33⅓%", "*⅓*"],
    (read_counts, "2 blue, 1 green"): ["2 blue-eyed, 1 green-eyed guru"],
    (story, "at most 3 blue"): ["up to 3 blue", "3 blues at most", "blue < 4"],
    (story, "at least 3 blue"): ["blue > 2", "three blue at least"],
    (story, "day 2: at least 2 blue; day 2: at most 4 blue"): [
        "Day 2: between two and four have blue eyes",
    ],
    (read_runs, "HHT THH"): [
        "Alice picks HHT and Bob picks THH", "HHT (me) vs THH (you)", "H H T  T H H",
        "| H | H | T | | T | H | H |", "H; H; T and T; H; H", "does HHT come before THH?",
        "heads, heads, tails vs. tails, heads and heads", "1) 110 2) 011",
        "Player 1 HHT, player 2 THH",
    ],
    (read_coin, "3/5"): [
        "sixty percent", "3 out of 5", "tails 40%", "P(H)=0.6", "heads 60 tails 40", "600/1,000",
        "lands heads 60% of the time", "three fifths", "3:2",
    ],
    (read_counts, "1 blue, 21 green"): [
        "one blue-eyed and twenty-one green-eyed islanders", "blue x1, green x21",
        "21 green and a blue",
    ],
    (story, "at least 1 blue"): [
        'The guru says "I can see someone with blue eyes"', "there are blue eyes", "blue >= 1",
    ],
    (story, "day 3: at least 1 blue"): ["On the third day the stranger says there is a blue"],
    (story, "day 2: remove green; day 2: remove blue"): [
        "day 2: remove a green and a blue",
        "On day two the stranger takes a green away and a blue is removed",
    ],
    (hats, "red blue red"): ["1. red 2. blue 3. red", "red hat, blue hat and red hat", "🟥🟦🟥"],
    (plan, "white white -> black\nblack black -> white"): [
        "WW -> B; BB -> W", "WW -> B, BB -> W", "1. W,W => B\n2. B,B => W",
        "**white and white** -> black\n**black and black** -> white",
    ],
    (plan, "white"): ["- white", "> white.", "(2\n> -1)", "(2\n- white)"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("read", "clean", "typed"),
    [(*kind, typed) for kind, spellings in SPELLINGS.items() for typed in spellings],
)
def test_a_spelling_gives_the_clean_forms_result(read, clean, typed):
    assert read(typed) == read(clean)


@pytest.mark.parametrize(
    ("read", "typed", "one", "other"),
    [
        (dice, "1-6 vs 2 4 9", "1 to 6", "1 6"),
        (dice, "1/2 3/2 vs 1 3", "1 2 3 2 / 1 3", "1 2 / 3 2 / 1 3"),
        (dice, "1,5; 2,5 / 1; 3", "1 5 2 5 / 1 3", "1 5 / 2 5 / 1 3"),
        (dice, "1,5, 2,5 / 1, 3", "1 5 2 5 / 1 3", "1 5 / 2 5 / 1 3"),
        (dice, "1,5/2,5 vs 1/3", "1 5 2 5 / 1 3", "1 5 / 2 5 / 1 3"),
        *(
            (dice, f"1,5 2,5{mark}1 3", "1 5 2 5 / 1 3", "1 5 / 2 5 / 1 3")
            for mark in (" vs ", " / ", "\n")
        ),
        (read_runs, "H T T H  T T H", "HTTHTTH", "HTTH vs TTH"),
        (read_coin, "1:3", "1/4 heads", "1 in 3 heads"),
        (story, "there are two blues", "at least 2 blues", "exactly 2 blues"),
        (story, "Day 2: remove green. Remove blue", "day 1: remove blue", "day 2: remove blue"),
        (hats, "RGB", "red green black", "red green blue"),
    ],
)
def test_text_with_two_readings_gets_a_question(read, typed, one, other):
    with pytest.raises(PuzzleError, match=re.escape(f"Do you mean `{one}` or `{other}`?")):
        read(typed)


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (dice, "2 4 9 / 1 6 8 rolls: 2"),
        (dice, "1,2,3,...,6 vs 2 4 9"),
        (dice, "die 2 4 9 vs die 1 6 8"),
        (dice, "2 4 9 (1) vs 1 6 8 (2)"),
        (dice, "8 9 🔟 vs 1 2 3"),
        (dice, "d6+1 vs d8"),
        (dice, "d6 (red) vs d8 (blue)"),
        (dice, "2 4 9 vs 1 6 8 (3-sided)"),
        (read_runs, "run 3 heads vs run 2 tails"),
        (read_runs, "1 heads; 2 tails"),
        (dice, "six 3 vs four 4 two 0"),
        (dice, "one 2 3 vs four 5 6"),
        (dice, "1/2 1 2 vs 1 1 1"),
        (dice, "1 2 3/4 / 1 1 1"),
        (hats, "1 2 1 2"),
        (read_runs, "two heads tails vs HHH"),
        (read_runs, "two heads, two tails vs HTH"),
        (story, "not between 2 and 4 blue"),
        (dice, "d999 vs 1..999999999"),
        (read_runs, "two HHT vs three THH"),
        (read_coin, "1/1,000"),
        (story, "a blue and a green are removed"),
    ],
)
def test_text_that_would_be_misread_is_refused(read, typed):
    with pytest.raises(PuzzleError):
        read(typed)


@pytest.mark.parametrize(
    "typed", ["0,5 1 2 / 1 2 3", *(f"1,5 2,5{mark}1 3" for mark in ("/", "; ", " | ", " and "))]
)
def test_what_may_be_a_decimal_comma_gets_a_question(typed):
    with pytest.raises(PuzzleError, match=r"one number or two\?"):
        dice(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "d1 (2 4 9) d2 (1 6 8)",
        "<2,4,9> <1,6,8>",
        "🎲 2 4 9 🎲 1 6 8",
        "Die #1: 2 4 9, Die #2: 1 6 8",
        "two four nine vs one six eight",
        "does 2 4 9 beat 1 6 8?",
        "2 4 9 (red), 1 6 8 (blue)",
        "2, 4, 9 (A) vs 1, 6, 8 (B)",
        "a 4-sided die vs 3-sided",
        "3/1 2 6",
        "4 4 0/3/6 2 2",
        "1 / 2 3 / 4",
        "A-1,2,3 B-4,5,6",
        "Rojo 2 4 9 y Azul 1, 6 y 8",
        "x 1 2 y 3 4",
        "die x 1 2 die y 3 4",
        "Rot 1 bis 6 Blau 2 4 9",
        "Rot: 1 a 6 / Blau: 2 4 9",
        "b 1 2 a 3",
        "D 1 2 E 3 4",
        "2 / 4 / 9 vs 1 / 6 / 8",
        "1 to 3 and 5 vs d6",
        "2 4 9 - 1 6 8",
        "0. 1 2 vs 3 4",
    ],
)
def test_dice_outside_the_grammar_are_refused_with_an_example(typed):
    with pytest.raises(PuzzleError, match="`2 2 4 4 9 9 / 1 1 6 6 8 8`"):
        dice(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "normal die vs 3 3 3 3 3 6",
        "3 3 6 against a regular dice",
        "standard die / 3 3 6",
        "a fair die and 3 3 6",
        "normal vs 3 3 6 vs Red 1 2 3",
    ],
)
def test_a_die_with_only_a_name_is_told_of_d6(typed):
    with pytest.raises(PuzzleError, match="`d6` for an ordinary die"):
        dice(typed)


def test_the_library_reads_text_as_the_first_release_did():
    assert island.solve("4 azul, 3 verde", "at least 1 azul") == {"azul": 4, "verde": 5}
    assert island.solve("4 azules, 3 verdes", "at least 1 azul") == {"blue": 4, "green": 5}
    assert penney.win_chances(["H", "T"], "49/51") == [Fraction(49, 51), Fraction(2, 51)]
    with pytest.raises(PuzzleError, match="more than one way"):
        penney.win_chances(["H", "T"], "48/52")
