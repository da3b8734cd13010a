"""Statements about any fact, against the reference and against reasoning done with plain lists."""

import random
import re
import time
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles import PuzzleError, custom
from puzzles.hats.knowledge import dialogue, settling
from puzzles.hats.model.outline import Claim
from puzzles.hats.text import stored
from puzzles.hats.text.reading import outline_of
from puzzles.hats.text.validating import read, validated
from tests.reference import STATEMENTS

NUMBERS, NAMES = "seats: 3\nhats: 1..60\n", "seats: 3\nhats: red, blue, May\n"
FACTS = {
    "sum(hats) >= 7": lambda deal: sum(deal) >= 7,
    "hat[1] < hat[2] or hat[3] == 4": lambda deal: deal[0] < deal[1] or deal[2] == 4,
    "prime(hat[2] + hat[3])": lambda deal: deal[1] + deal[2] in (2, 3, 5, 7),
    "abs(hat[1] - hat[3]) / 2 != 0.5": lambda deal: abs(deal[0] - deal[2]) != 1,
}
VALUES = {
    "hat[2]": lambda deal: deal[1],
    "max(hats)": max,
    "hat[1] * hat[3] % 3": lambda deal: deal[0] * deal[2] % 3,
    "all the hats": lambda deal: deal,
}


class Table:
    """Writes a random riddle, and keeps the deals on which all that has been said is true."""

    def __init__(self, rng):
        self.rng, self.before = rng, None
        self.sees = [[o for o in range(3) if o != s and rng.random() < 0.7] for s in range(3)]
        self.told, top = rng.randrange(3), rng.randint(2, 4)
        self.lines = ["seats: 3", "hats: 1..4", f"3 wears 1..{top}", "given: hat[1] != hat[2]"]
        self.lines += [f"{self.told + 1} is told sum(hats) % 3", "sees: nobody", "ask: all"]
        self.lines += [f"{s + 1} sees {o + 1}" for s in range(3) for o in self.sees[s]]
        deals = product(range(1, 5), range(1, 5), range(1, top + 1))
        self.left = [deal for deal in deals if deal[0] != deal[1]]

    def alike(self, seat, deal, among):
        def view(each):
            return [each[other] for other in self.sees[seat]], seat == self.told and sum(each) % 3

        return [each for each in among if view(each) == view(deal)]

    def knows(self, seat, deal):
        return len({each[seat] for each in self.alike(seat, deal, self.left)}) == 1

    def sayings(self, other):
        """Each is a test of a seat and the deals that it thinks possible."""
        (fact, holds), (name, value) = (self.rng.choice([*x.items()]) for x in (FACTS, VALUES))
        hat = self.rng.randint(1, 4)
        return {
            "I know": lambda seat, alike: len({d[seat] for d in alike}) == 1,
            "I don't know": lambda seat, alike: len({d[seat] for d in alike}) > 1,
            f"my hat is {hat}": lambda seat, alike: {d[seat] for d in alike} == {hat},
            f"I know that {fact}": lambda _, alike: all(map(holds, alike)),
            f"it could be that {fact}": lambda _, alike: any(map(holds, alike)),
            f"I know whether {fact}": lambda _, alike: len({*map(holds, alike)}) == 1,
            f"I don't know whether {fact}": lambda _, alike: len({*map(holds, alike)}) == 2,
            f"I know {name}": lambda _, alike: len({*map(value, alike)}) == 1,
            f"I don't know {name}": lambda _, alike: len({*map(value, alike)}) > 1,
            f"I know that {other + 1} knows": lambda _, alike: all(
                self.knows(other, d) for d in alike
            ),
            f"I know that {other + 1} doesn't know": lambda _, alike: (
                not any(self.knows(other, d) for d in alike)
            ),
        } | ({"I knew that": lambda _, alike: {*alike} <= {*self.left}} if self.before else {})

    def next_line(self):
        if self.rng.random() < 0.1:
            fact, holds = self.rng.choice([*FACTS.items()])
            return f"all learn {fact}", [*filter(holds, self.left)]
        speaker, other = self.rng.sample(range(3), 2)
        words, test = self.rng.choice([*self.sayings(other).items()])
        is_all = self.rng.random() < 0.2 and f"that {other + 1} " not in words
        among = self.before if words == "I knew that" else self.left
        seats, who = (range(3), "all say") if is_all else ([speaker], f"{speaker + 1} says")
        kept = [d for d in self.left if all(test(s, self.alike(s, d, among)) for s in seats)]
        return f"{who} {words}", kept

    def riddles(self):
        """A line that leaves no deal is tried, and then taken back."""
        for _ in range(8):
            line, kept = self.next_line()
            yield "\n".join([*self.lines, line]), kept
            if kept:
                self.lines, self.before, self.left = [*self.lines, line], self.left, kept


def random_riddles(seeds):
    return [each for seed in range(seeds) for each in Table(random.Random(seed)).riddles()]


@pytest.mark.parametrize("entry", STATEMENTS, ids=lambda entry: entry["name"])
def test_the_deals_that_fit_match_the_reference(entry):
    assert custom.fits(entry["text"]) == [*map(tuple, entry["deals"])]


@pytest.mark.slow
def test_random_riddles_agree_with_brute_force_as_typed_and_as_stored():
    claims = set()
    for text, deals in random_riddles(40):
        outline = outline_of(text)
        assert dialogue.fitting(stored.read(stored.text_of(outline))) == deals, text
        assert outline_of(outline.text()) == outline
        claims.add(outline.statements[-1].claim)
    assert claims == {*Claim}


@pytest.mark.parametrize("asked", ["all", "2"])
def test_the_statement_that_is_offered_leaves_exactly_one_answer(asked):
    for text, deals in random_riddles(12):
        answers = {deal if asked == "all" else deal[1] for deal in deals}
        settled = settling.settled(read(text.replace("ask: all", f"ask: {asked}")))
        assert (settled is None) == (len(answers) < 2)
        if settled:
            assert len(dialogue.verdict(read(settled.text())).answers) == 1


def test_while_there_are_several_answers_a_statement_that_rules_out_deals_is_not_idle():
    text = "seats: 3\nbag: 3 black, 2 white\nsees: line\n1 says I don't know\nask: 3\n"
    assert dialogue.verdict(read(text + "3 says I don't know")).idle == [1]
    assert settling.settled(read(text)).statements[-1].text() == "2 says I don't know"


@pytest.mark.parametrize(
    ("hats", "typed", "clean"),
    [
        (NUMBERS, "Seat 1 says: “My number is fifty.”", "1 says my hat is 50"),
        (NUMBERS, "1: I know! My hat is twenty-one!", "1 says my hat is 21"),
        (NUMBERS, "Then 2 said, 'Now I know that my number is 4.'", "2 says my hat is 4"),
        (NUMBERS, "2 says my hat is hat[1] + 1", "2 says I know that hat[2] is hat[1] + 1"),
        (
            NUMBERS,
            "1 says I do not know if prime(hat[2]).",
            "1 says I don't know whether prime(hat[2])",
        ),
        (
            NUMBERS,
            "1 says I can’t tell whether the sum is 9 or not",
            "1 says I don't know whether sum(hats) is 9",
        ),
        (NUMBERS, "1 says I don´t know seat 2’s number yet", "1 says I don't know hat[2]"),
        (NUMBERS, "1 says I know #2's hat", "1 says I know hat[2]"),
        (NUMBERS, "1 says I know #2 doesn't know", "1 says I know that 2 doesn't know"),
        (NUMBERS, "1 says I know sum(hats) ≥ 8 # a note", "1 says I know that sum(hats) >= 8"),
        (NUMBERS, "1 SAYS I KNOW ALL THE NUMBERS NOW", "1 says I know all the hats"),
        (
            NUMBERS,
            "all say we still don't know everyone's hat",
            "all say I don't know all the hats",
        ),
        (NUMBERS, "Now everyone learns that hat[1] > 2.", "all learn hat[1] > 2"),
        (NUMBERS, "They all learn: min(h > 1 for h in hats)", "all learn min(h > 1 for h in hats)"),
        (NUMBERS, "1 says I know sum(hats) > 8 # 3 left", "1 says I know that sum(hats) > 8"),
        (NUMBERS, "1 says I know that the sum is more than 7", "1 says I know that sum(hats) > 7"),
        (NUMBERS, "1 says my hat is less than five", "1 says I know that hat[1] < 5"),
        (NUMBERS, "1 says my hat is odd", "1 says I know that hat[1] % 2 == 1"),
        (NUMBERS, "2 says my hat is prime", "2 says I know that prime(hat[2])"),
        (NUMBERS, "all learn the sum is even", "all learn sum(hats) % 2 == 0"),
        (NUMBERS, "all learn the sum isn't prime", "all learn not prime(sum(hats))"),
        (NUMBERS, "all learn hat[1] is odd", "all learn hat[1] % 2 == 1"),
        (NUMBERS, "all learn the highest hat is at most 3", "all learn max(hats) <= 3"),
        (NAMES, "all learn at least one hat is red", "all learn count(hats, red) >= 1"),
        (NAMES, "all learn seat 2 is red", "all learn hat[2] is red"),
        (NAMES, "all learn 2 is red", "all learn hat[2] is red"),
        ("seats: 1\nhats: prime, composite\n", "1 says my hat is prime", "1 says my hat is prime"),
        (
            "seats: 2\nhats: 2\n",
            "1 says I know that you don't know",
            "1 says I know that 2 doesn't know",
        ),
        (NAMES, "1 says my colour is 🔴", "1 says my hat is red"),
        (NAMES, "1 says mine is MAY", "1 says my hat is may"),
        (NAMES, "3 says my hat isn’t red", "3 says I know that hat[3] is not red"),
        (NAMES, "3 says my hat might be May", "3 says it could be that hat[3] is may"),
        (
            NAMES,
            "1 says: It’s possible that 2's hat is blue.",
            "1 says it could be that hat[2] is blue",
        ),
    ],
)
def test_statements_as_people_type_them(hats, typed, clean):
    outline = outline_of(hats + typed)
    assert [said.text() for said in outline.statements] == [clean]
    assert stored.outline_of(stored.text_of(outline)).statements == outline.statements


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("1 says my hat is green", "No hat in this puzzle is `green`"),
        ("1 says my hat is 2", "No hat in this puzzle is `2`"),
        ("1 says my hat is red or blue", "whole test"),
        ("1 says hat[2] == red", "A seat can say"),
        ("1 says I knew that hat[2] == red", "A seat can say"),
        ("1 says it could be that 2 knows", "Of what others know"),
        ("1 says I know that 2 doesn't know hat[1]", "Of what others know"),
        ("1 says I know that you don't know", "with that seat's number"),
        ("1 says I know # 2's hat", "mean `1 says i know 2's hat` or `1 says i know`"),
        ("1 says I know that two hats match", "can't follow `two`.*`hat.1. is May`"),
        ("all learn hat[1] + hat[2] is even", "can't follow `even`.*example: `all learn"),
        ("all learn red > 1", "same on every deal. `count.hats, May.`.*example: `all learn"),
        ("all learn my hat is red", "single speaker"),
        ("all say it could be that my hat is red", "single speaker"),
        ("1 says I don't know that hat[2] == red", "more than one way"),
        ("1 says I don't know hat[2] == red", "more than one way"),
        ("1 says I know that hat[2]", "true or false"),
        ("1 says I know hat[2] and hat[3]", "one at a time"),
        ("1 says I know hat[4]", "seats are 1 to 3"),
        ("1 says I know whether hat[me] == red", "`me` means nothing"),
        ("1 says I know that hat[1] or hat[2] is prime", "(takes one number|whole test)"),
        ("all say I know that my hat is not red", "single speaker"),
        ("all learn count(hats, red)", "true or false"),
        ("all learn whether hat[1] == red", "can't follow `whether`"),
        ("2 learns hat[1] == red", "News is for everyone"),
        ("nobody says I know", "one seat"),
    ],
)
def test_a_statement_that_could_be_misread_is_refused_by_its_line(line, reason):
    with pytest.raises(PuzzleError, match=f"^Line 3: .*{reason}"):
        read(NAMES + line)


def test_deals_that_mix_words_and_numbers_are_refused_for_that():
    with pytest.raises(PuzzleError, match=r"^Line 2: The hats must be all words, or all numbers"):
        read("seats: 2\ndeals: May 15, June 17\nask: all")


def test_the_formulas_that_are_spoken_of_count_toward_the_limit():
    lines = [f"1 says it could be that sum(hats) > {n % 21}" for n in range(30)]
    with pytest.raises(PuzzleError, match=r"^Line 23: .*up to 20 formulas"):
        read(NUMBERS + "\n".join(lines))


def test_abs_and_prime_are_exact_and_leave_a_hat_its_name():
    primes = [n for n in range(2, 1000) if all(n % d for d in range(2, n))]
    fits = custom.fits("seats: 1\nhats: 0..999\nall learn prime(abs(-hat[1]))")
    assert fits == [(n,) for n in primes]
    assert custom.fits("seats: 1\nhats: 0..9\nall learn prime((hat[1] - 2) / 2)") == [(6,), (8,)]
    assert custom.fits("seats: 1\nhats: prime, composite\nall learn hat[1] != prime") == [(1,)]


PIECES = re.split(
    r"[|\n]",
    """1|2|9|all|seat|says|say|learn|wears|sees|is told|I|we|know|don't|knew|that|whether|if|or not
it could be|my hat|is|all the hats|hat[2]|hats|sum(hats)|abs(|prime(|)|[|]|{|}|==|>|/|-|..|red|May
🔴|x|%|0|50|fifty|1½|'|’|“|:|,|.|#|and|not|knows|'s|everyone else|now|hat[1] == 1|hat[3]>hat[2]""",
)
STARTS = [
    "",
    "1 says",
    "1 says I know",
    "all say I don't know",
    "2 says my hat is",
    "all learn",
    "1 wears",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.sampled_from(["seats: 3\nhats: 1..4\n", NAMES]),
    st.sampled_from(STARTS),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=2).filter(str.isprintable), max_size=6),
)
def test_any_line_is_refused_by_its_number_or_means_the_same_when_written_out(hats, start, pieces):
    try:
        puzzle = read(f"{hats}{' '.join([start, *pieces])}\nask: 1")
    except PuzzleError as error:
        assert str(error).startswith("Line 3: ")  # noqa: PT017
        return
    for again in (read(puzzle.outline.text()), stored.read(stored.text_of(puzzle.outline))):
        assert dialogue.fitting(validated(again.outline)) == dialogue.fitting(puzzle)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize(
    "piece", ["now ", "1 says ", ": ", "( ", "is a ", "one ", "1", "now, ", "know #1 ", " too"]
)
def test_a_long_bad_line_is_refused_within_a_second(start, piece):
    text = f"{NAMES}{start} " + piece * (3900 // len(piece)) + "?"
    began = time.process_time()
    with pytest.raises(PuzzleError, match=r"^Line 3: "):
        read(text)
    assert time.process_time() - began < 1


def test_the_manuals_puzzle_with_a_top_has_the_answer_that_it_gives():
    manual = (Path(__file__).parents[2] / "docs/puzzle-text.md").read_text("utf-8")
    text = manual.partition("## What is left out")[2].split("```")[1]
    assert custom.fits(text) == [(5, 2, 3)]
