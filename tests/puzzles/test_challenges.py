"""The weekly challenge's puzzles, and the size of a plan."""

from fractions import Fraction
from itertools import product

import pytest

from bot.features.challenge.rules import made
from bot.panels.records.rules import merit
from puzzles import custom
from puzzles.hats.catalogue.challenges import KINDS
from puzzles.hats.text.validating import read

SHOW = "seats: 4\nhats: 3\npass: yes\nwin: right >= 1 and wrong == 0"


def test_a_seed_gives_one_puzzle_with_a_title_and_a_story():
    texts = [*map(custom.challenge, range(80))]
    assert texts == [custom.challenge(str(seed)) for seed in range(80)]
    outlines = [read(text).outline for text in texts]
    assert {(each.title, each.story) for each in outlines} == {(k.title, k.story) for k in KINDS}


def test_no_week_repeats_a_puzzle_or_a_recent_kind():
    earlier = []
    for week in range(12):
        problem = made(week, [f"{n}" for n in range(30)], earlier, 0)[0].problem
        assert problem.title not in [title for title, _ in earlier[:3]]
        assert problem.key not in dict(earlier).values()
        earlier.insert(0, (problem.title, problem.key))


@pytest.mark.parametrize(
    "plan",
    [
        "If I see two white, say black.",
        "Everyone: when I see exactly 2 WEISS hats, guess schwarz.\nOtherwise stay quiet.",
        "# Mine\nif (count(seen, W) is 2) then B\notherwise pass",
        "if count(seen, white) == 2 then black else pass\nseat 2: pass\npass",
        "seats 1, 2, 3, 4: if count(seen, 1) == 2 then 0",
    ],
)
def test_wording_and_language_change_no_size(plan):
    assert custom.grade(plan, SHOW).size == 7


def test_every_rule_row_and_long_number_adds_to_the_size():
    def size(plan):
        return custom.grade(plan, SHOW).size

    rows = [f"{' '.join(hats)} -> red" for hats in product(["black", "white"], repeat=3)]
    assert [size("\n".join(rows[:n])) for n in (1, 2, 8)] == [4, 8, 32]
    assert size("(hat[me % 4 + 1] + 1234567) % 3") == size("(hat[me % 4 + 1] + 1) % 3") + 6
    assert size("If I see two white, say black.\nIf I see no white, say white.") == 7 + 5


def test_merits_sort_as_plans_rank():
    tiny = Fraction(1, 2**100)
    ranked = [
        (-(10**4), 1),
        (Fraction(-1, 3), 5),
        (0, 1),
        (1 - tiny, 1),
        (1, 150_000),
        (1, 7),
        (10**4, 9),
    ]
    merits = [merit(Fraction(mean), size) for mean, size in ranked]
    assert merits == sorted({*merits})
