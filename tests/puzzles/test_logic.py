"""Puzzles for logicians: statements, rounds of talk, and fresh riddles."""

import json
import random
import re
from collections import Counter
from functools import partial
from itertools import chain, product
from operator import eq
from pathlib import Path

import numpy as np
import pytest

from puzzles import PuzzleError, custom, island
from puzzles.hats.catalogue import generating, riddles
from puzzles.hats.knowledge import dialogue
from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.deck import group
from puzzles.hats.text import stored
from puzzles.hats.text.reading import outline_of
from puzzles.hats.text.validating import read

REFERENCE = json.loads((Path(__file__).parents[1] / "reference/custom.json").read_text())
LINE = "seats: 3\nbag: 3 black, 2 white\nsees: line\n"


@pytest.mark.parametrize("entry", REFERENCE["dialogues"], ids=lambda entry: entry["name"])
def test_the_deals_that_fit_match_the_reference(entry):
    assert custom.fits(entry["text"]) == [*map(tuple, entry["deals"])]
    outline = outline_of(entry["text"])
    assert outline_of(outline.text()) == outline


@pytest.mark.parametrize("entry", REFERENCE["talks"], ids=lambda entry: entry["name"])
def test_the_rounds_match_the_reference(entry):
    for deal, rounds in entry["rounds"]:
        assert custom.rounds(entry["text"], deal) == rounds


def test_talk_at_once_agrees_with_the_island_until_the_first_boat():
    """After that they differ, since a seat here also says what its hat is."""
    rng, colours = random.Random(1), {"red": 2, "green": 3, "blue": 4}
    for _ in range(60):
        names = rng.sample([*colours], rng.choice([2, 3]))
        eyes = [rng.choice(names) for _ in range(rng.randint(2, 5))]
        counts = {name: eyes.count(name) for name in names}
        clues = [(name, rng.randint(1, counts[name])) for name in names if counts[name]]
        clues = rng.sample(clues, rng.randint(1, len(clues)))
        nights = island.solve(counts, "; ".join(f"at least {n} {name}" for name, n in clues))
        givens = "".join(f"given: count(hats, {name}) >= {n}\n" for name, n in clues)
        text = f"seats: {len(eyes)}\nhats: {', '.join(names)}\n{givens}talk: at once"
        rounds = custom.rounds(text, [sorted(names, key=colours.get).index(name) for name in eyes])
        assert rounds == [nights[name] for name in eyes], text


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Seat 1 says, “I don’t know.”", "1 says I don't know"),
        ("1: I do not know my hat", "1 says I don't know"),
        ("2 says: Now I know!", "2 says I know"),
        ("2 says I dont know either", "2 says I don't know"),
        ("Everyone says I don't know", "all say I don't know"),
        ("1 says I know seat 2 does not know", "1 says I know that 2 doesn't know"),
        ("1 says I know 2 doesn't know her own hat", "1 says I know that 2 doesn't know"),
        ("all say we don't know our hats", "all say I don't know"),
        ("3 says I already knew that", "3 says I knew that"),
    ],
)
def test_statements_as_people_type_them(typed, clean):
    [_, statement] = outline_of(f"{LINE}1 says I don't know\n{typed}").statements
    assert statement.text() == clean


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("1 says I knew that", "there is none"),
        ("1 says I think so", "A seat can say"),
        ("4 says I know", "The seats are 1 to 3"),
        ("1 says I know that 1 knows", "about another"),
        ("1 says I know\nwin: right > 0", "doesn't go with line 4"),
        ("ask: 1, 2", "one seat"),
        ("1 says I know his hat", "A seat can say"),
        ("1 says I know that 2 doesn't know my hat", "Of what others know"),
        ("1 says I know and 2 doesn't know", "Of what others know"),
        ("1 says we don't know", "only for itself"),
        ("both say I don't know", "one seat"),
        ("nobody sees 1\nask: 1", "does see"),
    ],
)
def test_a_statement_that_cannot_be_is_refused(lines, reason):
    with pytest.raises(PuzzleError, match=reason):
        custom.fits(LINE + lines)


@pytest.mark.parametrize(
    ("hats", "reason"),
    [("1..1,000", "1..1000"), ("1..1,500", "1..1, 500"), ("5..5", "different"), ("3, 3", "bag")],
)
def test_hats_that_could_be_misread_are_refused(hats, reason):
    with pytest.raises(PuzzleError, match=reason):
        custom.fits(f"seats: 2\nhats: {hats}\nask: 1")


@pytest.mark.parametrize("deal", [None, "BBW", [0, 0, [1]], [0, 0], [0, 0, 2], [1, 1, 1]])
def test_what_is_no_deal_is_refused(deal):
    for use in (
        partial(custom.rounds, f"{LINE}talk: in turn"),
        custom.best_plan(f"{LINE}score: right", seconds=0).play,
    ):
        with pytest.raises(PuzzleError, match="deal"):
            use(deal)


@pytest.mark.parametrize("hats", ["red, blue, orange", "1..3", "7, 8, 9999"])
def test_who_knows_agrees_with_comparing_every_pair_of_deals(hats):
    text = f"seats: 3\nhats: {hats}\n1 sees 2, 3\n2 sees 3\n2 is told sum(hats) % 5\nask: 1"
    knowledge, rng = Knowledge(rules := read(text).rules), random.Random(1)
    deals = [*rules.deck]
    for seat, size in product(range(3), (0, 2, 9, 20)):
        left = sorted(rng.sample(range(len(deals)), size))
        known = [(rules.situation(seat, deals[n], ()), deals[n][seat]) for n in left]
        expected = [len({hat for other, hat in known if other == view}) == 1 for view, _ in known]
        assert knowledge.knows(seat, np.array(left, np.int64)).tolist() == expected


@pytest.mark.parametrize(
    "values", [(0, 1), (3, 9999), (2**31 - 2, 2**31 - 1), (-(2**31), 2**31 - 1)]
)
@pytest.mark.parametrize("width", [1, 3, 31, 32, 70])
def test_deals_are_grouped_in_order_however_wide_their_columns(values, width):
    columns = np.random.default_rng(1).choice(np.array(values, np.int32), (width, 40))
    deals = [*map(tuple, columns.T.tolist())]
    assert group([*columns], 40).tolist() == [*map(sorted({*deals}).index, deals)]


def test_a_verdict_gives_the_answers_and_the_idle_statements():
    said = "1 says I don't know\n2 says I don't know\n"
    one = dialogue.verdict(read(f"{LINE}{said}3 says I know\nask: 3"))
    assert (one.answers, one.idle) == ([(0,)], [2])
    assert len(dialogue.verdict(read(f"{LINE}{said}ask: all")).answers) == 4
    assert dialogue.verdict(read(f"{LINE}{said}3 says I don't know")).impossible == 2


def answers_to(lines):
    text = "\n".join(lines)
    asks = outline_of(text).asks
    return {deal if asks == "all" else deal[asks] for deal in custom.fits(text)}


@pytest.mark.parametrize("level", range(1, 6))
def test_a_riddle_has_one_answer_and_needs_every_statement(level):
    riddles = [custom.riddle(seed, level) for seed in range(8)]
    assert (len({*riddles}), riddles[0]) == (8, custom.riddle(0, level))
    for lines in map(str.splitlines, riddles):
        assert len(answers_to(lines)) == 1
        for place, line in enumerate(lines):
            is_needed_by_the_next = "I knew" in "".join(lines[place + 1 : place + 2])
            if " say" in line and ":" not in line and not is_needed_by_the_next:
                assert len(answers_to(lines[:place] + lines[place + 1 :])) != 1


def guessed(puzzle):
    """The places of the choices that each rule of thumb would pick among."""
    choices, asks = riddles.choices_of(puzzle), puzzle.outline.asks
    dealt = [deal if asks == "all" else deal[asks : asks + 1] for deal in puzzle.rules.deck]
    hats = Counter(chain(*dealt))
    appeals = {
        "last choice": choices.index,
        "middle choice": lambda choice: -abs(2 * choices.index(choice) + 1 - len(choices)),
        "all different": lambda choice: len({*choice}),
        "largest number": max,
        "smallest number": lambda choice: -min(choice),
        "largest total": sum,
        "furthest apart": lambda choice: max(choice) - min(choice),
        "commonest": lambda choice: sum(map(hats.get, choice)),
        "most in common": lambda choice: sum(sum(map(eq, choice, deal)) for deal in dealt),
    }
    outline = puzzle.outline
    if not outline.numbered:
        clues = " ".join(clue.text for clue in outline.givens)
        wanted = re.findall(r"(\w+)\) >", clues)
        unwanted = re.findall(r"(?:!= |>=? count\(hats, )([a-z]+)", clues)
        unwanted += re.findall(r"(\w+)\) <", clues)
        in_bag = dict(zip(outline.hats, outline.amounts, strict=False))
        appeals |= {
            "most in the bag": lambda choice: sum(in_bag.get(hat, 0) for hat in choice),
            "named in the clues": lambda choice: sum(clues.count(COLOURS[hat]) for hat in choice),
            "favoured by the clues": lambda choice: sum(
                wanted.count(COLOURS[hat]) - unwanted.count(COLOURS[hat]) for hat in choice
            ),
        }
    for name, appeal in appeals.items():
        scores = [*map(appeal, choices)]
        for end in (max, min):
            yield (name, end.__name__), [n for n, each in enumerate(scores) if each == end(scores)]


def wins_and_luck(made):
    """For each rule: how often it is right, and how often a blind guess would be."""
    wins, luck, seen = Counter(), Counter(), Counter()
    for riddle in made:
        puzzle = stored.read(riddle.text)
        choices = riddles.choices_of(puzzle)
        most = max(seen[choice] for choice in choices)
        usual = [n for n, choice in enumerate(choices) if seen[choice] == most]
        seen[choices[riddle.answer]] += 1
        for rule, picks in [*guessed(puzzle), ("the commonest answer so far", usual)]:
            wins[rule] += (riddle.answer in picks) / len(picks)
            luck[rule] += 1 / len(choices)
    return {rule: (wins[rule], luck[rule]) for rule in luck}


@pytest.mark.slow
@pytest.mark.parametrize("setting", generating.SETTINGS)
def test_no_rule_of_thumb_does_much_better_than_a_blind_guess(monkeypatch, setting):
    monkeypatch.setattr(generating, "SETTINGS", {setting: generating.SETTINGS[setting]})
    levels = [n for n, level in generating.LEVELS.items() if level.without != setting]
    made = [riddles.make(f"guess {seed}", levels[seed % len(levels)]) for seed in range(50)]
    for rule, (wins, luck) in wins_and_luck(made).items():
        # Three standard deviations.
        assert wins < luck + 3 * luck**0.5, rule


def test_the_eye_colour_that_no_clue_names_is_not_a_good_guess(monkeypatch):
    monkeypatch.setattr(generating, "SETTINGS", {"island": generating.SETTINGS["island"]})
    made = [riddles.make(f"guess {seed}", 1) for seed in range(30)]
    wins, __ = wins_and_luck(made)["named in the clues", "min"]
    assert wins < 18
