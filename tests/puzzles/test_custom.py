"""Puzzles that people write: their text, their grading and their solving."""

import json
import random
from fractions import Fraction
from itertools import permutations, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import PuzzleError, custom
from puzzles.hats.catalogue import ladder
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.model.rules import PASS
from puzzles.hats.plans.compiler import as_strict, compile_plan
from puzzles.hats.plans.following import following
from puzzles.hats.plans.grading import graded
from puzzles.hats.text.reading import outline_of
from puzzles.hats.text.validating import read

PLANS = json.loads((Path(__file__).parents[1] / "reference/custom.json").read_text())["plans"]
WALL = """title: Four behind a wall
story: A wall hides the fourth from the rest.
seats: 4
bag: 2 black, 2 white
1 sees 2, 3
2 sees 3
answers: in turn
pass: yes
win: right >= 1 and wrong == 0"""


def weighted_deals(rules):
    return rules.deck or dict.fromkeys(product(rules.hats, repeat=rules.seats), 1)


def followed(plan, rules):
    return following(as_strict(plan, rules, LONGEST_TABLE), rules)


def mean_of(rules, play):
    deals = weighted_deals(rules)
    points = sum(weight * rules.score.of(deal, play(deal)) for deal, weight in deals.items())
    return Fraction(points, sum(deals.values()))


@pytest.mark.parametrize("entry", PLANS, ids=lambda entry: entry["name"])
def test_it_reaches_and_proves_the_reference(entry):
    best = custom.best_plan(entry["text"], seconds=60)
    assert best.score == best.bound == Fraction(entry["best"])
    assert custom.grade(best.plan, entry["text"]).mean == best.score
    if len(weighted_deals(best.rules)) < 100:
        assert mean_of(best.rules, best.play) == best.score


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("seats: 100\nhats: 4\nsees: line\nanswers: in turn\nscore: right", "397/4"),
        ("seats: 30\nhats: 1..3\nwin: right == n", "1/3"),
        ("seats: 15\nhats: 2\npass: yes\nwin: right > 0 and wrong == 0", "15/16"),
        ("seats: 6\nbag: 1..7\nsees: line\nanswers: in turn\nscore: right", "11/2"),
        ("seats: 3\nhats: red, blue\npass: yes\nwin: right > 0 and wrong == 0", "3/4"),
    ],
)
def test_counting_settles_the_classics_at_any_size(text, best):
    found = custom.best_plan(text, seconds=60)
    assert found.score == found.bound == Fraction(best)


def test_with_no_time_it_claims_no_more_than_it_knows():
    best = custom.best_plan(PLANS[2]["text"], seconds=0)
    assert best.score < Fraction(13, 16) < best.bound


def random_puzzle(rng):
    seats = rng.choice([2, 2, 3])
    hats = rng.choice(
        [
            "hats: 2",
            "hats: red, blue",
            "odds: 3 black, 1 white",
            "bag: 2 black, 2 white",
            "hats: 4..5",
            *["bag: 1..3"] * (seats == 2),
        ]
    )
    lines = [f"seats: {seats}", hats, "sees: nobody"]
    for seat in range(1, seats + 1):
        lines += [f"{seat} sees {rng.choice([n for n in range(1, seats + 1) if n != seat])}"] * (
            rng.random() < 0.75
        )
    lines += rng.choice(
        [[], [], ["1 is told hat[1] == hat[2]"], ["given: max(hats) > hat[2] or hat[1] == hat[2]"]]
    )
    lines += ["answers: in turn"] * (seats == 2 and rng.random() < 0.6)
    lines += ["pass: yes"] * (rng.random() < 0.5)
    goals = [
        "win: right >= 1 and wrong == 0",
        "win: right >= 2",
        "score: right - 2 * wrong",
        "win: right == 1",
        "score: right * right",
        "win: right > wrong",
    ]
    return "\n".join([*lines, rng.choice(goals)])


def by_brute_force(rules):
    """Every plan of all but the last seat, which then does its best in each of its situations."""
    deals, last = weighted_deals(rules), rules.seats - 1

    def key(seat, deal, said):
        at = rules.situation(seat, deal, said)
        return seat, *at.seen.values(), *at.heard, *at.told

    keys = sorted({key(seat, deal, ()) for seat in range(last) for deal in deals})
    best = None
    for answers in product(rules.answers, repeat=len(keys)):
        plan, worth = dict(zip(keys, answers, strict=True)), {}
        for deal, weight in deals.items():
            said = [plan[key(seat, deal, ())] for seat in range(last)]
            options = worth.setdefault(key(last, deal, said), dict.fromkeys(rules.answers, 0))
            for answer in rules.answers:
                options[answer] += weight * rules.score.of(deal, [*said, answer])
        points = sum(max(options.values()) for options in worth.values())
        best = points if best is None else max(best, points)
    return Fraction(best, sum(deals.values()))


@pytest.mark.parametrize("searches", [True, False])
@pytest.mark.slow
def test_random_small_puzzles_match_brute_force(monkeypatch, searches):
    """Without the search, the integer programs have to find the best plan themselves."""
    if not searches:
        monkeypatch.setattr("puzzles.hats.solver.methods._annealing", lambda *_: ())
    rng = random.Random(searches)
    for _ in range(60):
        text = random_puzzle(rng)
        best = custom.best_plan(text, seconds=60)
        assert best.score == best.bound == by_brute_force(best.rules), text
        assert mean_of(best.rules, best.play) == best.score, text
        plan = followed(best.plan, best.rules)
        assert all(best.rules.play(plan, d) == best.play(d) for d in weighted_deals(best.rules))


def test_a_bag_is_weighted_as_drawing_from_it_would_be():
    bag = [0, 0, 0, 1, 1, 2]
    deck = read("seats: 3\nbag: 3 black, 2 white, 1 red\nscore: right").rules.deck
    draws = [*permutations(bag, 3)]
    assert {deal: Fraction(n, sum(deck.values())) for deal, n in deck.items()} == {
        deal: Fraction(draws.count(deal), len(draws)) for deal in draws
    }


def test_everyone_else_leaves_out_the_seats_that_have_a_line():
    lines = "everyone else sees everyone\n1 sees nobody\nall others are told hat[1]"
    puzzle = read(f"seats: 3\nhats: 2\n{lines}\n1 is told hat[2]\nscore: right")
    assert puzzle.rules.sees == ((), (0, 2), (0, 1))
    assert [puzzle.rules.times_told(seat) for seat in range(3)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("setting", "goal", "best"),
    [
        ("seats: 3\nhats: 1..30\ngiven: hat[1] + hat[2] == hat[3]", "win: right == 3", 1),
        ("seats: 10\nodds: 25% black, 75% white", "score: right", Fraction(15, 2)),
    ],
)
def test_each_seats_likeliest_hat_is_tried(setting, goal, best):
    found = custom.best_plan(f"{setting}\n{goal}", seconds=60)
    assert (found.score, found.bound) == (best, best)


def test_a_long_grading_is_given_up_when_time_is_up():
    rules = read("seats: 30\nhats: 8\nwin: right >= 1").rules
    program = compile_plan("(me - sum(seen)) % k", rules)
    assert [graded(program, rules, is_late).exact for is_late in (lambda: False, lambda: True)] == [
        True,
        False,
    ]


def test_a_seat_follows_a_plan_by_what_was_really_said():
    rules = read(WALL).rules
    plan = followed("if me == 2 and said[1] is pass then 1 - hat[3] else pass", rules)
    heard = [rules.situation(1, (0, 0, 1, 1), [said]) for said in (PASS, 0)]
    assert [plan(at) for at in heard] == [0, PASS]


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
        lambda text: f"```text\n{text}\n```",
        lambda text: f"```{text}```",
        lambda text: text.replace("\n", "\n\n  ").replace(" ", "\xa0"),
        lambda text: "\n".join(
            f"- {line}." if "seats" in line or "sees" in line else line
            for line in text.splitlines()
        ),
        lambda text: text.replace(">=", "≥").replace("==", "=").replace(":", "："),
        lambda text: text.replace("1 sees 2, 3", "Seat 1 sees seats 2 and 3").replace(
            "4\n", "four\n"
        ),
        lambda text: text.replace("2, 3", "2–3").replace(
            "2 black, 2 white", "two blacks and two white hats"
        ),
        lambda text: text.replace("2 black, 2 white", "black x2, white x2"),
        lambda text: text.replace("2 black, 2 white", "⚫ ⚫ ⚪ ⚪"),
        lambda text: text.replace("1 sees 2, 3", "#1 sees 2, #3 # a note"),
        lambda text: text.replace("2 white", "2 white #3 red\n#3 sees 4"),
        lambda text: f"{text}\ngiven: count(seats(white)) >= 1",
        lambda text: f"everyone else sees nobody\n{text}",
        lambda text: "\n".join(reversed(text.splitlines())),
    ],
)
def test_text_as_people_type_it(retype):
    puzzle = read(retype(WALL))
    assert puzzle.rules == read(WALL).rules
    assert puzzle.outline.title.lower() == "four behind a wall"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("sets: 3", "Did you mean to start with `seats:`"),
        ("seats: 3", "Line 3 has already settled this"),
        ("hats: 2", "Line 4 has already settled this"),
        ("4 sees 4", "can't see its own hat"),
        ("1 sees 9", "The seats are 1 to 4"),
        ("sees: upwards", "`room`"),
        ("given: count(hats, red) > 0", "No hat in this puzzle is `red`"),
        ("given: count(hats, black) == 3", "No possible deal"),
        ("given: count(seen, black) > 0", "`seen` means nothing"),
        ("given: hat[1] is white or black", "needs a whole test"),
        ("given: hat[1] or hat[2] is white", "needs a whole test"),
        ("given: white >= 1", "the same on every deal"),
        ("given: hat[1] == 0 and white > black", "the same on every deal"),
        ("given: white and black in hats", "needs a whole test"),
        ("3 sees one hat", "Name their seats"),
        ("3 sees two hats", "Name their seats"),
        ("given: 1 +", "ends too soon"),
        ("2 is told", "one formula"),
        ("given: sum(i * hat[1] for i in 1..99999) > 0", "too much work"),
    ],
)
def test_an_error_names_its_line_and_gives_an_example(line, reason):
    with pytest.raises(PuzzleError, match=r"^Line 10: .* For example: `") as raised:
        read(f"{WALL}\n{line}")
    assert reason in str(raised.value)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("hats: 2\nscore: right", "how many seats"),
        ("seats: 2\nscore: right", "what the hats are"),
        ("seats: 2\nhats: 2", "wins or scores"),
        ("seats: 101\nhats: 2\nscore: right", "from 1 to 100"),
        ("seats: 100\nbag: 1..101\nscore: right", "too many for me to list"),
        ("seats: 21\nodds: 2 black, 1 white\nscore: right", "too many for me to list"),
        ("seats: 3\nbag: black, white\nscore: right", "too few for 3 seats"),
        ("seats: 2\nbag: 2 5, 3 7\nscore: right", "`2 x 5` or `2, 5`"),
        ("seats: 2\nhats: 3 black, 2 white\nscore: right", "Do you mean `bag: "),
        ("seats: 2\nodds: 60/40\nscore: right", "which hat each weight is for"),
        ("seats: 2\nodds: 70% black, white\nscore: right", "add up to 100"),
        ("seats: 2\nhats: r, g, b\nscore: right", "`red green black` or `red green blue`"),
        ("seats: 2\nbag: RRBB\nscore: right", "or `red red blue blue`"),
        ("seats: 2\ndeals: r b, b r\nscore: right", "or `red blue, blue red`"),
        ("seats: 2\nbag: " + "black " * 600 + "?", "can't read"),
        ("seats: 2\nhats: 2\n1 says I know\neveryone else says I know", "Name one seat"),
        ("seats: 2\nhats: 12\nscore: right", "`hats: 1..12`"),
        ("seats: 2\ndeals: 1 2, 3\nscore: right", "needs 2 hats"),
        ("seats: 2\nhats: 2\nwin: right >= 3", "the same whatever"),
        ("seats: 2\nhats: 2\nwin: hat[1] == 0", "`hat` means nothing"),
        ("story: " + "x" * 5000, "up to 4,000 characters"),
    ],
)
def test_a_puzzle_that_cannot_be_is_refused(text, reason):
    with pytest.raises(PuzzleError) as raised:
        read(text)
    assert reason in str(raised.value)


def test_every_puzzle_reads_back_from_its_own_text():
    outlines = [outline_of(text) for text in (WALL, *(entry["text"] for entry in PLANS))]
    for outline in [*outlines, *(rung.problem.puzzle.outline for rung in ladder.rungs().values())]:
        assert outline_of(outline.text()) == outline


WORDS = [
    *"0123456789,.:-()[] ",
    *WALL.split(),
    "..",
    "hats",
    "told",
    "given:",
    "deals:",
    "odds:",
    "x",
    "stacks:",
    "cycle:",
    "repeat: no",
    "is",
    "**",
    "/",
]


@given(
    st.lists(
        st.tuples(
            st.integers(0, 9),
            st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=6),
            st.booleans(),
        ),
        max_size=3,
    )
)
@pytest.mark.slow
def test_any_text_is_read_or_refused(changes):
    lines = [*WALL.splitlines(), ""]
    for place, words, keeps_key in changes:
        lines[place] = " ".join([lines[place].split(" ")[0]] * keeps_key + words)
    try:
        puzzle = read("\n".join(lines))
    except PuzzleError:
        return
    assert read(puzzle.outline.text()).rules == puzzle.rules
