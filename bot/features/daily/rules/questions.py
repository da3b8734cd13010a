"""Has pure rules for one player's attempt at the daily's three questions."""

from dataclasses import dataclass, field, replace

from bot.tables.player import Player
from puzzles import PuzzleError
from puzzles.language import _
from puzzles.questions import daily
from puzzles.questions.daily import QUESTIONS
from puzzles.questions.question import Question

SECONDS = 60


@dataclass(frozen=True)
class Answer:
    choice: str | None
    """The choice is None if the time ran out."""
    is_right: bool
    seconds: int


@dataclass(frozen=True)
class Attempt:
    id: int
    server_id: int
    player: Player
    day: int
    seed: str = field(repr=False)
    answers: tuple[Answer, ...] = ()
    due_at: int | None = None
    """There is a deadline only while a question is on the clock."""
    streak: int = 0
    rules_version: int = 1
    is_shared: bool = False

    @property
    def is_done(self) -> bool:
        return len(self.answers) == QUESTIONS

    @property
    def right(self) -> int:
        return sum(answer.is_right for answer in self.answers)

    @property
    def seconds(self) -> int:
        return sum(answer.seconds for answer in self.answers)

    def question(self, number: int) -> Question:
        return daily.question(self.seed, self.day, number, self.rules_version)


def require_done(attempt: Attempt | None) -> Attempt:
    if attempt is None or not attempt.is_done:
        raise PuzzleError(_("You haven't finished that daily. `/daily` has today's."))
    return attempt


def ask(attempt: Attempt, now: int, *, number: int) -> Attempt:
    """Start a question's clock. A second press, or one on an old panel, changes nothing."""
    if attempt.due_at is not None or attempt.is_done or number != len(attempt.answers):
        return attempt
    return replace(attempt, due_at=now + SECONDS)


def judge(attempt: Attempt, number: int, choice: str) -> bool:
    """Say whether a choice is right. This is slow, since it deals the question."""
    question = attempt.question(number)
    if choice not in question.options:
        raise PuzzleError(_("That isn't one of your choices."))
    return choice == question.answer


def answer(
    attempt: Attempt, now: int, *, number: int, choice: str | None, is_right: bool
) -> Attempt:
    """Only a question's first answer counts, and only while its clock runs."""
    if attempt.due_at is None or number != len(attempt.answers):
        return attempt
    seconds = min(max(SECONDS - (attempt.due_at - now), 0), SECONDS)
    given = Answer(choice, is_right, seconds)
    return replace(attempt, answers=(*attempt.answers, given), due_at=None)
