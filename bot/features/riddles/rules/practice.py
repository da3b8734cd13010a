"""Defines one try at a practice riddle, and what it does to a rating."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.league import glicko
from bot.league.glicko import Rating
from bot.panels.riddles.rules import toggled
from puzzles.hats.catalogue.riddles import Riddle

LEVEL_RATINGS = {1: 1400, 2: 1600, 3: 1800, 4: 2000, 5: 2200}
"""Each level plays as an opponent of this rating, and is where someone who has it begins."""
LEVEL_DEVIATION = 80
MOST_DEVIATION = 200
STEPS_IN_A_LEVEL = 2
"""A right answer is one step up, and a miss two down, so people settle where they get 2 in 3."""
TOP_STEP = STEPS_IN_A_LEVEL * len(LEVEL_RATINGS) - 1

Purpose = Literal["rated", "lesson", "unrated"]


@dataclass(frozen=True)
class Attempt:
    id: int
    riddle: Riddle
    rating: float
    crossed: tuple[int, ...] = ()
    choice: int | None = None
    """Someone who gave up has no choice either."""
    new_rating: float | None = None
    purpose: Purpose = "rated"
    step: int | None = None
    """This is how far the player had climbed. There is none before the lesson, nor from 0.2.0."""
    put_aside: "Attempt | None" = None
    """A rated riddle waits here during unrated ones, or practice would be a way to dodge it."""

    @property
    def is_done(self) -> bool:
        return self.new_rating is not None

    @property
    def is_right(self) -> bool:
        return self.choice == self.riddle.answer


def next_step(last: Attempt | None, rating: float) -> int:
    if last is None or last.step is None:
        levels = sum(round(rating) >= least for least in LEVEL_RATINGS.values())
        return STEPS_IN_A_LEVEL * max(0, levels - 1)
    if last.purpose == "unrated" or not last.is_done:
        return last.step
    return min(max(last.step + (1 if last.is_right else -STEPS_IN_A_LEVEL), 0), TOP_STEP)


def level_at(step: int) -> int:
    return 1 + step // STEPS_IN_A_LEVEL


def waiting(last: Attempt | None, level: int | None) -> Attempt | None:
    """Finds the unanswered riddle to go on with. With a `level`, that is an unrated one."""
    if last is None or (level is None and last.purpose == "unrated"):
        return last and last.put_aside
    is_wanted = level is None or (last.purpose, last.riddle.level) == ("unrated", level)
    return last if is_wanted and not last.is_done else None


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
