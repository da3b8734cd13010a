import operator
import random
from collections import Counter
from itertools import product

import pytest

from puzzles import PuzzleError, island
from puzzles.chance import Draws
from puzzles.game import Outcome
from puzzles.island import riddles
from puzzles.island.game import IslandGame, IslandSettings, IslandState
from puzzles.island.reading import read_counts, read_story
from puzzles.island.riddles import EYES
from puzzles.island.timeline import explain
from tests.reference import WORKED, hats_oracle
from tests.seeds import numbered

NAMES = ["blue", "green", "brown", "grey"]
COMPARISONS = {
    "at least": operator.ge,
    "at most": operator.le,
    "exactly": operator.eq,
    "not exactly": operator.ne,
}
GAME, SEED = IslandGame(), numbered(1)


@pytest.mark.parametrize("case", WORKED["island"])
def test_the_worked_islands(case):
    assert island.solve(case["counts"], case["story"]) == case["leaves_on_night"]


def random_clue(rng, colours, people):
    """Its words, and its meaning for the oracle."""
    (one, other), number = rng.sample(range(colours), 2), rng.randint(0, people)
    claim = rng.choice([*COMPARISONS, "at least", "not exactly", "odd", "even", "more"])
    if claim == "more":
        return f"more {NAMES[one]} than {NAMES[other]}", lambda counts: counts[one] > counts[other]
    if claim in ("odd", "even"):
        return f"{claim} {NAMES[one]}", lambda counts: counts[one] % 2 == (claim == "odd")
    return f"{claim} {number} {NAMES[one]}", lambda counts: COMPARISONS[claim](counts[one], number)


def random_story(rng, eyes, colours):
    """A true story. The oracle says who is still there on each day."""
    story, events, removed, day = [], {}, set(), 1
    for _ in range(rng.randint(1, 4)):
        day += rng.choice([0, 0, 1, 2])
        gone = removed | set(hats_oracle.island(eyes, colours, events, day - 1))
        here = [person for person in range(len(eyes)) if person not in gone]
        if here and rng.random() < 0.3:
            person = rng.choice(here)
            removed.add(person)
            words, event = f"remove {NAMES[eyes[person]]}", ("remove", person)
        else:
            counts = [sum(eyes[person] == colour for person in here) for colour in range(colours)]
            clues = iter(lambda: random_clue(rng, colours, len(eyes)), None)
            words, holds = next(clue for clue in clues if clue[1](counts))
            event = ("say", holds)
        story.append(f"day {day}: {words}")
        events.setdefault(day, []).append(event)
    return "; ".join(story), events


@pytest.mark.parametrize(("colours", "most_people"), [(2, 7), (3, 5), (4, 4)])
def test_random_stories_agree_with_explicit_possible_worlds(colours, most_people):
    rng, late_removals = random.Random(colours), 0
    for _ in range(120):
        eyes = tuple(rng.randrange(colours) for _ in range(rng.randint(1, most_people)))
        story, events = random_story(rng, eyes, colours)
        left = hats_oracle.island(eyes, colours, events, nights=max(events) + 12)
        expected = dict.fromkeys(NAMES[:colours]) | {NAMES[eyes[p]]: left[p] for p in left}
        counts = {NAMES[colour]: eyes.count(colour) for colour in range(colours)}
        assert island.solve(counts, story) == expected, (counts, story)
        late_removals += "remove" in story and max(left.values(), default=0) > 1
    assert late_removals >= 10


@pytest.mark.parametrize(
    ("counts", "leaves"),
    [([1000, 1000], [1000, 1001]), ([100] * 3, [100, 100, 101]), ([30] * 4, [30, 30, 30, 31])],
)
def test_the_largest_islands(counts, leaves):
    story = "; ".join(f"at least 1 {name}" for name in NAMES[: len(counts) - 1])
    assert list(island.solve(dict(zip(NAMES, counts, strict=False)), story).values()) == leaves


def test_a_late_clue_starts_the_count_late():
    assert island.solve({"blue": 3, "green": 1}, "day 10000: at least 1 blue")["blue"] == 10_002


def test_each_quiet_night_rules_out_one_more_count():
    nights = explain({"blue": 4, "green": 2}, read_story("at least 1 blue", ["blue", "green"]))
    assert [night.counts_ruled_out.get(0) for night in nights] == [[1], [2], [3], None, None]
    assert [night.sailing for night in nights] == [{}, {}, {}, {0: 4}, {1: 2}]


@pytest.mark.parametrize(
    "typed",
    [
        "AT LEAST 2 BLUE; DAY 2: REMOVE GREEN",
        "at least 2 blues\r\nday 2: remove greens\r\n",
        "Day 2, remove a green-eyed islander.; At least two people have blue eyes!",
        "`there are more than 1 blue eyes`;;on day 2 remove one green",
        "day1:at least\u00a02blue;day2:remove green;",
    ],
)
def test_stories_as_people_type_them(typed):
    assert read_story(typed, NAMES) == read_story("at least 2 blue; day 2: remove green", NAMES)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("I see someone with blue eyes.", "at least 1 blue"),
        ("an odd number of gray eyes", "odd grey"),
        ("fewer green than blue", "more blue than green"),
        ("nobody has brown eyes", "exactly 0 brown"),
        ("I can see someone who has blue eyes. Green is odd.", "at least 1 blue; odd green"),
        ("The number of you with blue eyes is not 2.", "not exactly 2 blue"),
        ("One with blue eyes is taken away", "remove blue"),
        ("no more than 3 blue; 2 or more green", "at most 3 blue; at least 2 green"),
    ],
)
def test_other_ways_to_put_a_clue(typed, clean):
    assert read_story(typed, NAMES) == read_story(clean, NAMES)


@pytest.mark.parametrize(
    "typed",
    ["1,000 Blues and two greens", "blue: 1000, green=2,", "1000 blue-eyed + 2 green eyes"],
)
def test_counts_as_people_type_them(typed):
    assert read_counts(typed) == {"blue": 1000, "green": 2}


@pytest.mark.parametrize(
    ("counts", "story", "cause"),
    [
        ("2 blue 2 green", "at least 3 blue", "day 1, the clue `at least 3 blue` is false"),
        ("1 blue 2 green", "at least 1 blue; day 2: odd blue", "day 2.*false.*0 blue and 2 green"),
        ("2 blue 0 green", "remove green", "nobody green is there"),
        ("2 blue 2 green", "at least 1 purple", "`purple` isn't one of this island's colours"),
        ("2 blue 2 green", "lots of blue", "don't understand `lots of blue`"),
        ("2 blue 2 green", "day 0: odd blue", "Days go from 1"),
        ("2 blue 2 green", "even blue;" * 21, "up to 20 items"),
        ("2 blue 2 green", "x" * 10**6, "too long"),
        ("1001 blue 1000 green", "", "1 to 2,000 islanders"),
        ("31 blue 30 green 30 brown 30 grey", "", "1 to 120 islanders"),
        ("2 blue", "", "2 to 4 colours"),
        ("2 blue 3 Blues", "", "twice"),
        ("2 blue green", "", "can't read"),
        ("2 blue 2 <@1>", "", "one word"),
        ({"blue": -1, "green": 3}, "", "islanders"),
        ({"blue": 1.5, "green": 3}, "", "whole number"),
    ],
)
def test_bad_input_names_its_cause(counts, story, cause):
    with pytest.raises(PuzzleError, match=cause):
        island.solve(counts, story)


def oracle_departures(riddle, eyes):
    events = {1: [("say", clue.holds) for clue in riddle.clues]}
    last, left = len(eyes) - 1, {}
    if riddle.removal_day:
        events.setdefault(riddle.removal_day, []).append(("remove", last))
        left[last] = 0
    left |= hats_oracle.island(eyes, riddle.colours, events, riddle.nights)
    return tuple(map(left.get, range(len(eyes))))


@pytest.mark.parametrize("number", range(12))
def test_a_riddle_is_mostly_good_and_its_timeline_is_the_oracles(number):
    riddle = riddles.draw(4, Draws(numbered(number), "clues"), may_remove=True)
    deals = [e for e in product(range(riddle.colours), repeat=4) if riddle.fits(riddle.counts(e))]
    timelines = [oracle_departures(riddle, eyes) for eyes in deals]
    assert [*map(riddle.departures, deals)] == timelines
    assert 2 * sum(None not in t and 2 <= max(t) <= 5 for t in timelines) > len(deals)


def test_every_deal_that_fits_the_clues_is_as_likely():
    draws = Draws(SEED, "eyes")
    dealt = Counter(riddles.classic(3).deal(3, draws) for _ in range(2100))
    assert len(dealt) == 7
    assert all(240 < times < 360 for times in dealt.values())


def play(state, choose):
    while turn := GAME.turn(state):
        seat = turn.waiting[0]
        view = GAME.view(state, seat)
        move = choose(seat, view.night) or GAME.bot_move(view, Draws(SEED, "bot"))
        state = GAME.apply(state, seat, move, SEED)
    return state


def test_bots_match_the_logicians_from_their_views_alone():
    outcomes = Counter()
    for number in range(60):
        state = GAME.start(IslandSettings(), [True] * (3 + number % 10), numbered(number))
        outcomes.update(GAME.outcomes(play(state, lambda *_: None)))
    assert set(outcomes) == {Outcome.WIN, Outcome.DRAW}


def test_only_a_bot_is_ever_taken_away():
    starts = [GAME.start(IslandSettings(), [False] * 4, numbered(n)) for n in range(30)]
    assert {state.riddle.removal_day for state in starts} == {None}
    assert GAME.seat_order(IslandSettings(), [True, False, False], Draws(SEED, "seats")) == [
        1,
        2,
        0,
    ]


@pytest.mark.parametrize(
    ("choices", "outcome"),
    [
        (["stay", "blue"], Outcome.WIN),
        (["blue", "blue"], Outcome.LOSS),
        (["stay", "green"], Outcome.LOSS),
        (["stay", "stay"], Outcome.LOSS),
    ],
)
def test_only_the_night_and_colour_together_win_and_a_slip_harms_nobody_else(choices, outcome):
    eyes = tuple(map(EYES.index, ["blue", "blue", "green"]))
    start = IslandState(riddles.classic(3), eyes, (None,) * 3)
    end = play(start, lambda seat, night: choices[night - 1] if seat == 0 else None)
    assert GAME.outcomes(end) == (outcome, Outcome.WIN, Outcome.WIN)
    assert GAME.view(end, None).gone == (2, 2, 3)


@pytest.mark.parametrize("people", [1, 2])
def test_skipping_to_the_end_changes_no_result_and_no_turn_that_matters(people):
    skipped = 0
    for number in range(60):
        is_bot = [seat >= people for seat in range(5)]
        games = [GAME.under(1), GAME]
        old, new = (game.start(IslandSettings(), is_bot, numbered(number)) for game in games)
        while GAME.turn(old):
            seat = GAME.turn(old).waiting[0]
            move = GAME.bot_move(GAME.view(old, seat), Draws(SEED, "bot"))
            if GAME.turn(new):
                assert GAME.turn(new) == GAME.turn(old)
                new = GAME.apply(new, seat, move, SEED)
            elif seat < people:
                assert move == "stay"
                skipped += 1
            old = games[0].apply(old, seat, move, SEED)
        assert GAME.view(new, None) == GAME.view(old, None)
    assert skipped


def test_a_lone_islander_who_sails_too_soon_is_not_asked_again():
    start = IslandState(riddles.classic(3), (0, 0, 0), (None,) * 3, people=(0,))
    end = play(start, lambda seat, night: ["blue"][night - 1] if seat == 0 else None)
    assert GAME.outcomes(end) == (Outcome.LOSS, Outcome.WIN, Outcome.WIN)
