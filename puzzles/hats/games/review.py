"""How one deal went, measured against a plan."""

from dataclasses import dataclass

from puzzles.hats.games.team import Played
from puzzles.hats.model.rules import PASS, Points, Rules
from puzzles.hats.plans.problem import Problem


@dataclass(frozen=True)
class Review:
    score: Points
    plans_score: Points
    """The plan would have scored this on the deal."""
    right: tuple[int, ...]
    wrong: tuple[int, ...]
    slipped: tuple[int, ...]
    """These seats did not give the plan's answer to what they saw and heard."""
    misled: tuple[int, ...]
    """These seats followed the plan, and were wrong only because of an earlier slip."""


def review(puzzle: Problem, played: Played) -> Review:
    rules, hats, answers = puzzle.rules, played.hats, played.answers
    flawless, seats = rules.play(puzzle.follow, hats), range(rules.seats)
    right, wrong = right_and_wrong(rules, played)
    slipped = tuple(
        seat
        for seat in seats
        if answers[seat] != puzzle.follow(rules.situation(seat, hats, answers))
    )
    return Review(
        score=rules.score.of(hats, answers),
        plans_score=rules.score.of(hats, flawless),
        right=right,
        wrong=wrong,
        slipped=slipped,
        misled=tuple(
            s for s in wrong if s not in slipped and rules.score.is_right(hats[s], flawless[s])
        ),
    )


def right_and_wrong(rules: Rules, played: Played) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """A seat that passed is neither."""
    guesses = {
        seat: rules.score.is_right(played.hats[seat], answer)
        for seat, answer in enumerate(played.answers)
        if answer != PASS
    }
    return tuple(s for s in guesses if guesses[s]), tuple(s for s in guesses if not guesses[s])
