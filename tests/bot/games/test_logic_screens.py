"""Explanations, checked against reasoning done afresh with plain lists."""

import pytest

from bot.games.hats import formula_words
from bot.games.logic import reasons, screens, tellings
from bot.games.logic.telling import Telling
from bot.screens import user_text, words
from bot.screens.parts import Picture
from bot.screens.pictures.canvas import Detail, at_most
from puzzles.hats.catalogue import riddles
from puzzles.hats.catalogue.riddles import Riddle
from puzzles.hats.catalogue.settings import SETTINGS
from puzzles.hats.model.outline import Claim
from puzzles.hats.text.validating import read

LINE = "seats: 3\nbag: 3 black, 2 white\nsees: line\n"
MUDDY = "seats: {}\nhats: 2\ngiven: count(hats, black) >= 1\n"
WRITTEN = [
    LINE + "1 says I know that 2 doesn't know\n3 says I don't know\nask: 3",
    LINE + "1 says I don't know\n1 says I know that 2 knows\nask: all",
    LINE + "3 says I know\n1 says I know",
    MUDDY.format(3) + "all say I don't know\nall say I don't know\nall say I know",
    "seats: 2\nhats: 1..4\n1 is told sum(hats) % 3\n1 says I don't know\n2 says I know",
]


@pytest.fixture(scope="module")
def generated():
    return [riddles.make(f"reason {seed}", 1 + seed % 5) for seed in range(80)]


def text_of(parts):
    return "\n".join(part.alt if isinstance(part, Picture) else part for part in parts)


def check_reasons(telling):
    """Returns the kinds of claim that it checked."""
    deals, rules, checked = [*telling.deck], telling.rules, set()

    def alike(seat, place, left):
        def view(p):
            return [deals[p][s] for s in rules.sees[seat]], telling.deck.told_on(deals[p], seat)

        return [other for other in left.tolist() if view(other) == view(place)]

    def hats(seat, places):
        return sorted({deals[place][seat] for place in places})

    def options(seat, places):
        is_one_secret = telling.setting in ("date", "card", "sums")
        named = (
            map(telling.label, places) if is_one_secret else map(telling.hat, hats(seat, places))
        )
        return words.listed([*named], "or")

    for number, step in enumerate(telling.steps):
        text = reasons.reason(telling, number)
        if step.holds.all():
            assert "rules nothing out" in text
            continue
        said, last, found = (
            step.statement,
            telling.steps[number - 1],
            reasons.example(telling, number),
        )
        same = alike(
            found.seat, found.place, last.before if said.claim is Claim.KNEW else step.before
        )
        assert said.speaker in (None, found.seat)
        assert found.place in step.ruled_out
        assert not {*same} & {*step.after.tolist()}, "all that fits the supposition is ruled out"
        assert text.startswith(telling.suppose(found.seat, found.place))
        assert same == [
            place
            for place in (last.before if said.claim is Claim.KNEW else step.before).tolist()
            if telling.suppose(found.seat, place) == telling.suppose(found.seat, found.place)
        ], "the supposition says all that the speaker has to go by"
        if said.claim in (Claim.KNOW, Claim.DONT_KNOW):
            knows = len(hats(found.seat, same)) == 1
            assert knows == (said.claim is Claim.DONT_KNOW) == ("would know" in text)
            assert f" {options(found.seat, same)} would " in text
        elif said.about:
            true = telling.puzzle.spoken_of[said][same].astype(bool)
            assert {
                Claim.KNOW_THAT: not true.all() and "couldn't be sure" in text,
                Claim.COULD_BE: not true.any() and "couldn't be that" in text,
                Claim.KNOW_WHETHER: true.any() and not true.all() and "also for" in text,
                Claim.DONT_KNOW_WHETHER: ("would know that" in text) == true.all() == true.any(),
            }[said.claim]
            assert "`" not in text
        else:
            assert found.doubt in same
            assert f"allow for {telling.in_full(deals[found.doubt])}," in text
            if said.claim is Claim.KNEW:
                assert found.doubt in last.ruled_out
            else:
                theirs = alike(said.other, found.doubt, step.before)
                knows = len(hats(said.other, theirs)) == 1
                assert knows == (said.claim is Claim.OTHER_DOESNT) == ("would know" in text)
                assert options(said.other, theirs) in text.partition("where")[2]
        checked.add(said.claim)
    return checked


def test_every_reason_is_true(generated):
    every = [*map(tellings.of_riddle, generated), *(Telling(read(text)) for text in WRITTEN)]
    assert set().union(*map(check_reasons, every)) == {*list(Claim)[:5], *list(Claim)[8:12]}


def test_every_setting_is_told_without_a_formula_or_a_seat_and_ends_on_its_answer(generated):
    assert {riddle.setting for riddle in generated} == {*SETTINGS}
    for riddle in generated:
        telling = tellings.of_riddle(riddle)
        posed = text_of(at_most(Detail.NONE, lambda t=telling: screens.posed(t)))
        assert ("`" in posed, "Seat" in posed) == (False, False), posed
        last = at_most(Detail.NONE, lambda t=telling: screens.explained(t, len(t.steps) - 1))
        assert f"the answer is **{telling.choices()[riddle.answer]}**" in last[-1]
        assert len({*telling.choices()}) == riddle.choices


def test_the_famous_birthday():
    text = (
        "seats: 2\ndeals: 15 5, 16 5, 19 5, 17 6, 18 6, 14 7, 16 7, 14 8, 15 8, 17 8\n"
        "1 says I know that 2 doesn't know\n2 says I know\n1 says I know\nask: all"
    )
    telling = tellings.of_riddle(Riddle(3, "date", text, 10, 10, 6))
    assert reasons.reason(telling, 0).replace("\xa0", " ") == (
        "Suppose Ada is told May. Then Ada must allow for 19 May, where Ben would know, since only "
        "19 May would fit. But Ada is sure that Ben doesn't know, so that is ruled out."
    )
    assert telling.said(1) == "**Ben:** “Now I know.”"
    assert "**16\xa0Jul**" in screens.explained(telling, 2)[-1]


def test_the_picture_holds_nothing_of_the_statements():
    def picture(statement):
        parts = screens.posed(Telling(read(LINE + statement)))
        return next(part for part in parts if isinstance(part, Picture))

    assert picture("1 says I know") == picture("1 says I don't know")


def test_a_large_written_puzzle_is_counted_in_words_and_its_text_is_kept_safe():
    own = f"title: @everyone **hi**\nstory: {'_*' * 300}\n"
    said = "all say I don't know\n" * 3 + "1 says I don't know\n2 says I don't know\n" * 40
    telling = Telling(read(own + MUDDY.format(12) + said))
    assert user_text.in_full(telling.title) == r"\@everyone \*\*hi\*\*"
    posed = screens.posed(telling)
    assert "There are 4,095 possibilities." in posed
    assert "At least one hat is black." in posed[0]
    assert len(text_of(posed)) < 3500
    assert "rules out 12 of 4,095 possibilities, which leaves 4,083" in text_of(
        screens.explained(telling, 0)
    )


@pytest.mark.parametrize(
    ("formula", "fact"),
    [
        ("abs(hat[1]-hat[2])==1", "the difference between the hats of seats 1 and 2 is 1"),
        ("hat[1] * hat[2] >= 4", "the product of the hats of seats 1 and 2 is at least 4"),
        ("max(hats) <= 3", "the highest hat is at most 3"),
        ("hat[1] > 2", "seat 1's hat is more than 2"),
        ("sum(hats) % 2 == 1", "the total of all the hats is odd"),
        ("sum(hats) is not 7", "the total of all the hats is not 7"),
        ("prime(hat[1])", "seat 1's hat is a prime number"),
        ("not prime(hat[1])", "seat 1's hat is not a prime number"),
        ("count(hats, 3) > 1", "at least 2 hats are 3"),
        ("count(hats, 3) != 1", "the number of hats that show 3 is not 1"),
        ("hat[1] + hat[2] % 2 == 1", "`hat[1] + hat[2] % 2 == 1` is true"),
        ("hat[1] == n", "`hat[1] == n` is true"),
        ("hat[1] > 1 or hat[2] > 1", "`hat[1] > 1 or hat[2] > 1` is true"),
    ],
)
def test_a_simple_fact_is_worded_from_its_parts(formula, fact):
    assert user_text.in_full(formula_words.fact(formula)) == fact


@pytest.mark.parametrize(
    ("fact", "is_given"),
    [
        ("prime(hat[1])", True),
        ("hat[1] > hat[2]", True),
        ("hat[1] is red or hat[1] == hat[2]", False),
        ("count(hats, red) > 1", False),
    ],
)
def test_the_colours_numbers_are_given_where_a_fact_reckons_with_them(fact, is_given):
    facts = Telling(read(f"seats: 2\nhats: 3\nall learn {fact}")).facts()
    assert ("Hats count as numbers: black 0, white 1, red 2." in facts) == is_given


def test_a_formula_of_no_setting_is_worded_as_it_is_for_a_team():
    text = "seats: 3\nhats: 2\ngiven: max(hats) != min(hats)\n1 is told sum(hats) % 2\nask: 1"
    assert Telling(read(text)).facts()[-2:] == [
        "Everyone knows that the hats are not all alike.",
        "Seat 1 is told whether the total of all the hats is odd (1) or even (0).",
    ]


@pytest.mark.parametrize(
    ("line", "quote", "reason"),
    [
        ("2 says my hat is 3", "My hat is 3.", "Then only 2 would fit. But Seat 2 names another"),
        ("1 says my hat is 1", "My hat is 1.", "Then 1 or 3 would still fit"),
        (
            "1 says I know that sum(hats) > 3",
            "I know that the total of all the hats is more than 3.",
            "allow for Seat 1: 1 and Seat 2: 2, and couldn't be sure that the total",
        ),
        (
            "1 says it could be that hat[1] == 1",
            "It could be that my hat is 1.",
            "1 on Seat 2. Then it couldn't be that seat 1's hat is 1, and Seat 1 would know",
        ),
        (
            "1 says I know whether hat[1] > hat[2]",
            "I know whether my hat is more than seat 2's hat.",
            "Seat 1: 3 and Seat 2: 2, where seat 1's hat is more than seat 2's hat, and also",
        ),
        (
            "1 says I don't know whether hat[1] != 1",
            "I don't know whether my hat is not 1.",
            "1 on Seat 2. Then Seat 1 would know that seat 1's hat is not 1",
        ),
        (
            "1 says I don't know whether hat[1] is 1",
            "I don't know whether my hat is 1.",
            "1 on Seat 2. Then it couldn't be that seat 1's hat is 1, and Seat 1 would know",
        ),
        ("1 says I know sum(hats)", "I know the total of all the hats.", "Then 3 or 5 would still"),
        ("1 says I don't know hat[1]", "I don't know my own hat.", "Then only 2 would fit"),
        ("1 says I don't know hat[2]", "I don't know seat 2's hat.", "Then only 2 would fit"),
        (
            "1 says I know all the hats",
            "I know all the hats.",
            "(Seat 1: 1 and Seat 2: 2) or (Seat 1: 3",
        ),
        (
            "all say I don't know all the hats",
            "I don't know all the hats.",
            "only (Seat 1: 1 and Seat 2: 2) would fit, and Seat 2 would",
        ),
        (
            "all learn prime(sum(hats) + 2) and hat[1] > 1",
            "📣 Everyone learns",
            "false of Seat 1: 1 and Seat 2: 2",
        ),
    ],
)
def test_a_statement_about_a_fact_or_a_value_is_worded_and_explained(line, quote, reason):
    telling = Telling(read(f"seats: 2\nhats: 1..4\ngiven: abs(hat[1] - hat[2]) == 1\n{line}"))
    text = user_text.in_full(text_of(screens.explained(telling, 0))).replace("\xa0", " ")
    assert (quote in text, reason in text, "Crossed off" in text) == (True, True, True), text
