"""Puzzles for logicians: statements, rounds of talk, and fresh riddles."""

import json
import random
from pathlib import Path

import pytest

from puzzles import PuzzleError, custom, island
from puzzles.logic import dialogue, generating, riddles
from puzzles.puzzle.reading import outline_of
from puzzles.puzzle.validating import read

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
        rounds = custom.rounds(text, [colours[name] for name in eyes])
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
    ],
)
def test_a_statement_that_cannot_be_is_refused(lines, reason):
    with pytest.raises(PuzzleError, match=reason):
        custom.fits(LINE + lines)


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


def test_no_number_on_a_forehead_is_a_good_guess(monkeypatch):
    monkeypatch.setattr(generating, "SETTINGS", {"foreheads": generating.SETTINGS["foreheads"]})
    made = [riddles.make(f"guess {seed}", 1) for seed in range(40)]
    for guess in (lambda n: 0, lambda n: n // 2, lambda n: n - 1):
        assert sum(riddle.answer == guess(riddle.choices) for riddle in made) <= 16


def test_the_commonest_eye_colour_is_not_a_good_guess(monkeypatch):
    monkeypatch.setattr(generating, "SETTINGS", {"island": generating.SETTINGS["island"]})
    hits = 0
    for text in (custom.riddle(seed, 2) for seed in range(30)):
        puzzle = read(text)
        hats = [deal[puzzle.outline.asks] for deal in puzzle.rules.deck]
        hits += custom.fits(text)[0][puzzle.outline.asks] == max(hats, key=hats.count)
    assert hits <= 12
