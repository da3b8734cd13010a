"""The strict forms in which plans and puzzles are stored."""

import random
import tomllib
from pathlib import Path
from unittest.mock import patch

import pytest

from bot.features.puzzles import shelf
from puzzles import PuzzleError, custom
from puzzles.chance import Draws
from puzzles.hats.catalogue import fresh_talks, generating
from puzzles.hats.catalogue.families import FAMILIES
from puzzles.hats.catalogue.ladder import rungs
from puzzles.hats.formulas import strict
from puzzles.hats.plans import reading
from puzzles.hats.plans.compiler import as_strict
from puzzles.hats.text import stored
from puzzles.hats.text.comparing import key_of
from puzzles.hats.text.reading import outline_of
from puzzles.hats.text.validating import read
from tests.puzzles.random_plans import Writer

SHELF = tomllib.loads(Path(shelf.__file__).with_suffix(".toml").read_text("utf-8"))
TYPED = [
    "title: A: b\nstory: 1 sees {x}\nstory: Two\nSeats: four\nBag: 2 x 1, 3 x 7\nwin: right > n/2",
    "seats: 3\nodds: 2 rot, 1 blau\ngiven: count(hats, R) ≥ 1\npass: yes\nscore: -wrong + .5*right",
    "seats: 2\nhats: 3, 5, 9\neveryone is told sum(x² for x in hats)//2\nwin: right == 2",
    "seats: 2\ndeals: black red, red red\n1 sees nobody\n2 sees 1\nall say I don't know",
    "seats: 2\nbag: 2 May, 1 x, 1 red\ngiven: hat[1] != MAY\nscore: right",
    "seats: 2\nhats: red, blue\nnumbering: fixed\ngiven: sum(hats) > 4\nscore: right",
    "seats: 4\nhats: 3\ncycle: 2, 3\nsees: line\nscore: **right**",
]


def test_any_puzzle_is_read_back_as_it_was_stored():
    outlines = [
        *map(outline_of, [*TYPED, *(entry["puzzle"] for entry in SHELF.values())]),
        *(rung.problem.puzzle.outline for rung in rungs().values()),
        *(generating.generate("1", level) for level in (1, 2, 3)),
    ]
    for outline in outlines:
        text = stored.text_of(outline)
        with patch.object(stored, "parse_formula", side_effect=AssertionError):
            assert stored.outline_of(text) == outline == outline_of(outline.text())


def test_the_generated_puzzles_that_0_2_0_stored_are_strict_as_they_stand():
    texts = [text for n in range(2, 6) for kind in fresh_talks.kinds(n) for text in kind[-2:]]
    texts += [
        "\n".join(f.sketch(Draws(str(n), "puzzle")).lines) for f in FAMILIES for n in range(9)
    ]
    for text in texts:
        assert stored.outline_of(text) == outline_of(f"{text}\nnumbering: fixed")


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ("right >= n/2", "right >= n // 2"),
        ("**right ≥ (n+1) ÷ 2**", "right >= (n + 1) // 2"),
        (
            "- if right ≠ 2 × n then 1 else right in 1...3;",
            "if right != 2 * n then 1 else right in 1..3",
        ),
        (
            "count(hats, 'vermelho') + R + 🔵 + max(colors)",
            "count(hats, red) + red + blue + max(colours)",
        ),
        ("right>=2", "right>=2"),
        ("{right >= n / 2}", "right >= n / 2"),
    ],
)
def test_a_formula_that_0_2_0_stored_still_rounds_down(then, now):
    assert stored.outline_of(f"seats: 5\nhats: black, white\nwin: {then}").goal.text == now


@pytest.mark.parametrize(
    "text",
    [
        "",
        "seats: 2" + "\n1 sees 2" * 9000,
        "seats: 2\nhats: pink",
        "seats: 2\n3 sees 1",
        "Seats: 2",
    ],
)
def test_nothing_but_the_strict_form_is_read(text):
    with pytest.raises(PuzzleError, match="damaged"):
        stored.outline_of(text)


def test_a_plan_is_stored_with_no_sentence_or_colour():
    rules = read("seats: 3\nhats: red, blue\npass: yes\nscore: right").rules
    typed = "Seat 1: If I see two red, say blue. # Mine\nRBu -> R\nlet x = (me + 1) / 2 * -(n - 1)"
    assert as_strict(typed, rules).splitlines() == [
        "seats 1: if count(seen, 0) == 2 then 1",
        "0 1 -> 0",
        "let x = (me + 1) // 2 * -(n - 1)",
    ]


def test_any_plan_is_read_back_as_the_same_trees():
    rules = read("seats: 4\nhats: 2\nanswers: in turn\nscore: right").rules
    texts = [Writer(random.Random(n), 4, 2).plan()[0].replace("white", "1") for n in range(60)]
    texts += ["if me then (if n then 1) else if k then (2 ** 3) ** -1", "[1..2, [3]][(1..2)[1]]"]
    for text in texts:
        lines = reading.parse(text.replace("/", "//"), 10**5, rules)
        assert strict.lines_of(strict.plan(lines)) == lines


@pytest.mark.parametrize(
    "copy",
    [
        "hats: red, blue\n1 is told count(hats, blue)\nwin: right > 1/2",
        "deals: W W, B W, W B, B B\n1 is told 3 * sum(hats) + 1\nscore: min(right, 1) / 2 - 1",
        "odds: 2 x 5, 2 x 9\n1 is told sum(hats)\nwin: wrong < n",
    ],
)
def test_a_copy_has_the_same_key_in_every_release(copy):
    assert key_of(read(f"seats: 2\n{copy}").rules) == "3f1d66520756155382e1"


def test_a_solved_plan_can_be_stored():
    text = SHELF["total"]["puzzle"]
    plan = custom.best_plan(text).plan
    assert custom.grade(as_strict(plan, read(text).rules), text) == custom.grade(plan, text)
