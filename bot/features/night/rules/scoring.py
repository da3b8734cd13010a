"""Scores a night. Points are a share of what could be had, so a team's size adds nothing.

docs/nights.md says how each kind of round keeps luck out.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor

from bot.features.night.rules.night import Entry, Member, Night, Own, Played, Team
from bot.features.night.rules.rounds import DUELS_IN_A_ROUND, Guess, Plan, Play, Solve
from bot.league.rules import FEWEST_ENTRANTS, points_for_rank, with_ranks
from bot.tables.table import Table
from puzzles.game import Outcome
from puzzles.hats.games import team as hats
from puzzles.hats.games.talk import Talk, TalkState
from puzzles.hats.model.rules import PASS, Rules, Score
from puzzles.hats.plans.problem import Problem

FULL, FOR_A_GUESS = 100, 30
"""A guess is worth less, since it is the one round that is meant to fool people."""


@dataclass(frozen=True)
class Place:
    rank: int
    team: Team
    points: tuple[int, ...]

    @property
    def total(self) -> int:
        return sum(self.points)


def standings(night: Night) -> list[Place]:
    """Teams that are level share a rank."""
    rows = [
        (team, tuple(points(night, team, number) for number in range(night.rounds_scored)))
        for team in night.teams
    ]
    return [Place(rank, *row) for rank, row in with_ranks(rows, lambda row: sum(row[1]))]


def gives_points(night: Night) -> bool:
    teams = {
        member.team for member in night.members if member.has_played and not member.is_struck_off
    }
    return night.official and night.closure is None and len(teams) >= FEWEST_ENTRANTS


def season_points(night: Night, place: Place) -> int:
    """Each member who played gets these. Teams that are level on nothing have won no place."""
    return points_for_rank(place.rank) if gives_points(night) and place.total else 0


def points(night: Night, team: Team, number: int) -> int:
    work, round_ = team.work[number], night.rounds[number]
    match round_.task:
        case Guess() as task:
            guesses = [
                m.guesses[number]
                for m in night.members
                if m.team == team.number and number in m.guesses
            ]
            right = [*map(task.option, guesses)].count(task.right)
            return _share(FOR_A_GUESS, Fraction(right), Fraction(len(guesses))) if guesses else 0
        case Play():
            return work.played.points if work.played else 0
        case Plan():
            return for_a_plan(round_.problem, work.entry) if work.entry else 0
        case Solve(riddle):
            return FULL * (work.choice == riddle.answer)


def for_a_plan(problem: Problem, entry: Entry) -> int:
    return _share(FULL, problem.merit(entry.mean, entry.worst)[0], problem.score)


def own_score(night: Night, member: Member, number: int) -> int | None:
    """Scores one person's own answers in a round out of 100, if they gave any."""
    task, guess = night.rounds[number].task, member.guesses.get(number)
    if isinstance(task, Guess | Solve) and guess is not None:
        is_right = (
            task.option(guess) == task.right
            if isinstance(task, Guess)
            else guess == task.riddle.answer
        )
        return FULL * is_right
    own = member.own.get(number)
    return FULL * own.got // own.out_of if own else None


def own_part(task: Play, table: Table, seat: int, before: Own | None) -> Own | None:
    """Adds a seat's moves at one table to those of the same round."""
    moves = [move.move for move in table.moves if move.seat == seat and not move.by_bot]
    if not moves:
        return before
    if task.hats:
        score = task.score or task.hats.rules(len(table.seats)).score
        deals = finished_deals(table)[: len(moves)]
        got = sum(score.is_right(deal.hats[seat], deal.answers[seat]) for deal in deals)
        out_of = len(moves)
    else:
        share = _share_of_a_duel(table, seat) if task.duel else _share_of_a_talk(table, seat)
        got, out_of = floor(FULL * share), FULL
    earlier = before or Own("", 0, 0)
    said = ", ".join(filter(None, [earlier.said, *moves]))
    return Own(said, earlier.got + got, earlier.out_of + out_of)


def at_the_table(task: Play, table: Table) -> Played:
    """Score what the table finished, whether or not its time ran out, without reading a puzzle."""
    people = [seat for seat, each in enumerate(table.seats) if each.player]
    if task.duel:
        share = sum((_share_of_a_duel(table, seat) for seat in people), Fraction())
        return Played(floor(FULL * share / DUELS_IN_A_ROUND), int(share == 1), DUELS_IN_A_ROUND)
    if task.hats is None:
        shares = [_share_of_a_talk(table, seat) for seat in people]
        # Someone who was away for the whole game costs their team nothing.
        came = {move.seat for move in table.moves if not move.by_bot}
        return by_seats(shares, len(came | {s for s in people if not table.seats[s].is_bot}))
    past = finished_deals(table)
    by_bots = [move.seat for move in table.moves if move.by_bot]
    in_person = Counter(move.seat for move in table.moves if not move.by_bot)
    # A seat answers once in each deal, and a bot that takes it keeps it.
    seats = [[s for s in {*people, *by_bots} if in_person[s] > n] for n in range(len(past))]
    has_own_plan = table.plan is not None and table.plan.seats == len(table.seats)
    return over_deals(task, len(table.seats), past, seats, has_own_plan=has_own_plan)


def finished_deals(table: Table) -> tuple[hats.Played, ...]:
    return table.state.past if isinstance(table.state, hats.HatState) else ()


def by_seats(shares: Sequence[Fraction], people: int) -> Played:
    points = _share(FULL, sum(shares, Fraction()), Fraction(people)) if people else 0
    return Played(points, shares.count(1), people)


def over_deals(
    task: Play,
    seats: int,
    past: Sequence[hats.Played],
    people: Sequence[Collection[int]],
    *,
    has_own_plan: bool = False,
) -> Played:
    """Score how far the team got from blind guessing toward the best plan.

    `people` has, for each deal, the seats that answered in person.
    """
    settings = task.hats
    assert settings is not None
    rules = settings.rules(seats)
    if settings.posed:
        score, best = task.score or rules.score, settings.posed.score
    else:
        score, best = rules.score, settings.puzzle(seats).score
    deals = [(deal, theirs) for deal, theirs in zip(past, people, strict=True) if theirs]
    scores, blind = list[Fraction](), Fraction()
    for deal, theirs in deals:
        if 2 * len(theirs) < seats and not has_own_plan and not settings.posed:
            # So many bots with the best plan would win most deals whatever the people said.
            scores.append(best * _keeps_to_the_plan(settings.puzzle(seats), deal, theirs))
            blind += best / len(rules.answers) ** len(theirs)
        else:
            scores.append(Fraction(score.of(deal.hats, deal.answers)))
            blind += _blind(rules, score, deal, theirs)
    share = _share(FULL, sum(scores) - blind, best * len(deals) - blind)
    won = sum(each > 0 if score.is_win else each >= best for each in scores)
    return Played(share * len(deals) // settings.deals, won, settings.deals)


def _share_of_a_duel(table: Table, seat: int) -> Fraction:
    if table.result is None or any(move.by_bot and move.seat == seat for move in table.moves):
        return Fraction()
    return max(Fraction(), table.result.skills[seat] or Fraction())


def _share_of_a_talk(table: Table, seat: int) -> Fraction:
    """A seat scores the share of its turns that it took in person, unless it made a slip."""
    state = table.state
    if not isinstance(state, TalkState) or table.seats[seat].is_bot:
        return Fraction()
    if Talk().outcomes(state)[seat] is not Outcome.WIN:
        return Fraction()
    own = [move for said, move in zip(state.script, state.chosen, strict=True) if said.seat == seat]
    return Fraction(len(own) - own.count(None), len(own)) if own else Fraction()


def _keeps_to_the_plan(puzzle: Problem, deal: hats.Played, people: Collection[int]) -> bool:
    rules = puzzle.rules
    return all(
        deal.answers[seat] == puzzle.follow(rules.situation(seat, deal.hats, deal.answers))
        for seat in people
    )


def _blind(rules: Rules, score: Score, deal: hats.Played, people: Collection[int]) -> Fraction:
    """Find the deal's mean score had the people answered at random, and the bots as they did."""
    ways = Counter({(0, 0): 1})
    for seat, (hat, said) in enumerate(zip(deal.hats, deal.answers, strict=True)):
        kinds = Counter(
            (0, 0) if answer == PASS else (1, 0) if score.is_right(hat, answer) else (0, 1)
            for answer in (rules.answers if seat in people else [said])
        )
        before, ways = ways, Counter()
        for (right, wrong), count in before.items():
            for (more_right, more_wrong), times in kinds.items():
                ways[right + more_right, wrong + more_wrong] += count * times
    return Fraction(sum(score.points(*each) * n for each, n in ways.items()), ways.total())


def _share(full: int, got: Fraction, out_of: Fraction) -> int:
    """A share is rounded down, so that only the best gets full points."""
    if got >= out_of:
        return full
    return max(0, floor(full * got / out_of)) if out_of > 0 else 0
