"""What was best in a finished duel, and how likely its result was."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from puzzles.duel.board import Best, Board, Odds, best_replies, safest_openings


@dataclass(frozen=True)
class Review:
    race: Odds
    """One race, for the second pick."""
    match: Odds
    """All the races together, for the second pick."""
    best_reply: Best
    best_opening: Best


def review(board: Board[Any], picks: Sequence[str], races: int) -> Review:
    opening, reply = picks
    race = board.odds(reply, opening)
    return Review(
        race, match_odds(race, races), best_replies(board, opening), safest_openings(board)
    )


def match_odds(race: Odds, races: int) -> Odds:
    """The chances of ending ahead, level or behind after so many races."""
    leads = {0: Fraction(1)}
    for _ in range(races):
        after: dict[int, Fraction] = defaultdict(Fraction)
        for lead, chance in leads.items():
            after[lead + 1] += chance * race.win
            after[lead] += chance * race.tie
            after[lead - 1] += chance * race.loss
        leads = after
    ahead = sum((chance for lead, chance in leads.items() if lead > 0), Fraction())
    return Odds(ahead, leads[0], 1 - ahead - leads[0])
