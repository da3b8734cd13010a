import random
import re
import time
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles import PuzzleError
from puzzles.hats.catalogue import fresh, ladder
from puzzles.hats.catalogue.families import FAMILIES
from puzzles.hats.games import written
from puzzles.hats.plans.compiler import as_strict
from puzzles.hats.plans.following import following
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.hats.plans.saying import said_back
from puzzles.hats.text.validating import read
from tests.seeds import numbered


def rules_of(*lines):
    return read("\n".join([*lines, "score: right"])).rules


ROOM = rules_of("seats: 4", "hats: 2", "pass: yes")
TURNS = rules_of("seats: 4", "hats: 2", "pass: yes", "answers: in turn")
LINE = rules_of("seats: 4", "hats: 2", "pass: yes", "answers: in turn", "sees: line")
THREE = rules_of("seats: 3", "hats: black, red, blue", "pass: yes")
TOLD = rules_of(
    "seats: 3",
    "hats: 1..4",
    "pass: yes",
    "answers: in turn",
    "1 is told sum(hats)",
    "2 is told max(hats)",
    "2 is told hats[1] - hats[2]",
)
SHOW = rules_of("seats: 3", "hats: 2", "pass: yes")
MATCH = "if seen[1] == seen[2] then "
W, B = "count(seen, white)", "count(seen, black)"
ANY = f"if {B} then white"
FLIP = "seat 1: hat[2]\nseat 2: if said[1] is black then black"


def behaviour(text, rules):
    plan, rng = following(as_strict(text, rules), rules), random.Random(1)
    deals = [[rng.choice(rules.hats) for _ in rules.sees] for _ in range(12)]
    return grade_by_rules(text, rules), [rules.play(plan, tuple(deal)) for deal in deals]


@pytest.mark.parametrize(
    ("sentence", "formula", "rules"),
    [
        ("If I see two white, say black.", f"if {W} == 2 then black", ROOM),
        ("if i see 2 white hats then say black", f"if {W} == 2 then black", ROOM),
        ("If I see two whites -> black", f"if {W} == 2 then black", ROOM),
        ("If I see an odd number of black, say black.", f"if {B} % 2 then black", ROOM),
        ("If the number of white I see is even, guess white", f"if {W} % 2 == 0 then 1", ROOM),
        ("If I see black then white", f"if {B} then white", ROOM),
        ("If I don’t see any black hats, say white", f"if {B} == 0 then white", ROOM),
        ("- Say white if you see at least two black", f"if {B} >= 2 then white", ROOM),
        ("When I see two or more black, white", f"if {B} >= 2 then white", ROOM),
        ("If I see at most one ⚫, say ⚪", f"if {B} <= 1 then white", ROOM),
        ("If I see no more than one black, say white", f"if {B} <= 1 then white", ROOM),
        ("If I see more white than black, say black", f"if {W} > {B} then black", ROOM),
        ("If I see only white, say black", f"if {W} == 3 then black", ROOM),
        ("If all the hats I see are white, say black", f"if {W} == 3 then black", ROOM),
        ("If I see two white and one black, say black", f"if {W} == 2 then black", ROOM),
        ("If I see two white and a black, say black", f"if {W} == 2 then black", ROOM),
        ("If I see no white or no black, say black", f"if {W} in [0, 3] then black", ROOM),
        ("If I see white pass. Otherwise say white!", f"if {W} then pass else white", ROOM),
        ("Seat 1: if I see white say black, else white", f"seat 1: {W} == 0", ROOM),
        ("Everyone says black", "black", ROOM),
        ("If there are two white, say black", f"if {W} == 2 then black", ROOM),
        ("If there aren't any white hats, say white", f"if {W} == 0 then white", ROOM),
        ("If there's one white hat in front of me, say white", f"if {W} == 1 then white", LINE),
        ("If I see two hats of the same colour, say the other colour", MATCH + "1 - seen[1]", SHOW),
        ("If I see two alike, say the opposite", MATCH + "1 - seen[1]", SHOW),
        ("If both hats I see are the same, say that colour", MATCH + "seen[1]", SHOW),
        ("Say red if I see two matching hats", MATCH + "red", THREE),
        ("If I see two different colours, say red", "if seen[1] != seen[2] then red", THREE),
        ("If I don't see two alike, say red", "if seen[1] != seen[2] then red", THREE),
        ("If all the hats I see are the same colour, say white", f"if {W} in [0, 3] then 1", ROOM),
        ("If I see just white, say black", f"if {W} == 3 then black", ROOM),
        ("If I only see white, say black", f"if {W} == 3 then black", ROOM),
        ("If both are white, say black", f"if {W} == 2 then black", SHOW),
        ("If both hats are the same, say the opposite", MATCH + "1 - seen[1]", SHOW),
        ("Seat 1 says black, everyone else passes", "seat 1: black", ROOM),
        (
            "If I see two white I say black, if I see two black I say white, otherwise I pass",
            MATCH + "1 - seen[1]",
            SHOW,
        ),
        ("If the number of white hats ahead is odd, say black", f"if {W} % 2 then 0", LINE),
        ("Seat 1: if all the hats ahead are white, say black", "seat 1: 1 1 1 -> 0", LINE),
        ("If there aren't any white hats ahead, say white", f"if {W} == 0 then white", LINE),
        ("The last seat says black", "seat 4: black", ROOM),
        ("Seats 1 to 4 say black", "black", ROOM),
        ("Seat 1 - say black", "seat 1: black", ROOM),
        ("If seat 1 sees both white, it says black", f"seat 1: if {W} == 2 then black", SHOW),
        ("If I see no white hats in front of me, say white", f"if {W} == 0 then white", LINE),
        ("Seat 1: same as seat 2", "seat 1: hat[2]", ROOM),
        ("Seat one says the same colour as seat two", "seat 1: hat[2]", ROOM),
        ("Seat 2 says the opposite of seat 1's hat", "seat 2: 1 - hat[1]", ROOM),
        ("Seats 1, 2 and 4 say white", "seats 1, 2, 4: white", ROOM),
        ("Seats 2-3: say white", "seats 2, 3: white", ROOM),
        ("Seat 1: if seat 2 is white, say black", "seat 1: if hat[2] then black", ROOM),
        (
            "seat 1: if hat[2] then 0\nEveryone else says white",
            "seat 1: if hat[2] then 0 else -1\n1",
            ROOM,
        ),
        ("Everyone copies the seat ahead", "hat[me % n + 1]", ROOM),
        ("seat 1: hat[2]\nSay what seat 1 said", "seat 1: hat[2]\nsaid[1]", LINE),
        ("Seat 1 passes\nSay the opposite of what seat 1 said", "pass", LINE),
        ("seat 1: hat[3]\nSeat 3: same as seat 1", "seat 1: hat[3]\nseat 3: said[1]", LINE),
        (
            (
                "Odd seats say the colour of the hat in front of them\n"
                "Even-numbered seats repeat what the person behind them said"
            ),
            "if me % 2 then hat[me + 1] else said[me - 1]",
            LINE,
        ),
        ("If I see and hear no white, say white", "if 1 not in [seen, heard] then 1", LINE),
        (
            "If I see black and hear no passes, say white",
            f"if {B} and -1 not in heard then 1",
            LINE,
        ),
        ("Seat 2: if seat 1 passed, say white", "seat 2: white", LINE),
        ("Seat 1 says the colour after seat 2's hat", "seat 1: (hat[2] + 1) % 3", THREE),
        ("If I see two 3s, say 4", "if count(seen, 3) == 2 then 4", TOLD),
        ("seat 1: if told is odd then 2", "seat 1: if told % 2 then 2", TOLD),
        ("Seat 1: if I am told 7, say 2", "seat 1: if told == 7 then 2", TOLD),
        ("Seat 2: say clue 1", "seat 2: told[1]", TOLD),
        ("Player 1 passes if he sees a white hat\nwhite", f"seat 1: if {W} then pass\n1", ROOM),
        ("Guess that your hat is blue", "blue", THREE),
        ("- Each player writes down red", "red", THREE),
        ("we both call white", "white", rules_of("seats: 2", "hats: 2")),
        (
            "If seat 1 passed, seat 2 says the opposite of seat 3's hat",
            "seat 2: 1 - hat[3]",
            LINE,
        ),
        ("Seat 1 says seat 2's hat\nSeat 2 says black if seat 1 didn't say white", FLIP, LINE),
        ("Seat 2 says black if seat 1 did not pass", "pass", LINE),
        (
            "Seat 1:\nIf I see black, pass\nwhite\n\nPlayer 2\n- Say black\nEveryone else: white",
            f"seat 1: if {B} then pass\nseat 2: black\nwhite",
            ROOM,
        ),
        (
            (
                "Seat 1 says black if I see black.\nOtherwise white.\n"
                "Seat 2 says white if I see black.\nOtherwise black."
            ),
            f"seat 1: {B} == 0\nseat 2: {B} > 0",
            ROOM,
        ),
        (
            "Seat 1: if I see black, pass\nIf no line above fits, say white",
            f"seat 1: if {B} then pass\nwhite",
            ROOM,
        ),
        ("Say the colour I see most", f"{W} > {B}", ROOM),
        ("Say the colour I see fewest\nOtherwise pass", MATCH + "1 - seen[1]", SHOW),
        ("Say the hat on my left", "hat[me % n + 1]", ROOM),
        ("Copy your right neighbour", "hat[(me - 2) % n + 1]", ROOM),
        ("If the other two are both black, say the opposite", "0 0 -> 1", SHOW),
        ("If the other two aren't both black, say white", f"if {W} then white", SHOW),
        ("Everyone says black except seat 2", "seats 1, 3, 4: black", ROOM),
        ("If I see fewer white than black, say white", f"if {W} < {B} then white", ROOM),
        ("If I see two or fewer white, say white", f"if {W} <= 2 then white", ROOM),
        ("If I see no fewer than two white, say white", f"if {W} >= 2 then white", ROOM),
        ("Everyone says black.\nOtherwise pass.", "black", ROOM),
        ("If I see black, say white. If I see no black, pass. Otherwise say black", ANY, ROOM),
        ("If the total I see is more than five, say 1", "if sum(seen) > 5 then 1", TOLD),
        ("If I see one or two white, say black", f"if {W} in [1, 2] then black", ROOM),
        ("If I see no black, one or two white or a white, say 1", f"if {W} then white", ROOM),
        ("If I only see two white, say black", f"if {W} == 2 then black", ROOM),
        ("If I see two white or more, say black", f"if {W} >= 2 then black", ROOM),
        ("If I see a single white hat, say black", f"if {W} == 1 then black", ROOM),
        ("If I see all white, say black", f"if {W} == 3 then black", ROOM),
        ("If I see >= 2 white, say black", f"if {W} >= 2 then black", ROOM),
        ("If I see < 2 white, say black", f"if {W} < 2 then black", ROOM),
        ("If I see not more than one white, say black", f"if {W} <= 1 then black", ROOM),
        ("If I see as many white as black, say black", f"if {W} == 1 then black", SHOW),
        ("Seat 1: if seats 2 and 3 are white, say black", "seat 1: 1 1 any -> 0", ROOM),
        ("Seat 1: if seat 2 and seat 4 are white, say black", "seat 1: 1 any 1 -> 0", ROOM),
        ("Seat 1: if seat 2, 3 or 4 is white, say black", f"seat 1: if {W} then 0", ROOM),
        ("For seat 1: say hat 2 if hat[3] is white", "seat 1: if hat[3] then hat[2]", ROOM),
        ("Seat 3: if seats 1 and 2 passed, say white", "seat 3: white", LINE),
        (
            "If I see black directly in front of me, say white",
            "if not hat[me % n + 1] then 1",
            ROOM,
        ),
        ("If nobody said black, say black", "seat 1: black", LINE),
        (
            "Seat 1 says seat 2's hat\nIf someone said black, say white",
            "seat 1: hat[2]\nif said[1] is black then white",
            LINE,
        ),
        ("Say what seat 1 said\nSeat 1 says white", "white", LINE),
        ("Copy the previous player", "pass", LINE),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_sentence_means_its_formula_and_so_does_its_saying_back(sentence, formula, rules):
    expected = behaviour(formula, rules)
    assert behaviour(sentence, rules) == expected
    said = "\n".join(said_back(sentence, rules))
    assert "formula" in said or behaviour(said, rules) == expected


@pytest.mark.parametrize(
    ("sentence", "rules", "first", "second"),
    [
        ("Seat 3: same as seat 2", TURNS, "seat 3: hat[2]", "seat 3: said[2]"),
        (
            "If there are two white, say white",
            LINE,
            f"if {W} == 2 then white",
            "if count([seen, heard], white) == 2 then white",
        ),
        (
            "Seat 1: the opposite of seat 2",
            THREE,
            "seat 1: (hat[2] + 1) % 3",
            "seat 1: (hat[2] + 2) % 3",
        ),
        (
            "Seat 1: if seat 2 is white or seat 3 is white and seat 4 is white, say black",
            ROOM,
            "seat 1: if hat[2] or (hat[3] and hat[4]) then black",
            "seat 1: if (hat[2] or hat[3]) and hat[4] then black",
        ),
    ],
)
def test_a_sentence_with_two_meanings_is_asked_about(sentence, rules, first, second):
    with pytest.raises(PuzzleError, match=r"^Line 2, .*two things") as question:
        grade_by_rules(f"# note\n{sentence}", rules)
    halves = str(question.value).split("Or this?")
    readings = ["\n".join(re.findall("`(.+)`", half)) for half in halves]
    assert [behaviour(r, rules) for r in readings] == [behaviour(f, rules) for f in (first, second)]


@pytest.mark.parametrize(
    ("sentence", "message"),
    [
        ("If I see two white", "can't follow"),
        ("If I see two red, say black", "no hat in this puzzle is `red`"),
        ("If I hear white, say black", "nobody hears"),
        ("Seat 9 says black", "the seats are 1 to 4"),
        ("  Everyone says seat 2's hat", "Line 1, column 3: seat 2 can't see its own hat"),
        ("Seats 1, 3 and 4 frobnicate", "column 18: I can't follow `frobnicate` here. A rule"),
        ("Say whte", "column 5: I can't follow `whte` here. Did you mean `white`?"),
        ("If I see at lest two white, pass", "Did you mean `least`?"),
        ("Say the hat I see", "which hat"),
        ("Evryone says white", "`evryone` here. Did you mean `everyone`?"),
        ("Count the white hats", "`count` here. A rule goes like"),
        ("The back person says white", "`back` here. A rule goes like"),
        ("If I see tons of white, pass", "`tons` here. A test goes like"),
        ("If I see white I'll pass", "column 16: I can't follow `i'll` here. After the test"),
        ("Say the players colour", "`the players` here. An answer goes like"),
        ("Say black unless I see white", "`unless` here. A rule has one answer"),
        ("If my hat is white, pass", "can't see its own hat"),
        ("If seat 1 said white, pass", "nobody hears"),
        ("Seat 1 says seat 9's hat", "column 1: the seats are 1 to 4"),
        ("Say 7", "no hat in this puzzle is `7`"),
        ("If I see white" + " and I see white" * 12 + ", say black", "too long"),
    ],
)
def test_a_bad_sentence_is_told_why(sentence, message):
    with pytest.raises(PuzzleError, match=re.escape(message)):
        grade_by_rules(sentence, ROOM)


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("thirteen", 13),
        ("sixty", 60),
        ("twenty-one", 21),
        ("ninety nine", 99),
        ("a hundred", 100),
        ("two hundred and seventeen", 217),
    ],
)
def test_a_number_may_be_written_in_words(words, number):
    plan = "If the total I see is less than {}, say 1"
    assert as_strict(plan.format(words), TOLD) == as_strict(plan.format(number), TOLD)


def test_rows_are_said_back_and_formulas_are_only_named():
    plan = "seat 1: W any B -> hat[2]\nlet x = 1\nx - 1\nseat 2: pass"
    assert said_back(plan, ROOM) == [
        "Seat 1: If I see white, any hat and black, in seat order, say seat 2's hat.",
        "Lines 2 to 3 are formulas, which I follow as you wrote them.",
        "Seat 2: Otherwise pass.",
    ]


WORDS = """if,I see,I hear,seat 1,seat 2's hat,say,says,white,red,two,0,-1,no,not,and,or,is,odd,pass
opposite,more,than,the number of,the total,told,level,otherwise,everyone,:,.,ahead,at least,after"""


@settings(max_examples=100, derandomize=True)
@given(
    st.lists(st.sampled_from(re.split("[,\n]", WORDS)), max_size=6).map(" ".join),
    st.sampled_from(["{}", "say {}", "if {}, say pass", "if I see {}, pass"]),
    st.sampled_from([LINE, THREE, TOLD]),
)
def test_any_words_give_a_plan_that_can_be_said_back_or_a_puzzle_error(words, frame, rules):
    try:
        grade_by_rules(frame.format(words), rules)
    except PuzzleError:
        return
    assert said_back(frame.format(words), rules)


def test_fresh_puzzles_follow_from_their_seeds_and_a_few_rules_beat_the_obvious_plan():
    puzzles = [fresh.generate(numbered(number)) for number in range(16)]
    assert {puzzle.title for puzzle in puzzles} == {family.title for family in FAMILIES}
    assert {puzzle.story for puzzle in puzzles} == {family.story for family in FAMILIES}
    assert puzzles[0] == fresh.generate(numbered(0))
    for puzzle in puzzles:
        rules = puzzle.puzzle.rules
        assert grade_by_rules(puzzle.plan, rules).mean == puzzle.score == puzzle.bound
        assert puzzle.score - fresh.obvious_score(rules) >= fresh.LEAST_GAIN
        assert len(puzzle.plan.splitlines()) <= 6


@pytest.mark.parametrize(
    ("rung", "score"), [("ebert-3", 0.5), ("pair", 0.75), ("ebert-3-biased", 0.75)]
)
def test_the_obvious_plans_score(rung, score):
    assert fresh.obvious_score(ladder.find_rung(rung).problem.rules) == score


@pytest.mark.parametrize(
    ("sentence", "rules"),
    [
        ("If I see two alike, say black", ROOM),
        ("If I see two different, say the opposite", SHOW),
        ("If I see two alike or I see white, say the opposite", SHOW),
    ],
)
def test_a_match_that_leaves_the_hats_open_is_not_guessed_at(sentence, rules):
    with pytest.raises(PuzzleError, match="which hat"):
        grade_by_rules(sentence, rules)


@pytest.mark.parametrize(
    ("sentence", "rules"),
    [
        ("Seats 1 to 3: if any hat ahead is black, say black", LINE),
        ("Seat 1: if the hats in front of me are white, say black", ROOM),
        ("Seat 3: if any player before me passed, say black", LINE),
        ("Seat 3: if any player before me says black, say black", LINE),
        ("Seat 3: if any previous player passed, say black", LINE),
        ("Seat 1: if any ahead is black, say black", LINE),
        ("Seat 3: if everyone before me passed, say black", LINE),
        ("Seat 2: if I see black in front of me, say black", ROOM),
    ],
)
def test_several_seats_are_not_taken_for_a_neighbour(sentence, rules):
    with pytest.raises(PuzzleError, match="one neighbour, or several seats"):
        grade_by_rules(sentence, rules)


@pytest.mark.parametrize(
    ("plan", "rules", "reason"),
    [
        ("seat 1: if hat[2] is black or red then black", THREE, "needs a whole test"),
        ("if count(seen, white) is 0 or 3 then black", ROOM, "needs a whole test"),
        ("if white or black in seen then black", ROOM, "needs a whole test"),
        ("If both are white, say black", ROOM, "which hats do you mean"),
        ("If I see only black or red, say blue", THREE, "count for it too"),
        ("If I see no black or any red, say blue", THREE, "count for it too"),
        ("If I see no black or red, say blue", THREE, "count for it too"),
        ("If I don't see black or a red hat, say blue", THREE, "count for it too"),
        ("If I see blue or two black or red, say blue", THREE, "count for it too"),
        ("If I don't see a single white, say black", ROOM, "can't follow `a single`"),
        ("If I don't see one or two white, say black", ROOM, "can't follow `one`"),
        ("If I see two black directly ahead, say black", ROOM, "can't follow `directly`"),
        ("If I see two black or white, say black", ROOM, "count for it too"),
        ("Pick one", ROOM, "can't follow `one`"),
        ("Seat 1 says hat 2", TOLD, "can't follow"),
        ("Pass.\nSay black.", ROOM, "^Line 2, .*never apply"),
        ("Everyone says black.\nSeat 2: pass", ROOM, "^Line 2, .*never apply"),
        ("If I see black, pass\nIf I see two black, say white", ROOM, "^Line 2, .*never apply"),
        ("1 - black\n2 - white", ROOM, "^Line 2, .*never apply"),
        ("Say the colour I see most", SHOW, "on a tie.*`Otherwise say black`"),
        ("If the hat I hear least is black, say white", LINE, "on a tie"),
        ("The last prisoner says black", LINE, "`seat 1` or `seat 4`"),
        ("Seat 1 says the first player's hat", LINE, "`seat 1` or `seat 4`"),
        ("If I see two alike, say the opposite", LINE, "Seats 1, 3 and 4 cannot"),
        ("If seat 1 passed, seat 2 says black. Otherwise seat 3 says white", LINE, "which seats"),
        ("Seat 2 says black if seat 1 sees white", ROOM, "another seat sees"),
        ("Seat 2:\nPass if I see white\nSay black if seat 1 sees black", ROOM, "another seat sees"),
        ("Say the colour seat 2 sees most", ROOM, "another seat sees"),
        ("Seat 1:\nSay black\nSeat 2 says white\nSay white", ROOM, "^Line 4, .*which seats"),
        ("Seat 1:\nSeat 2: black", ROOM, "^Line 1, .*No rule follows"),
        ("Say black. Seat 2.", ROOM, "column 12: I can't follow `seat`"),
        ("We both say black", ROOM, "which seats"),
        ("Seat 1 says black. Seat 2 says the opposite", ROOM, "which hat"),
        ("Seat 1 copies 2", TOLD, "can't follow `2`"),
        ("Seat 3 says the same as 1", ROOM, "can't follow `1`"),
        ("Seat 3 says black if 1 is white", ROOM, "can't follow `1`"),
        ("if white then black", ROOM, "`If I see white`"),
        ("2 red -> blue", THREE, "`If I see red`"),
        ("#1 says black\nEveryone else passes", ROOM, "can't follow `#`"),
        ("If I see white say black, but if I see three white say white", ROOM, "can't follow"),
    ],
)
def test_a_plan_that_would_be_misread_is_refused(plan, rules, reason):
    with pytest.raises(PuzzleError, match=reason):
        grade_by_rules(plan, rules)


@pytest.mark.parametrize(
    ("plan", "seat"), [("Say the hat in front of me", 4), ("Everyone copies the seat behind", 1)]
)
def test_a_seat_at_an_end_is_told_that_it_has_no_such_neighbour(plan, seat):
    with pytest.raises(PuzzleError, match=f"seat {seat} has no such neighbour"):
        grade_by_rules(plan, LINE)


@pytest.mark.parametrize(
    ("plan", "rules", "said"),
    [
        (
            "Say the colour I see most\nOtherwise say black",
            SHOW,
            ["Everyone says the hat I see most (if there is no tie).", "Otherwise say black."],
        ),
        (
            "If seat 1 is white, say black",
            rules_of("seats: 2", "hats: 2"),
            ["If seat 1's hat is white, say black."],
        ),
        (
            "If I see no white, say black",
            SHOW,
            ["If the number of white I see is exactly 0, say black.", "Otherwise pass."],
        ),
        ("Seat 1 says black", SHOW, ["Seat 1: Say black.", "If no line above fits, pass."]),
        ("Odd seats pass. Seat 2 passes", SHOW, ["Odd seats: Pass.", "Seat 2: Pass."]),
    ],
)
def test_saying_back_tells_of_ties_and_of_a_pass_that_was_left_unstated(plan, rules, said):
    assert said_back(plan, rules) == said


@pytest.mark.parametrize("start", ["", "Seat 2: if I see black, say black\n"])
@pytest.mark.parametrize(
    "formula", ["seat 1: if hat[2] is white then 0", f"seat 1: if {W} then 0", f"if {W} then 0"]
)
@pytest.mark.parametrize(
    ("end", "who"),
    [
        ("otherwise white", "Everyone"),
        ("Otherwise say white", "Everyone"),
        ("seat 1: otherwise white", "Seat 1"),
    ],
)
def test_what_follows_a_formulas_test_is_said_with_its_seats(start, formula, end, who):
    plan = f"{start}{formula}\n{end}"
    said = said_back(plan, SHOW)
    assert f"{who}: If no line above fits, say white." in said
    again = "\n".join(formula if "formula" in line else line for line in said)
    assert behaviour(again, SHOW) == behaviour(plan, SHOW)


def test_a_refusal_offers_the_puzzles_own_hats():
    with pytest.raises(PuzzleError, match=r"`frob` here\. An answer goes like `heads`"):
        grade_by_rules("Say frob", rules_of("seats: 2", "hats: heads, tails"))


def test_an_old_plan_with_an_idle_line_is_still_followed():
    problem = ladder.find_rung("ebert-3").problem
    old = written.WrittenPlan("Say black.\nSay white.", 3, Fraction(1, 8), exact=True)
    assert written.with_plan(problem, old).strict_plan == "0\n1"


@pytest.mark.parametrize(
    "plan",
    [
        "If I see a" + ", a" * 1300,
        "Say " + "the opposite of " * 240 + "a",
        "Seats 1" + ", 1" * 1300,
        "Say a. " * 570,
        "If I see no no and no a or a that, say that colour.\n" * 75,
        "Say the" + " " * 3900 + "frob",
    ],
    ids=range(6),
)
def test_a_hostile_plan_is_refused_quickly(plan):
    rules, start = rules_of("seats: 4", "hats: a, no, that"), time.process_time()
    with pytest.raises(PuzzleError):
        grade_by_rules(plan, rules)
    assert time.process_time() - start < 2
