"""Works out what was best in a finished duel, and how likely its result was."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from puzzles.duel.best import Best, best_picks, safest_openings
from puzzles.duel.board import Odds, Options
from puzzles.duel.equilibrium import Mix, equilibrium


@dataclass(frozen=True)
class Review:
    expected: Sequence[Fraction]
    """Each seat gets these points from one race, on average."""
    best_reply: Best | None = None
    """These are the last seat's best picks, where it picked in the open."""
    best_opening: Best | None = None
    """There is a best opening only where two seats picked in the open."""
    mix: Mix | None = None
    """There is a best mix only where the picks were sealed."""


def review(board: Options, picks: Sequence[str], *, sealed: bool) -> Review:
    expected = board.expected(picks)
    if sealed:
        return Review(expected, mix=equilibrium(board))
    best_reply = best_picks(board, picks[:-1], len(picks))
    return Review(expected, best_reply, safest_openings(board) if len(picks) == 2 else None)


def match_odds(race: Odds, races: int) -> Odds:
    """Returns the chances of ending ahead, level or behind after so many races."""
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
