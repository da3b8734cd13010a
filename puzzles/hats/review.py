"""How one deal went, measured against the best plan."""

from dataclasses import dataclass

from puzzles.hats.game import Played
from puzzles.hats.modes import HatPuzzle
from puzzles.hats.rules import PASS


@dataclass(frozen=True)
class Review:
    score: int
    plans_score: int
    """What the plan would have scored on this deal."""
    right: tuple[int, ...]
    wrong: tuple[int, ...]
    slipped: tuple[int, ...]
    """Seats whose answer was not the plan's, given what they saw and heard."""
    misled: tuple[int, ...]
    """Seats that followed the plan, and were wrong only because of an earlier slip."""


def review(puzzle: HatPuzzle, played: Played) -> Review:
    rules, hats, answers = puzzle.rules, played.hats, played.answers
    flawless, seats = rules.play(puzzle.plan, hats), range(rules.seats)
    wrong = tuple(seat for seat in seats if answers[seat] not in (hats[seat], PASS))
    slipped = tuple(
        seat
        for seat in seats
        if answers[seat] != puzzle.plan(rules, rules.situation(seat, hats, answers))
    )
    return Review(
        score=rules.score.of(hats, answers),
        plans_score=rules.score.of(hats, flawless),
        right=tuple(seat for seat in seats if answers[seat] == hats[seat]),
        wrong=wrong,
        slipped=slipped,
        misled=tuple(s for s in wrong if s not in slipped and flawless[s] == hats[s]),
    )
