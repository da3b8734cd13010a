import random
import re
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from puzzles import PuzzleError
from puzzles.hats.catalogue import ladder
from puzzles.hats.formulas import diagram
from puzzles.hats.formulas.columns import Runner, every_deal
from puzzles.hats.model.rules import Rules, Score, in_a_line, in_a_room
from puzzles.hats.plans.compiler import compile_plan
from puzzles.hats.plans.grading import grade_by_rules, on_diagram
from puzzles.strategy import grade
from tests.puzzles.random_plans import Writer
from tests.reference import LADDER
from tests.reference import hats_oracle as oracle

MODELS = {puzzle["id"]: puzzle["strategy"] for puzzle in LADDER}


def test_the_ladder_is_the_references():
    assert list(ladder.rungs()) == [*MODELS, "ring-5x4"]
    for expected, rung in zip(LADDER, ladder.rungs().values(), strict=False):
        problem, rules = rung.problem, rung.problem.rules
        named = {
            "every higher seat": in_a_line(rules.seats),
            "every other seat": in_a_room(rules.seats),
        }
        sees = expected["sees"]
        assert rules.sees == (
            named[sees]
            if isinstance(sees, str)
            else tuple(tuple(s - 1 for s in seen) for seen in sees)
        )
        assert (rules.seats, rules.colours) == (expected["seats"], expected["colours"])
        assert (rules.hears, rules.may_pass) == (expected["hears_earlier"], expected["may_pass"])
        assert (problem.score, problem.is_proved) == (
            Fraction(expected["best"]),
            expected["proven"],
        )
        assert problem.ranked_by == expected["ranked_by"]
        assert len(rung.idea.split()) > 30
        assert len(rung.hints) == 2


@pytest.mark.parametrize("name", ["ebert-10", "ring-5x4"])
def test_an_unsettled_rungs_model_gets_its_best_known_score(name):
    problem = ladder.find_rung(name).problem
    assert (grade(problem.plan, name).mean, problem.is_proved) == (problem.score, False)


@pytest.mark.parametrize("puzzle", [p for p in LADDER if p["strategy"]], ids=lambda p: p["id"])
def test_every_model_answer_scores_what_the_reference_says(puzzle):
    found = grade(puzzle["strategy"], puzzle["id"])
    assert (found.mean, found.worst) == (
        Fraction(puzzle["strategy_mean"]),
        puzzle["strategy_worst"],
    )
    problem = ladder.find_rung(puzzle["id"]).problem
    ours = grade(problem.plan, puzzle["id"])
    assert (ours.mean, ours.worst, ours.exact) == (found.mean, found.worst, True)
    assert problem.is_met_by(found) is (puzzle["id"] != "levine-9")
    assert problem.rules.score.of(found.worst_deal, found.worst_answers) == found.worst


@pytest.mark.parametrize(("seats", "colours", "hears"), [(4, 2, True), (3, 3, True), (3, 4, False)])
def test_numpy_the_diagram_and_plain_python_agree_on_random_plans(seats, colours, hears):
    rng, means = random.Random(seats * colours + hears), []
    while len(means) < 80:
        sees = tuple(tuple(o for o in seen if rng.random() < 0.7) for seen in in_a_room(seats))
        rules = Rules(colours, sees, Score(), hears=hears)
        text, strategy = Writer(rng, seats, colours).plan()
        try:
            found = grade_by_rules(text, rules)
        except PuzzleError as refusal:
            if "could be bigger" in str(refusal):
                continue
            raise
        expected = oracle.grade(
            oracle.all_deals(seats, colours),
            strategy,
            lambda i, j, sees=sees: j - 1 in sees[i - 1],
            lambda i, j: hears,
            oracle.right,
        )
        assert (found.mean, found.worst, found.worst_deal, found.worst_answers) == tuple(
            expected.values()
        ), text
        assert on_diagram(compile_plan(text, rules), rules) == found, text
        means.append(found.mean)
    # With nothing heard, no plan can change the number that are right on average.
    assert (set(means) == {Fraction(seats, colours)}) is not hears


def test_a_flaw_that_no_sample_would_find_is_found():
    plan = "seat 1: if count(seen, white) is 99 then black\n" + MODELS["shout-100x2"]
    found = grade(plan, "shout-100x2")
    assert (found.worst, found.exact, found.worst_deal) == (98, True, (1,) * 100)
    assert found.mean == Fraction(199, 2) - Fraction(1, 2**99)


def test_a_plan_that_outgrows_the_diagram_is_sampled_and_says_so(monkeypatch):
    monkeypatch.setattr(diagram, "MOST_WORK", 20_000)
    found = grade(MODELS["shout-100x2"], "shout-100x2")
    assert (found.worst, found.exact) == (99, False)
    assert not ladder.find_rung("shout-100x2").problem.is_met_by(found)


def test_deals_past_one_batch_are_all_counted():
    found = grade_by_rules(
        "seat 1: if sum(seen) is 18 then 0 else hat[2]\nblack", Rules(2, in_a_line(19), Score())
    )
    assert (found.mean, found.worst, found.worst_deal) == (Fraction(19, 2), 0, (1,) * 19)


def test_an_index_that_depends_on_hats_reaches_only_what_is_in_scope():
    assert grade("seat 1: hat[1 + hat[2] * 5]", "ebert-3").mean == 0
    assert grade("seat 1: [black][1 + hat[2]]", "ebert-3").mean == Fraction(1, 4)


@pytest.mark.parametrize(
    "typed",
    [
        "White White → Black\r\nBLACK, BLACK –> WHITE\r\nOtherwise Pass",
        "```python\n⚪⚪ => ⚫\n⚫️ ⚫️ —> ⚪\n```",
        "\ufeff# ours ``` @everyone\n\n  white\u00a0white ➡️ black  # why\nblack black -> white;",
        "white white -> black\nblack black -> white\notherwise -> pass",
        "let s = sum(seen)\nif s is 2\nthen 0\nelse if s = 0 and\u2009count(colors) ≥ 2 then 1",
        "`seats 1, 2, 3: [white, pass,\n black][sum(seen) × 1 + 1]`",
    ],
)
def test_plans_as_people_type_them(typed):
    assert grade(typed, " Ebert 3 ").mean == Fraction(3, 4)


@pytest.mark.parametrize(
    ("plan", "puzzle", "message"),
    [
        ("# nothing", "pair", "empty"),
        (
            "black\n\nseat 2: whte",
            "pair",
            "Line 3, column 9: I don't know `whte` here. Did you mean `white`?",
        ),
        (
            "if me is 1 than 0",
            "pair",
            "column 12: `than` doesn't fit here. I expected `then`.",
        ),
        ("otherwize pass", "pair", "Did you mean `otherwise`?"),
        ("sum(seen", "pair", "ends too soon. I expected `)`"),
        ("white black", "ebert-3", "needs an arrow"),
        (
            "white -> black",
            "ebert-3",
            "lists 1 hat, but it must list every hat that a seat sees: 2.",
        ),
        ("red red -> black", "ebert-3", "no hat in this puzzle is `red`"),
        ("2 ^ 3", "pair", "Use `**` for a power, or `xor(a, b)`"),
        ("hat[me]", "pair", "seat 1 can't see its own hat"),
        ("seat 2: hat[1]\nblack", "shout-10x2", "seat 2 can't see seat 1's hat"),
        ("seat 2: said[1]\nblack", "pair", "seat 2 can't hear seat 1"),
        ("seat 3: black", "pair", "the seats are 1 to 2"),
        ("seat 1: let x = 1\nx", "pair", "`x` isn't set for seat 2"),
        ("let k = 1\nk", "pair", "already has a meaning"),
        ("seen", "pair", "this is a list"),
        ("(seats(white))[1]", "pair", "changes with the deal"),
        ("1 / seen[1]", "pair", "divide by may not depend"),
        ("2 ** seen[1]", "pair", "power after `**` may not depend"),
        ("1 % (me - 2)", "pair", "seat 2 would divide by 0"),
        ("1 + (if me then 1)", "pair", "needs an `else`"),
        ("__import__(os)", "pair", "I don't know `__import__`"),
        ("sum(seen)", "ebert-3", "Seat 1 answers 2"),
        ("sum(seen)", "ebert-3", "from seat 1, are `black white white`"),
        ("seat 1: black", "pair", "Seat 2 passes"),
        ("sum(seen) + sum(heard)", "shout-100x2", "`% 2` may help"),
        ("count(white)", "pair", "`count(seen, white)`"),
        ("black -> 1", "levine-3", "a stack is a number"),
        ("if seen[1] is white -> black", "pair", "write `then`"),
        ("if sum(seen) => 1 then black", "pair", "write `>=`"),
        ("hat[2] xor hat[3]", "ebert-3", "`xor(a, b)`"),
        ("white -> black\nelse pass", "pair", "write `otherwise`"),
        ("sum(i for i in others if i > me)", "pair", "write `where`"),
        ("x = 1", "pair", "needs `let`"),
        ("white orange", "pair", "needs an arrow"),
        ("⚪ ⚪ -> blak", "ebert-3", "column 8"),
        ("black", "spare-6", "Seat 2 repeats"),
        ("seat 1: number(seen[i] for i in 1..20)\nblack", "shout-100x2", "answers go from 0 to 1"),
        ("black", "ebrt-3", "Did you mean `ebert-3`?"),
        ("#" * 4001, "pair", "up to 4,000 characters"),
        ("(" * 500 + "1" + ")" * 500, "pair", "nested more than 100"),
        ("-" * 3000 + "1", "pair", "nested more than 100"),
        ("Seat 1: 1 - Hat 2", "pair", "like `hat[2]`"),
        ("seat 1 says the same colour", "pair", "which hat do you mean"),
        ("seat 2: other", "pair", "`1 - hat[2]`"),
        ("9" * 3000, "pair", "bigger than"),
        ("9**9**9**9", "pair", "bigger than"),
        ("number(seen)", "shout-100x2", "bigger than"),
        ("1**2000000000", "pair", "too much work"),
        ("sum(1..2000000000)", "pair", "too much work"),
        ("sum(sum(a + b for a in 1..9999) for b in 1..9999)", "pair", "too much work"),
        ("let a = [1, 1]\n" + "let a = [a, a, a, a]\n" * 40 + "sum(a)", "pair", "too much work"),
        ("sum((seen[1] + me * i) % 509 for i in 1..2500) % 9", "levine-9", "too much work"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_plan_is_told_why(plan, puzzle, message):
    with pytest.raises(PuzzleError, match=re.escape(message)):
        grade(plan, puzzle)


def test_a_raised_digit_is_a_power():
    assert grade("seat 1: if 2² is 4 then black", "ebert-3").mean == Fraction(1, 2)


def test_a_plan_that_loops_over_every_seat_is_proved_for_a_hundred():
    ahead, behind = "hat[i] for i in 1..n where i > me", "said[i] for i in 1..n where i < me"
    found = grade(f"(sum({ahead}) + sum({behind})) % 2", "shout-100x2")
    assert (found.worst, found.exact) == (99, True)


def test_the_deepest_lawful_plans_compile():
    assert grade("-" * 98 + "1", "pair").mean == Fraction(3, 4)
    assert grade("sum(" * 49 + "1" + ")" * 49, "pair").mean == Fraction(3, 4)
    assert grade("let a = seen[1]\n" + "let a = 1 - a\n" * 250 + "a", "pair").mean == Fraction(1, 2)


WORDS = """if then else let seat seats otherwise for in where is not and or mod
-> : = == < .. + - * / % ** ( ) [ ] , 0 1 2 99999 # ^
me n k x any black white pass seen heard others colours hat said
sum( xor( min( count( seats( number( inversions( hat[ said[""".split()  # noqa: SIM905


@st.composite
def damaged_models(draw):
    pieces = re.findall(r"\w+|\n|\S", draw(st.sampled_from([m for m in MODELS.values() if m])))
    for _ in range(draw(st.integers(1, 2))):
        place = draw(st.integers(0, len(pieces) - 1))
        pieces[place : place + draw(st.integers(0, 1))] = [draw(st.sampled_from(WORDS))]
    return re.sub(r"([*=.-]) ([*=.>])", r"\1\2", " ".join(pieces))


@settings(max_examples=600)
@given(
    st.text(max_size=30)
    | st.lists(st.sampled_from([*WORDS, "\n"]), max_size=9).map(" ".join)
    | damaged_models(),
    st.sampled_from(["pair", "ebert-3", "supply-3-2", "line-pass-5", "levine-3"]),
)
@example("-> black", "supply-3-2")
@example("otherwise -> [] + sum() + count()", "pair")
def test_any_text_gives_a_grade_or_a_puzzle_error(text, puzzle):
    try:
        found = grade(text, puzzle)
    except PuzzleError:
        return
    assert 0 <= found.worst <= found.mean <= ladder.find_rung(puzzle).problem.score


@pytest.mark.parametrize(
    "typed",
    [
        "black black → ?",
        "black black ------> ?",
        "white any ----> ?",
        "  if 2² ≤ sum(colors) then ?",
        "sum(1…3) + ? # why",
        "\ufeff“black” ?",
        "black any → ?name",
    ],
)
def test_an_error_gives_the_column_as_it_was_typed(typed):
    column = typed.index("?") + 1
    with pytest.raises(PuzzleError, match=f"^Line 2, column {column}:"):
        grade("# a note\r\n" + typed.replace("?name", "name"), "ebert-3")


def test_an_error_in_a_line_with_no_words_names_that_line():
    with pytest.raises(PuzzleError, match=r"^Line 3,"):
        grade("black\n\n;", "ebert-3")


def test_an_error_does_not_suggest_the_word_that_it_has_just_asked_for():
    with pytest.raises(PuzzleError, match=r"I expected `then`\.$"):
        grade("if me is 1 than black else pass", "ebert-3")


@pytest.mark.parametrize(
    ("puzzle", "seats", "terms"),
    [("ebert-15", "", 7000), ("ebert-15", "seat 1: ", 7000), ("levine-9", "", 1200)],
)
def test_a_plan_that_is_too_much_work_is_refused_before_it_runs(monkeypatch, puzzle, seats, terms):
    rules = ladder.find_rung(puzzle).problem.rules
    monkeypatch.setattr(Runner, "run", lambda *_: pytest.fail("The plan was run."))
    with pytest.raises(PuzzleError, match="too much work"):
        grade_by_rules(f"let s=number(seen)*9\n{seats}xor(s+i for i in 1..{terms})", rules)


def test_many_colours_are_dealt_in_few_batches_with_every_deal_in_order():
    batches = list(every_deal(2, 512))
    deals = np.concatenate([hats[0].astype(int) * 512 + hats[1] for hats, _ in batches])
    assert len(batches) == 2
    assert np.array_equal(deals, np.arange(512**2))
