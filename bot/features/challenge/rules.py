"""Defines a week's challenge, a team in it, its posts, and what its places earn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import ClassVar, Self

from bot.league.rhythm import start_of_week
from bot.league.rules import FOR_TAKING_PART, points_for_rank
from bot.panels.records.rules import Division, Entry, Place, Ranked, Standings
from bot.tables.player import NOBODY, Player
from puzzles import PuzzleError
from puzzles.hats.catalogue.challenges import challenge
from puzzles.hats.plans.problem import Problem
from puzzles.hats.solver.blind import blind_plan
from puzzles.hats.text import stored
from puzzles.hats.text.comparing import key_of
from puzzles.hats.text.validating import read
from puzzles.language import _
from puzzles.typed import tidy

LARGEST_FILE = 400_000
"""The longest plan fits in so many bytes, even in UTF-16."""
SECONDS_BETWEEN_LEADS = 60 * 60
CODE_LETTERS, CODE_LENGTH = "23456789ABCDEFGHJKMNPQRSTUVWXYZ", 8
"""A code has no letter that could be taken for another."""
WEEKS_WITHOUT_A_REPEAT = 3


@dataclass(frozen=True)
class Challenge:
    """This is stored as JSON. Oddhat's plan is kept apart, since it is long and seldom wanted."""

    week: int
    seed: str = field(repr=False)
    problem: Problem
    obvious: Fraction

    @property
    def closes_at(self) -> int:
        return start_of_week(self.week + 1)

    @property
    def ranked(self) -> Ranked:
        return Ranked(f"week {self.week}", self.problem)

    def ranked_at(self, now: int) -> Ranked:
        """Plans from after the close have boards of their own, so that the result stands."""
        return self.ranked if now < self.closes_at else Ranked(f"after {self.week}", self.problem)

    def points_for(self, place: Place) -> int:
        return points_for_rank(place.rank) if place.entry.mean > self.obvious else FOR_TAKING_PART


@dataclass(frozen=True)
class Team:
    id: int
    name: str
    members: Sequence[Player]

    @property
    def code(self) -> str:
        base = len(CODE_LETTERS)
        return "".join(CODE_LETTERS[self.id // base**place % base] for place in range(CODE_LENGTH))


@dataclass(frozen=True)
class Overview:
    """This is a challenge as one player finds it."""

    challenge: Challenge
    now: int
    boards: Mapping[Division, Standings]
    weeks: Mapping[int, str]
    """These are the titles of the weeks that have begun, the latest first."""

    @property
    def is_open(self) -> bool:
        return self.now < self.challenge.closes_at


@dataclass(frozen=True)
class Spread:
    """This is where one plan stands among everyone's best, in all servers."""

    counts: Mapping[Fraction, int]
    """Scores are rounded down to a hundredth."""
    above: int


class News(StrEnum):
    OPENING = "opening"
    LEAD = "lead"
    RESULT = "result"


@dataclass(frozen=True)
class Placed:
    division: Division
    rank: int
    entry: Entry
    plan: str = ""


@dataclass(frozen=True)
class ChallengePost:
    id: int
    server_id: int
    channel_id: int
    news: News
    challenge: Challenge
    placed: tuple[Placed, ...] = ()
    record: tuple[tuple[Division, int, Fraction], ...] = ()
    """Each lead of the week has its board, its time and its score."""

    host_id: ClassVar = NOBODY
    due_at: ClassVar = None
    is_open: ClassVar = False

    @property
    def players(self) -> list[Player]:
        return [each.entry.entrant for each in self.placed]

    def with_stand_in(self, user_id: int, stand_in: Player) -> Self:
        def without(each: Placed) -> Placed:
            entry = replace(each.entry, holder_id=stand_in.id, entrant=stand_in)
            return replace(each, entry=entry, plan="") if each.entry.entrant.id == user_id else each

        return replace(self, placed=tuple(map(without, self.placed)))


def made(
    week: int, seeds: Sequence[str], earlier: Sequence[tuple[str, str]], seconds: float
) -> tuple[Challenge, str]:
    """Returns a challenge and Oddhat's plan. `earlier` has titles and keys, the latest first.

    It takes the first seed whose puzzle is new, and of a kind that has not come lately.
    """
    # Only the solver's process needs the solver's libraries.
    from puzzles.hats.solver.solving import solve  # noqa: PLC0415

    recent = {title for title, __ in earlier[:WEEKS_WITHOUT_A_REPEAT]}
    keys = {key for __, key in earlier}
    for seed in seeds:
        puzzle = read(challenge(seed))
        if puzzle.outline.title not in recent and key_of(puzzle.rules) not in keys:
            break
    best = solve(rules := puzzle.rules, seconds)
    problem = Problem(stored.text_of(puzzle.outline), "", best.score, best.bound, key=key_of(rules))
    return Challenge(week, seed, problem, blind_plan(rules)[1].mean(rules)), best.plan


def team_id_of(code: str) -> int:
    letters = "".join(filter(str.isalnum, tidy(code, 4 * CODE_LENGTH, ""))).upper()
    if len(letters) != CODE_LENGTH or not {*letters} <= {*CODE_LETTERS}:
        raise PuzzleError(
            _(
                "A team's code has {length} letters and digits. Its members see it under **Team**.",
                length=CODE_LENGTH,
            )
        )
    return sum(CODE_LETTERS.index(each) * len(CODE_LETTERS) ** n for n, each in enumerate(letters))
