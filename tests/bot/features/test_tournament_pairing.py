"""Whole tournaments of every size, with results at random."""

import random
from dataclasses import replace
from fractions import Fraction
from unittest.mock import patch

import pytest

from bot.features.tournament.pairing import swiss
from bot.features.tournament.rules import (
    BYE,
    NO_SHOW,
    Format,
    Match,
    MatchResult,
    Tournament,
    Turnout,
    withdraw,
)
from bot.features.tournament.screens import entrants, pictures
from bot.features.tournament.screens import event as tournament_screen
from bot.features.tournament.standings import can_give_points, places
from bot.screens.pictures import palette
from bot.screens.pictures.canvas import Canvas
from bot.tables.player import Player
from bot.tables.table import Timing
from tests.bot.screens.test_screens import SCREENS, assert_within_limits


def rounds(form, size, result):
    """The tournament at sign-up, as each round opens, and at its end."""
    players = tuple(Player(n + 1, "_" * 31 + "א") for n in range(size))
    event = Tournament(2**63, 1, 1, players[0], "dice-ranked", form, Timing(), True, players, 2**31)
    yield event
    while event.is_open:
        matches = [
            Match(pair, results=(BYE,)) if pair[1] is None else Match(pair, table_id)
            for table_id, pair in enumerate(event.next_pairs(), 1)
        ]
        yield (event := replace(event, rounds=(*event.rounds, tuple(matches))))
        for match in event.waiting_for:
            points = Fraction(result(), 2)
            results = (MatchResult(points, played=True), MatchResult(1 - points, played=True))
            event = event.with_result(match.table_id, results)
    yield event


def test_in_a_swiss_everyone_plays_each_round_and_nobody_meets_twice():
    rng = random.Random(1)
    for size in [*range(4, 65), *[4, 5, 6, 7, 8, 9] * 20]:
        *_, event = rounds(Format.SWISS, size, lambda: rng.randrange(3))
        for matches in event.rounds:
            seedings = [
                seeding for match in matches for seeding in match.seedings if seeding is not None
            ]
            assert sorted(seedings) == [*range(size)]
        pairs = [match.seedings for matches in event.rounds for match in matches]
        assert len(pairs) == len(set(pairs))


def test_however_few_are_left_in_a_swiss_they_can_be_paired():
    for size in range(6):
        seedings, met = [*range(size)], set()
        for _ in range(6):
            pairs = swiss(dict.fromkeys(seedings, Fraction()), met)
            assert (
                sorted(seeding for pair in pairs for seeding in pair if seeding is not None)
                == seedings
            )
            met |= {*pairs}


def test_a_swiss_opens_with_the_top_half_against_the_bottom_half():
    _, event, *_ = rounds(Format.SWISS, 7, lambda: 2)
    assert [match.seedings for match in event.rounds[0]] == [(0, 3), (1, 4), (2, 5), (6, None)]


def test_in_a_knockout_the_best_seeds_get_the_byes_and_meet_last():
    for size in range(4, 65):
        *_, event = rounds(Format.KNOCKOUT, size, lambda: 2)
        byes = [match.seedings[0] for match in event.rounds[0] if match.table_id is None]
        assert sorted(byes) == [*range(2**event.length - size)]
        assert [(p.rank, p.seeding) for p in places(event)[:4]] == [
            (1, 0),
            (2, 1),
            (3, 2),
            (3, 3),
        ]


@pytest.mark.parametrize("form", Format)
async def test_the_largest_tournament_fits_in_its_messages(form):
    screen = SCREENS["dice-ranked"]
    for event in rounds(form, 64, lambda: 1):
        assert_within_limits(tournament_screen.board(screen, event))
    for page in (1, 2):
        assert_within_limits(tournament_screen.standings(event, page))
    assert_within_limits(tournament_screen.rules(screen, event))


WON, LOST = (MatchResult(Fraction(n), played=True, turnout=Turnout.BEGAN) for n in (1, 0))
WALKOVER = MatchResult(Fraction(1), turnout=Turnout.READY)
SPARED = MatchResult(Fraction(1), turnout=Turnout.ABSENT)
"""The rival withdrew before they had pressed Ready."""
FORFEIT = MatchResult(Fraction(1), turnout=Turnout.BEGAN), MatchResult(turnout=Turnout.BEGAN)
ENDINGS = [
    (WON, LOST),
    FORFEIT,
    (WALKOVER, NO_SHOW),
    (NO_SHOW, NO_SHOW),
    (SPARED, NO_SHOW),
    (SPARED, MatchResult(turnout=Turnout.READY)),
]


def at_random(form, rng):
    """A finished tournament, who pressed Ready in it, who ever lost, and who played."""
    event, came, lost, played = next(rounds(form, rng.randint(4, 12), None)), set(), set(), set()
    is_promising = True
    while event.is_open:
        pairs = enumerate(event.next_pairs(), 1)
        matches = (event.decided_without_play(pair) or Match(pair, n) for n, pair in pairs)
        event = replace(event, rounds=(*event.rounds, tuple(matches)))
        for match in event.waiting_for:
            is_promising &= can_give_points(event)
            player, fate = event.entrants[rng.choice(match.seedings)], rng.random()
            if fate < 0.1:
                event = withdraw(event, player)
            elif fate < 0.15:
                event = event.with_stand_in(player.id, Player(-player.id, ""))
            ends = dict(zip(match.seedings, rng.sample(rng.choice(ENDINGS), 2), strict=True))
            came |= {s for s, end in ends.items() if end.turnout >= Turnout.READY}
            lost |= {s for s, end in ends.items() if not end.points}
            played |= {s for s, end in ends.items() if end.played}
            event = event.with_result(match.table_id, tuple(ends.values()))
            event = event.pausing(event.entrants[s].id for s in ends if ends[s] is NO_SHOW)
    assert is_promising or len(played) < 3
    return event, came - {*event.deleted}, lost, played


def in_gold(event):
    with patch.object(Canvas, "badge") as badge, patch.object(Canvas, "picture"):
        pictures.so_far(event)
    return sorted(call.args[2] for call in badge.call_args_list if call.args[3] == palette.GOLD)


@pytest.mark.parametrize("form", Format)
def test_the_absent_come_last_and_the_rest_stand_as_the_results_show(form):
    rng = random.Random(2)
    for _ in range(150):
        event, came, lost, played = at_random(form, rng)
        order = places(event)
        rank = {place.seeding: place.rank for place in order}
        assert {*rank} == ({*range(len(event.entrants))} - {*event.deleted} if came else set())
        assert all(rank[s] == len(came) + 1 for s in rank.keys() - came)
        for seeding in came:
            ahead = [s for s in came if event.points_of(s) > event.points_of(seeding)]
            level = [s for s in came if event.points_of(s) == event.points_of(seeding)]
            tie_break = len(level) - 1 if form is Format.SWISS else 0
            assert 0 <= rank[seeding] - 1 - len(ahead) <= tie_break
            assert rank[seeding] == 1 + sum(other < rank[seeding] for other in rank.values())
        first = [seeding for seeding in rank if rank[seeding] == 1]
        for place in order:
            row = entrants.row(event, place)
            has_medal = any(medal in row for medal in "🥇🥈🥉")
            assert has_medal == (place.seeding in came and place.rank <= 3)
            assert ("⭐" in row) == (len(played) >= 3 and place.seeding in {*played, *first})
        if form is Format.KNOCKOUT:
            unbeaten = came - lost - {*event.withdrawn}
            assert not unbeaten or first == [*unbeaten]
            assert in_gold(event) == sorted(map(entrants.letter, first))


def finished(semis, final, **details):
    matches = (Match((0, 3), 1, semis[0]), Match((1, 2), 2, semis[1])), (final,)
    return replace(next(rounds(Format.KNOCKOUT, 4, None)), rounds=matches, **details)


def test_one_that_finished_under_the_earlier_rule_keeps_what_it_paid():
    event = finished([(WON, LOST)] * 2, Match((0, 1), 3, (NO_SHOW, NO_SHOW)))
    assert [(p.rank, p.is_paid) for p in places(event)] == [(2, True)] * 2 + [(4, True)] * 2
    event = finished([FORFEIT, (WON, LOST)], Match((0, 1), 3, FORFEIT))
    assert [(p.rank, p.seeding) for p in places(event)] == [(1, 0), (2, 1), (3, 2), (3, 3)]


def test_a_match_that_the_first_release_stored_counts_as_begun():
    """That release stored no turnout."""
    forfeit = MatchResult(Fraction(1)), MatchResult()
    event = finished([forfeit] * 2, Match((0, 1), 3)).with_result(3, (SPARED, NO_SHOW))
    assert [(p.rank, p.seeding) for p in places(event)] == [(1, 0), (2, 1), (3, 2), (3, 3)]
