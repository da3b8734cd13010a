"""Designed dice, cards, several rivals and any clue, each against a search of every case."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from puzzles import PuzzleError, dice, island, penney
from puzzles.dice.beats import read_beats
from puzzles.penney.cards import runs_of_cards
from puzzles.penney.odds import chances, reply_chances
from tests.reference import hats_oracle


def circle(size):
    return [(die, (die + 1) % size) for die in range(size)]


def weakest(made, beats):
    return min(dice.duel_odds(made[a], made[b]).win for a, b in beats)


@pytest.mark.parametrize(
    ("size", "faces", "used", "win"), [(3, None, 3, "5/9"), (3, 6, 6, "7/12"), (4, 6, 6, "2/3")]
)
def test_the_known_circles(size, faces, used, win):
    made = dice.design(circle(size), faces)
    assert {*map(len, made)} == {used}
    assert (weakest(made, circle(size)), made.is_proved) == (Fraction(win), True)


def test_no_order_of_twelve_faces_beats_the_design():
    best = 0
    for a in combinations(range(12), 4):
        for b in combinations({*range(12)} - {*a}, 4):
            c = {*range(12)} - {*a, *b}
            wins = (sum(x > y for x, y in product(*pair)) for pair in ((a, b), (b, c), (c, a)))
            best = max(best, min(wins))
    assert weakest(dice.design(circle(3), 4), circle(3)) == Fraction(best, 16)


@pytest.mark.parametrize("seed", range(12))
def test_any_tournament_of_up_to_eight_gets_its_dice(seed):
    random = Random(seed)
    pairs = combinations(range(random.randint(2, 8)), 2)
    beats = [pair[:: random.choice([1, -1])] for pair in pairs if seed % 2 or random.random() < 0.7]
    assert weakest(dice.design(beats or [(0, 1)]), beats or [(0, 1)]) > Fraction(1, 2)


@pytest.mark.parametrize(
    ("beats", "faces", "fault"),
    [
        (circle(3), 2, "No dice with 2 faces can do that. Try 3"),
        ([(0, 1), (1, 0)], None, "each beat the other"),
        ([(2, 2)], None, "itself"),
        (circle(9), None, "from 0 to 7"),
        ([], None, "pairs"),
        ("rock", None, "pairs"),
        (circle(3), 21, "from 1 to 20"),
    ],
)
def test_dice_that_cannot_be_made(beats, faces, fault):
    with pytest.raises(PuzzleError, match=fault):
        dice.design(beats, faces)


@pytest.mark.parametrize(
    "typed",
    [
        "rock beats scissors, scissors beats paper, and paper beats rock.",
        "- **Rock** beats scissors\n- scissors beat paper\n- rock loses to paper",
        "rock > scissors > paper > rock",
        "a beats e, which beats y, which beats a",
        "Stein schlägt Schere; Schere schlägt Papier; Papier schlägt Stein",
        "piedra gana a tijeras y tijeras gana a papel y papel gana a piedra",
        "A circle of three",
    ],
)
def test_a_circle_as_people_type_it(typed):
    assert read_beats(typed)[1] == circle(3)


@pytest.mark.parametrize(
    "typed", ["a beats b c beats d", "a beats b, c and d beat e", "a > b, b & c > d", "a vs b", ""]
)
def test_an_unclear_order_is_refused(typed):
    with pytest.raises(PuzzleError):
        read_beats(typed)


def test_the_famous_deck():
    assert [round(100 * float(p), 2) for p in penney.card_chances("BBR", "BRB")] == [
        80.11,
        8.28,
        11.61,
    ]


@pytest.mark.parametrize("runs", [("BBR", "BRB"), ("RB", "BBB"), ("B", "BR"), ("RRBR", "RB")])
@pytest.mark.parametrize(("red", "black"), [(6, 6), (3, 8), (0, 4), (0, 0)])
def test_cards_by_every_order_of_a_small_deck(runs, red, black):
    leads = Counter()
    for reds in combinations(range(red + black), red):
        pile, lead = "", 0
        for place in range(red + black):
            pile += "R" if place in reds else "B"
            if pile.endswith(runs):
                pile, lead = "", lead + (1 if pile.endswith(runs[0]) else -1)
        leads[(lead > 0) - (lead < 0)] += 1
    expected = tuple(Fraction(leads[sign], leads.total()) for sign in (1, 0, -1))
    assert penney.card_chances(*runs, red, black) == expected


def test_cards_are_told_from_coins():
    for typed in (
        "bbr brb",
        "A: BBR, B: BRB",
        "black-black-red vs black-red-black",
        "⚫⚫🔴 vs ⚫🔴⚫",
    ):
        assert runs_of_cards(typed) == ("BBR", "BRB")
    assert runs_of_cards("Red: THH, B: HHH") is None
    for typed in "BBR vs HHT", "BBR", "BBR vs BR":
        with pytest.raises(PuzzleError, match="Give two runs"):
            runs_of_cards(typed)


def test_the_best_reply_to_several_rivals():
    rivals = ["HHTH", "THH", "TTTT"]
    runs = (run for run in map("".join, product("HT", repeat=4)) if not run.endswith((*rivals,)))
    chances = {run: penney.win_chances([run, *rivals], "3/5")[0] for run in runs}
    best = max(chances.values())
    assert penney.best_replies(rivals, "3/5") == ([r for r in chances if chances[r] == best], best)
    with pytest.raises(PuzzleError, match="no other"):
        penney.best_replies(["H", "T"])


@pytest.mark.parametrize(
    ("story", "holds"),
    [
        ("given: blue % 3 == 0 or green > blue", lambda c: c[0] % 3 == 0 or c[1] > c[0]),
        (
            "Given: 2 * Blues >= n - 1 and green != 1.",
            lambda c: 2 * c[0] >= sum(c) - 1 and c[1] != 1,
        ),
        ("given blue in [1, 2, 4]", lambda c: c[0] in (1, 2, 4)),
        ("The number of blue eyes is a multiple of two", lambda c: c[0] % 2 == 0),
        ("There are as many blue as green", lambda c: c[0] == c[1]),
        ("Not everyone has green eyes", lambda c: c[1] < sum(c)),
    ],
)
def test_any_clue_against_explicit_worlds(story, holds):
    for counts in (2, 2), (3, 2), (2, 3), (4, 2), (2, 2, 1), (1, 2, 1), (3, 0, 1):
        by_name = dict(zip(("blue", "green", "brown"), counts, strict=False))
        if not holds(counts):
            with pytest.raises(PuzzleError, match="is false"):
                island.solve(by_name, story)
            continue
        eyes = tuple(colour for colour, count in enumerate(counts) for _ in range(count))
        nights = hats_oracle.island(eyes, len(counts), {1: [("say", holds)]}, nights=8)
        expected = [nights.get(eyes.index(c)) if n else None for c, n in enumerate(counts)]
        assert [*island.solve(by_name, story).values()] == expected


@pytest.mark.parametrize(
    ("story", "fault"),
    [
        ("given: red > 1", "isn't one of this island's colours"),
        ("given: blue % 2", "is a number"),
        ("given: blue or green > 2", "whole test"),
        ("given: sum(x * blue for x in 1..9999) > 0", "too much work"),
        ("blue % 3 == 0", "given: blue % 3"),
    ],
)
def test_a_clue_that_cannot_be_used(story, fault):
    with pytest.raises(PuzzleError, match=fault):
        island.solve({"blue": 3, "green": 3}, story)


def test_each_reply_has_the_chance_that_its_whole_race_gives_it():
    rng = Random(5)
    for _ in range(60):
        lengths = [rng.randint(2, 6) for _ in range(rng.randint(1, 7))]
        runs = {"".join(rng.choices("HT", k=length)) for length in lengths}
        rivals = sorted(run for run in runs if not run.endswith(tuple(runs - {run})))
        heads = Fraction(rng.randint(1, 9), 10)
        for reply, chance in reply_chances(rivals, heads).items():
            assert chance == chances([reply, *rivals], heads)[0]
