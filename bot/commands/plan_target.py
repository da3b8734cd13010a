"""How another feature has plans written for its puzzles, with /strategy's Tap, Type and Guide."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from bot.delivery.reply import Reply
from bot.screens import user_text, words
from bot.screens.parts import Button, Screen
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.hats.plans.problem import Problem

LONGEST_GIVEN_BACK = 3800


class PlanTarget(ABC):
    id: str
    problem: Problem

    @abstractmethod
    async def open(self, reply: Reply) -> None:
        """Show the puzzle, with the ways to write a plan."""

    @abstractmethod
    async def grade(self, press: Press, plan: str) -> Callable[[Button], Screen]:
        """Returns what draws the grade, given the button that edits the plan."""


FindTarget = Callable[[Reply, str, str], Awaitable[PlanTarget]]
"""Gets the target's id, and any plan that has just been typed, which a refusal must give back."""


def giving_back(why: str, typed: str) -> PuzzleError:
    return PuzzleError(words.lines(why, typed and user_text.code_block(typed, LONGEST_GIVEN_BACK)))
