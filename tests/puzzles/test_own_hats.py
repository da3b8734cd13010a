"""A puzzle's hats are its own: any short word, numbered from 0."""

import random
from fractions import Fraction
from itertools import permutations

import pytest

from puzzles import PuzzleError, custom
from puzzles.hats.plans.saying import said_back
from puzzles.hats.text import stored
from puzzles.hats.text.comparing import key_of
from puzzles.hats.text.validating import read
from tests.puzzles import random_rules

WORDS = ["black", "red", "blue", "orange", "indigo", "Heads", "May", "row", "x", "s", "yes", "Müll"]
LINE = "seats: 100\nhats: {}\nsees: line\nanswers: in turn\nwin: right >= n - 1"


def random_puzzle(rng):
    """Its hats are `{0}`, `{1}` and so on. It comes with a plan in each of the three forms."""
    kinds, seats = rng.choice([(2, 2), (2, 3), (2, 3), (3, 2)])
    hats, dealer = [f"{{{n}}}" for n in range(kinds)], rng.choice(["hats", "odds", "bag"])
    listed = hats if dealer == "hats" else [f"{rng.randint(2, 3)} {hat}" for hat in hats]
    lines = [f"seats: {seats}", f"{dealer}: {', '.join(listed)}", "pass: yes"]
    extras = ["given: count(hats, {0}) >= 1", "1 is told count(hats, {1})", "answers: in turn"]
    goal = rng.choice(["win: right >= 1 and wrong == 0", "score: right - wrong", "win: right == n"])
    a, b, c, d = (rng.choice(hats) for _ in range(4))
    row = " ".join(rng.choice(hats) for _ in range(seats - 1))
    plan = f"seat 1: {row} -> {a}\nIf I see no {b}, say {c}.\nif {a} in seen then {d}"
    return kinds, "\n".join([*lines, *rng.sample(extras, rng.randint(0, 2)), goal]), plan


@pytest.mark.slow
def test_renaming_the_hats_changes_no_grade_score_or_bound():
    rng = random.Random(1)
    for _ in range(25):
        kinds, puzzle, plan = random_puzzle(rng)
        found = set()
        for names in (["black", "white", "red"], *(rng.sample(WORDS, kinds) for _ in range(2))):
            text = puzzle.format(*names)
            grade, best = custom.grade(plan.format(*names), text), custom.best_plan(text)
            assert custom.grade(best.plan, text).mean == best.score, text
            found.add((grade.mean, grade.worst, best.score, best.bound))
        assert len(found) == 1, puzzle


@pytest.mark.parametrize(
    "hats", ["red, blue", "heads, tails", "blue, indigo, May", "2, 4", "1, 2, 7"]
)
def test_a_hundred_in_a_line_are_freed_whatever_their_hats(hats):
    best = custom.best_plan(LINE.format(hats), 30)
    assert best.score == best.bound == 1


def test_the_game_show_for_fifteen_has_its_code_in_any_hats():
    show = "seats: 15\nhats: s, red\npass: yes\nwin: right >= 1 and wrong == 0"
    assert custom.best_plan(show, 30).score == Fraction(15, 16)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("hats: blue, red", "red blue"),
        ("hats: Tails and HEADS", "Tails HEADS"),
        ("hats: indigo, blau, May, ⚫", "black blue indigo May"),
        ("hats: heads tails", "heads tails"),
        ("hats: A, B, C", "A B C"),
        ("hats: B, W", "black white"),
        ("hats: row, red", "red row"),
        ("bag: BBW", "black white"),
        ("hats: boy, girl", "boy girl"),
        ("hats: Kopf oder Zahl", "Kopf Zahl"),
        ("bag: 2 sol y 1 luna", "sol luna"),
        ("hats: x, y, z", "x y z"),
        ("bag: two first, 1 second", "first second"),
        ("bag: 2 reds 1 pink", "red pink"),
        ("odds: tails x 2, heads x 1", "tails heads"),
        ("deals: sun moon, moon moon\ndeals: red sun", "red sun moon"),
    ],
)
def test_hats_are_numbered_from_0_with_the_usual_colours_first(line, names):
    rules = read(f"seats: 2\n{line}\nscore: right").rules
    assert [*map(rules.word, range(rules.colours))] == names.split()
    assert rules.hats == tuple(range(rules.colours))


@pytest.mark.parametrize(
    ("line", "refusal"),
    [
        ("hats: light blue, dark red", "one hat, or several"),
        ("bag: 2 light blue 3 red", "one hat, or several"),
        ("bag: 2 black, 1 blck", "`black` and `blck` the same hat"),
        ("bag: 2 heads, 1 head, 1 tail", "`head` and `heads` the same hat"),
        ("hats: hat, cap, fez", "`hat` already has a meaning"),
        ("hats: A to D", "`to` already has a meaning"),
        ("bag: 1st, 2nd", "single words of letters"),
        ("hats: odd, even", "`odd` already has a meaning"),
        ("hats: pass, fail", "`pass` already has a meaning"),
        ("hats: red, ultramarinish", "up to 12 letters"),
        ("hats: heads, tails\ngiven: hat[1] is black", "No hat in this puzzle is `black`"),
    ],
)
def test_an_unclear_name_is_refused(line, refusal):
    with pytest.raises(PuzzleError, match=refusal):
        read(f"seats: 2\n{line}\nscore: right")


@pytest.mark.parametrize(
    "plan", ["black", "B", "Say black.", "black -> red", "if hat[1] is 0 then W"]
)
def test_a_colour_that_nobody_wears_never_stands_for_another_hat(plan):
    with pytest.raises(PuzzleError, match="no hat in this puzzle is"):
        custom.grade(plan, "seats: 2\nhats: red, blue\nscore: right")


def test_a_plan_is_said_back_in_the_puzzles_words():
    rules = read("seats: 3\nhats: May, tails\npass: yes\nscore: right").rules
    assert said_back("- If I see two mays, say TAILS\n- tails", rules) == [
        "If the number of May I see is exactly 2, say tails.",
        "Otherwise say tails.",
    ]


@pytest.mark.parametrize(
    "hats", ["yes, no", "a, b, c", "left, right, same", "red, first, other", "nothing, less, that"]
)
@pytest.mark.slow
def test_a_plan_in_words_means_the_same_in_any_hats(hats):
    text, rng = "seats: 3\nhats: {}\nanswers: in turn\npass: yes\nscore: right", random.Random(2)
    own, usual = (read(text.format(each)).rules for each in (hats, hats.count(",") + 1))
    for _ in range(30):
        plan = random_rules.plan(own, rng)
        assert random_rules.read_back(plan, own) == random_rules.read_back(plan, usual)


@pytest.mark.parametrize(
    ("hats", "plan"),
    [
        ("pas, fail", "Everyone says pass"),
        ("passe, zork", "Seat 1 passes. If I hear one pass, say {1}"),
        ("no, zork", "If I see no {1}, say {1}"),
        ("a, zork", "If I see a {1}, say {1}"),
        ("sun, last", "The last seat says {0}"),
    ],
)
def test_a_name_that_is_like_an_english_word_leaves_that_word_alone(hats, plan):
    text = "seats: 3\nhats: {}\nanswers: in turn\npass: yes\nscore: right"
    own, usual = (
        custom.grade(plan.format(*names.split(", ")), text.format(names))
        for names in (hats, "black, white")
    )
    assert own == usual


def test_a_word_that_could_be_a_hat_or_english_gets_a_question():
    text = "seats: 3\nhats: this, that\npass: yes\nscore: right"
    with pytest.raises(PuzzleError, match="is `that` the hat here, or the English word"):
        custom.grade("If I see two alike, say that colour", text)


@pytest.mark.parametrize(
    "lines",
    [
        "bag: 3 {0}, 2 {1}, 2 {2}",
        "hats: {0}, {1}, {2}\n1 is told count(hats, {1})",
        "deals: {0} {1}, {1} {2}, {2} {0}",
    ],
)
def test_no_order_of_the_hats_changes_a_puzzles_key(lines):
    orders = permutations(["red", "blue", "tails"])
    texts = [f"seats: 2\n{lines.format(*hats)}\nscore: right" for hats in orders]
    assert len({key_of(read(text).rules) for text in texts}) == 1


def test_a_puzzle_from_0_2_0_keeps_its_numbers_even_when_it_is_copied_as_text():
    old = stored.read("seats: 2\nhats: red, blue\ngiven: sum(hats) == 6\nsees: room\nscore: right")
    copy = read(old.outline.text())
    assert [*old.rules.deck] == [*copy.rules.deck] == [(2, 4), (4, 2)]
    assert key_of(old.rules) == key_of(read("seats: 2\nbag: up, down\nscore: right").rules)
