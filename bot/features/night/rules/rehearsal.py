"""Simulates a rehearsal's teams. Their answers are drawn up front, and scored like anyone's."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from bot.features.night.rules import scoring
from bot.features.night.rules.night import Entry, Member, Night, Played, Team, Work
from bot.features.night.rules.rounds import Guess, Guessed, Plan, Play, Round, Solve
from bot.tables.player import Player
from puzzles import PuzzleError
from puzzles.chance import Draws
from puzzles.hats.games import team as hats
from puzzles.hats.plans.grading import grade_by_rules

TEAMS, TEAM_SIZE = 4, 4

PLANS = (
    "white",
    "Seat 1 says black.\nOtherwise pass.",
    "If the number of black I see is at least 2, say black.\nOtherwise say white.",
    "Seat 1 says white.\nOtherwise say black.",
)
"""These are a beginner's first tries. None is a solution, since a reveal shows the best of them."""


def with_teams(night: Night, seed: str) -> Night:
    """The host is a team of one, so as to see what players see. It needs a worker."""
    assert night.host is not None
    members = [Member(night.host, 0)]
    teams = [Team(0, (Work(),) * len(night.rounds))]
    for number in range(1, TEAMS + 1):
        draws = Draws(seed, f"team {number}")
        for __ in range(TEAM_SIZE):
            guesses = {
                place: _guess(each.task, draws)
                for place, each in enumerate(night.rounds)
                if isinstance(each.task, Guess)
            }
            members.append(Member(Player(-len(members), ""), number, guesses=guesses))
        work = (_work(each, draws, Fraction(number, TEAMS + 1)) for each in night.rounds)
        if number == 1:
            work = (replace(each, is_done=False, is_stuck=True) for each in work)
        teams.append(Team(number, tuple(work), is_simulated=True))
    return replace(night, members=tuple(members), teams=tuple(teams), is_rehearsal=True)


def _guess(task: Guess, draws: Draws) -> Guessed:
    if task.typed and task.typed.span:
        return str(task.typed.span[0] * draws.choice([Fraction(1, 2), Fraction(1), Fraction(2)]))
    return draws.below(len(task.question.options))


def _work(round_: Round, draws: Draws, skill: Fraction) -> Work:
    match round_.task:
        case Guess():
            return Work()
        case Solve(riddle):
            choice = riddle.answer if draws.happens(skill) else draws.below(riddle.choices)
            return Work(choice=choice, is_done=True)
        case Plan():
            for plan in [*draws.shuffled(PLANS), "min(colours)"]:
                with suppress(PuzzleError):
                    grade = grade_by_rules(plan, round_.problem.rules)
                    if grade.exact:
                        entry = Entry(plan, grade.mean, grade.worst, author_id=-1)
                        return Work(entry=entry, tries=1, is_done=True)
            return Work(is_done=True)
        case Play() as task:
            return Work(played=_played(task, draws, skill), is_done=True)


def _played(task: Play, draws: Draws, skill: Fraction) -> Played:
    if task.hats is None:
        shares = [Fraction(draws.happens(skill)) for __ in range(TEAM_SIZE)]
        return scoring.by_seats(shares, TEAM_SIZE)
    seating = hats.Hats().seating(task.hats)
    seats = seating.seats_for(min(TEAM_SIZE, seating.most))
    puzzle, past = task.hats.puzzle(seats), []
    for __ in range(task.hats.deals):
        deal = puzzle.rules.deal(draws)
        blind = [draws.choice(puzzle.rules.answers) for __ in deal]
        said = puzzle.rules.play(puzzle.follow, deal) if draws.happens(skill) else blind
        past.append(hats.Played(deal, tuple(said)))
    return scoring.over_deals(task, seats, past, [range(seats)] * len(past))
