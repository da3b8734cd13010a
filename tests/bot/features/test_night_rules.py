"""Teams and points, over many more nights than could be played through the commands."""

import random
from dataclasses import replace
from fractions import Fraction
from statistics import mean

import pytest

from bot.features.night.rules import flow, preparing, rehearsal, scoring, teams
from bot.features.night.rules.night import Night, Step
from bot.features.night.rules.programme import Programme, items_in
from bot.features.night.rules.rounds import Kind
from bot.features.night.screens import board, host, results
from bot.features.night.screens import team as team_screens
from bot.features.puzzles.shelf import classics
from bot.screens.pictures.canvas import Detail, at_most
from bot.tables.player import Player
from bot.tables.private_threads import NoThread
from bot.tables.serialization import decode_plain, encode_plain
from bot.tables.source import Source
from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.hats.games.team import Played
from puzzles.hats.plans.saying import in_words
from puzzles.questions.classics import CLASSICS
from tests.limits import assert_within_limits

HOST = Player(10**18, "Host")


def night_of(ratings, rounds, name="Pupil", **details):
    night = Night(1, 2, 3, Source("A"), rounds, HOST, HOST, official=True, due_at=9, **details)
    for number, rating in enumerate(ratings, 1):
        night = teams.join(night, Player(number, name), rating=rating)
    return night


def fits(screen, *details, **options):
    assert_within_limits(at_most(Detail.NONE, lambda: screen(*details, **options)))


def prepared(*names):
    return preparing.rounds(Programme("", Source(), items_in(names)), classics(), "seed")


@pytest.mark.parametrize("size", [2, 4, 8])
def test_teams_differ_in_size_by_one_at_most_whoever_is_put_together(size):
    chance = random.Random(size)
    for people in (*range(2, 30), 99, 100):
        night = night_of([1500] * people, (), team_size=size)
        for _ in range(chance.randrange(3)):
            group = chance.sample(range(1, people + 1), min(people, chance.randint(1, 8)))
            night = teams.put_together(night, group)
        drawn = teams.drawn(night)
        assert max(map(len, drawn)) - min(map(len, drawn)) <= 1
        assert sorted(m.player.id for team in drawn for m in team) == [*range(1, people + 1)]


def test_teams_are_mixed_by_rating():
    drawn = teams.drawn(night_of(range(1000, 2600, 100), ()))
    assert {sum(member.rating for member in team) for team in drawn} == {7000}


def test_the_hundred_and_first_is_turned_away():
    with pytest.raises(PuzzleError, match="full"):
        night_of([1500] * 101, ())


def test_a_latecomer_takes_the_place_of_someone_who_left_a_full_night():
    night = flow.start(night_of([1500] * 100, prepared("guess.fresh.")), 0)
    leaver, latecomer = night.members[7], Player(500, "Late")
    night = teams.join(teams.leave(night, leaver.player), latecomer, rating=1500)
    assert (len(night.people), night.member(latecomer.id).team) == (100, leaver.team)
    with pytest.raises(PuzzleError, match="full"):
        teams.join(night, leaver.player, rating=1500)


@pytest.mark.parametrize("mode", ["shout", "rainbow"])
@pytest.mark.parametrize("seats", [2, 3, 4, 5, 8])
def test_at_any_size_the_best_plan_always_gets_full_points_and_blind_luck_gets_few(mode, seats):
    task, draws = preparing.MODES[mode][1], Draws("luck", mode)
    puzzle = task.hats.puzzle(seats)

    def points(answers):
        deals = [puzzle.rules.deal(draws) for _ in range(task.hats.deals)]
        past = [Played(deal, tuple(answers(deal))) for deal in deals]
        return scoring.over_deals(task, seats, past, [range(seats)] * len(past)).points

    assert {points(lambda deal: puzzle.rules.play(puzzle.follow, deal)) for _ in range(30)} == {100}
    blind = [points(lambda d: [draws.choice(puzzle.rules.answers) for _ in d]) for _ in range(200)]
    assert mean(blind) < 40


@pytest.mark.parametrize("mode", ["shout", "rainbow"])
@pytest.mark.parametrize("seats", [3, 4, 8])
def test_leaving_the_table_to_the_bots_earns_little_without_knowing_their_plan(mode, seats):
    task, draws = preparing.MODES[mode][1], Draws("absent", mode)
    puzzle = task.hats.puzzle(seats)
    rules = puzzle.rules

    def points(*, is_blind):
        person, past = draws.below(seats), []
        for _ in range(task.hats.deals):
            deal, said = rules.deal(draws), [None] * seats
            for seat in range(seats):
                by_plan = puzzle.follow(rules.situation(seat, deal, said))
                said[seat] = draws.choice(rules.answers) if is_blind and seat == person else by_plan
            past.append(Played(deal, tuple(said)))
        return scoring.over_deals(task, seats, past, [[person]] * len(past)).points

    assert {points(is_blind=False) for _ in range(30)} == {100}
    assert mean(points(is_blind=True) for _ in range(200)) < 25


def test_each_question_has_its_known_answer():
    exact = {
        "race": "7/8", "overlap": "2/3", "wait": "6", "tortoise": "9/14", "circle": "1/3",
        "doors": "2/3", "cards": "2/3", "alarm": "1/12", "show": "7/8", "together": "1/2",
        "line": "99", "island": "5", "cloakroom": "16481/44800",
    }  # fmt: skip
    assert {key: CLASSICS[key].value for key in exact} == {k: Fraction(v) for k, v in exact.items()}
    rounded = {"birthday": 0.5073, "boxes": 0.3118, "twice": 0.4097, "streak": 0.8998}
    assert {key: round(float(CLASSICS[key].value), 4) for key in rounded} == rounded
    assert exact.keys() | rounded.keys() == CLASSICS.keys()


@pytest.mark.parametrize("plan", rehearsal.PLANS)
def test_a_simulated_teams_plan_can_be_said_in_any_language(plan):
    assert in_words(plan, prepared("plan.rung.ebert-3")[0].problem.rules)


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.slow
def test_every_round_on_offer_can_be_rehearsed(kind):
    for item in preparing.offered(kind, classics()):
        night = flow.start(rehearsal.with_teams(night_of([], prepared(item.name)), "seed"), 0)
        while (night := flow.moved_on(night, 0)).is_open:
            fits(board.board, night)
            fits(host.running, night)
        assert [len(place.points) for place in scoring.standings(night)] == [1] * 5


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.slow
def test_every_round_on_offer_can_be_stored_and_shown_to_a_hundred_with_the_longest_names(kind):
    crowd = flow.start(night_of([1500] * 100, prepared("guess.fresh."), "_" * 32), 0)
    threadless = tuple(replace(team, no_thread=NoThread.PERMISSION) for team in crowd.teams)
    crowd = replace(crowd, teams=threadless, rounds_left_out=2)
    for item in preparing.offered(kind, classics()):
        night = replace(crowd, rounds=prepared(item.name))
        assert decode_plain(Night, encode_plain(night), night.due_at) == night
        while (night := flow.moved_on(night, 0)).is_open:
            if night.step is Step.OPEN:
                night = flow.give_hint(night, 0, number=0, team=None, text="_" * 300)
                for team in night.teams:
                    night = flow.give_hint(night, 0, number=0, team=team.number, text="_" * 300)
            fits(board.board, night)
            fits(host.running, night)
            fits(team_screens.panel, night, 1)
            fits(team_screens.panel, night, 1, in_notes=True)
    fits(results.scores, night)
    fits(results.final, night)
    fits(board.board, crowd)
