"""Whole tournaments of every size, with results at random."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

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
from bot.features.tournament.screens import event as tournament_screen
from bot.features.tournament.standings import places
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


@pytest.mark.parametrize("form", Format)
def test_those_who_never_played_finish_below_those_who_did(form):
    rng = random.Random(2)
    ready, forfeit = MatchResult(Fraction(1), turnout=Turnout.READY), Turnout.BEGAN
    won, lost = (MatchResult(Fraction(n), played=True, turnout=Turnout.BEGAN) for n in (1, 0))
    endings = [(won, lost), (ready, NO_SHOW), (NO_SHOW, NO_SHOW)]
    endings.append((MatchResult(Fraction(1), turnout=forfeit), MatchResult(turnout=forfeit)))
    for _ in range(400):
        event, began = next(rounds(form, rng.randint(4, 12), None)), set()
        while event.is_open:
            pairs = enumerate(event.next_pairs(), 1)
            matches = (event.decided_without_play(pair) or Match(pair, n) for n, pair in pairs)
            event = replace(event, rounds=(*event.rounds, tuple(matches)))
            for match in event.waiting_for:
                player, fate = event.entrants[rng.choice(match.seedings)], rng.random()
                if fate < 0.1:
                    event = withdraw(event, player)
                elif fate < 0.2:
                    event = event.with_stand_in(player.id, Player(-player.id, ""))
                ending = rng.sample(rng.choice(endings), 2)
                began |= {*match.seedings} if ending[0].turnout is Turnout.BEGAN else set()
                ids = [
                    event.entrants[s].id
                    for s, end in zip(match.seedings, ending, strict=True)
                    if end is NO_SHOW
                ]
                event = event.with_result(match.table_id, tuple(ending)).pausing(ids)
        order = places(event)
        for above, below in pairwise(order):
            assert above.seeding in began or below.seeding not in began
        for champion in (place.seeding for place in order if place.rank == 1):
            assert not event.has_withdrawn(champion)
            assert any(end.turnout >= Turnout.READY for end in event.results_of(champion))
        assert all(event.entrants[place.seeding].is_known for place in order)


def test_a_win_by_forfeit_that_the_first_release_stored_still_makes_a_champion():
    """That release stored no turnout."""
    forfeit = MatchResult(Fraction(1)), MatchResult()
    played = MatchResult(Fraction(1), played=True), MatchResult(played=True)
    walkover = MatchResult(Fraction(1), turnout=Turnout.READY), NO_SHOW
    semis = Match((0, 3), 1, forfeit), Match((1, 2), 2, played)
    event = next(rounds(Format.KNOCKOUT, 4, None))
    for final, last in ((forfeit, 3), (walkover, 4)):
        order = places(replace(event, rounds=(semis, (Match((0, 1), 3, final),))))
        assert [(p.rank, p.seeding) for p in order] == [(1, 0), (2, 1), (3, 2), (last, 3)]

    semis = semis[0], Match((1, 2), 2, walkover)
    order = places(replace(event, rounds=(semis, (Match((0, 1), 3, walkover),))))
    assert [(place.rank, place.seeding) for place in order] == [(1, 0), (2, 1), (3, 2), (3, 3)]
