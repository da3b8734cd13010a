"""Defines one try at a practice riddle, and what it does to a rating."""

from dataclasses import dataclass, replace

from bot.league import glicko
from bot.league.glicko import Rating
from bot.panels.riddles.rules import toggled
from puzzles.hats.catalogue.riddles import Riddle

LEVEL_RATINGS = {1: 1400, 2: 1600, 3: 1800, 4: 2000, 5: 2200}
"""Each level plays as an opponent of this rating, and is dealt to those who have reached it."""
LEVEL_DEVIATION = 80
MOST_DEVIATION = 200
"""This is less than a newcomer's, so that no riddle moves its player by more than one level."""


@dataclass(frozen=True)
class Attempt:
    id: int
    riddle: Riddle
    rating: float
    crossed: tuple[int, ...] = ()
    choice: int | None = None
    """Someone who gave up has no choice either."""
    new_rating: float | None = None

    @property
    def is_done(self) -> bool:
        return self.new_rating is not None

    @property
    def is_right(self) -> bool:
        return self.choice == self.riddle.answer


def level_for(rating: float) -> int:
    return max((n for n, least in LEVEL_RATINGS.items() if round(rating) >= least), default=1)


def rated(before: Rating, riddle: Riddle, choice: int | None) -> Rating:
    """A wrong answer scores below 0, so that a blind guess is worth what giving up is: nothing."""
    is_wrong = choice not in (None, riddle.answer)
    score = -1 / (riddle.choices - 1) if is_wrong else float(choice is not None)
    before = replace(before, deviation=min(before.deviation, MOST_DEVIATION))
    return glicko.updated(before, [(Rating(LEVEL_RATINGS[riddle.level], LEVEL_DEVIATION), score)])


def cross(attempt: Attempt, place: int) -> Attempt:
    if attempt.is_done:
        return attempt
    return replace(attempt, crossed=toggled(attempt.riddle, attempt.crossed, place))
