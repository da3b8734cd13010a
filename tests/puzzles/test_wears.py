"""Seats with hats or odds of their own."""

import random
from fractions import Fraction
from itertools import product
from math import prod

import pytest

from puzzles import PuzzleError, custom
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.text import stored
from puzzles.hats.text.comparing import key_of
from puzzles.hats.text.reading import outline_of
from puzzles.hats.text.validating import read

WIN = "\nwin: right >= 1"


@pytest.mark.parametrize("seed", range(20))
def test_the_deals_and_a_grade_agree_with_counting_by_hand(seed):
    rng = random.Random(seed)

    def typed(odds):
        return ", ".join(f"{weight} {COLOURS[hat]}" for hat, weight in odds.items())

    usual = {hat: rng.randint(1, 3) for hat in range(4)}
    own = {
        seat: {hat: rng.randint(1, 4) for hat in rng.sample(range(4), rng.randint(1, 4))}
        for seat in rng.sample(range(3), rng.randint(1, 3))
    }
    lines = "".join(f"\n{seat + 1} wears {typed(odds)}" for seat, odds in own.items())
    text = f"seats: 3\nodds: {typed(usual)}{lines}\nscore: right"
    seats = [own.get(seat, usual) for seat in range(3)]
    chances = {
        deal: prod(
            Fraction(odds[hat], sum(odds.values())) for odds, hat in zip(seats, deal, strict=True)
        )
        for deal in product(*seats)
    }
    puzzle = read(text)
    deck = puzzle.rules.deck
    assert {deal: Fraction(n, sum(deck.values())) for deal, n in deck.items()} == chances
    assert custom.grade("max(seen)", text).mean == sum(
        chance * (deal[seat] == max(deal[:seat] + deal[seat + 1 :]))
        for deal, chance in chances.items()
        for seat in range(3)
    )
    assert stored.outline_of(stored.text_of(puzzle.outline)).wears == puzzle.outline.wears
    assert outline_of(puzzle.outline.text()).wears == puzzle.outline.wears


def test_only_the_deals_that_can_come_up_count_toward_the_limit():
    text = "seats: 12\nhats: 1..1000\n1 wears 1..3\neveryone else wears 999, 1000" + WIN
    assert len(read(text).rules.deck) == 3 * 2**11


def test_the_key_goes_by_the_deals_however_they_are_written():
    def key(lines):
        return key_of(read(f"seats: 2\nhats: 1..3\n{lines}{WIN}").rules)

    assert key("1 wears 1..2") == key("given: hat[1] < 3") == key("1 wears 4 x 2, 4 x 3")
    assert key("1 wears 1..3") == key("") != key("1 wears 1..2") != key("2 wears 1..2")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Seat 1 wears Red or Blue.", "1 wears red, blue"),
        ("1 can wear only red and blue", "1 wears red, blue"),
        ("1 wears a red or blue hat", "1 wears red, blue"),
        ("- 1 wears: 🔴, 🔵", "1 wears red, blue"),
        ("Seats 1 and 2 wear either MAY or red", "1, 2 wear red, May"),
        ("1 wears 75% red, 25% blue", "1 wears 75 red, 25 blue"),
        ("others wear red\n1 wears red, blue, may", "2, 3 wear red"),
    ],
)
def test_own_hats_as_people_type_them(typed, clean):
    text = outline_of(f"{typed}\nseats: 3\nhats: red, blue, May{WIN}").text()
    assert [line for line in text.splitlines() if "wear" in line] == [clean]


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("hats: 3\n1 wears blue", "No hat in this puzzle is `blue`"),
        ("hats: 3\n1 wears 2", "No hat in this puzzle is `2`"),
        ("hats: 1..3\n1 wears 2 colours", "Which hats"),
        ("hats: 1..3\n1 wears one of two colours", "Which hats"),
        ("hats: 3\n1 wears 0 red", "Which hats"),
        ("hats: 3\n1 wears", "Which hats"),
        ("hats: 3\n1 wears not red", "is `not`"),
        ("hats: 3\n1 never wears red", "expected a number"),
        ("hats: 3\nnobody wears red", "Name their seats"),
        ("hats: 3\n3 wears red", "seats are 1 to 2"),
        ("bag: 2 black, 2 white\n1 wears black", "only with"),
        ("stacks: 2\n1 wears 1", "only with"),
        ("hats: 3\n1 wears red\ncycle: 2", "only with"),
        ("1 wears red\n1 wears black\nhats: 3", "disagree"),
    ],
)
def test_own_hats_that_cannot_be_are_refused_by_their_line(lines, reason):
    with pytest.raises(PuzzleError, match=f"^Line 3: .*{reason}"):
        read(f"seats: 2\n{lines}{WIN}")


def test_a_logician_knows_what_each_seat_may_wear():
    text = "seats: 2\nhats: 1..3\n1 wears 1..2\ngiven: hat[1] != hat[2]\ntalk: in turn"
    assert custom.rounds(text, [1, 2]) == [1, 1]
    assert custom.rounds(text, [1, 3]) == [None, 1]
