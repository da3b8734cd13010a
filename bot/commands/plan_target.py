"""Defines what a feature gives the plan editor, so that plans can be written for its puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from dataclasses import dataclass
from typing import ClassVar

from bot.commands.context import CommandContext
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.screens import user_text, words
from bot.screens.parts import Button, Screen
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.hats.plans.problem import Problem

LONGEST_GIVEN_BACK = 3800
UNPREFIXED = ""
"""The finder that is registered under this key gets every id whose prefix no other has."""

DrawGrade = Callable[[Button], Screen]
"""The function that draws a grade is given the button that edits the plan."""


@dataclass(frozen=True)
class PlanTarget(ABC):
    """A target is a puzzle to write a plan for, as one press finds it."""

    context: CommandContext
    id: str
    problem: Problem
    is_binding: ClassVar[bool] = False
    """Grading commits the player's team to something, so a learnt plan waits to be read."""

    @property
    def lesson_key(self) -> str:
        """Targets with the same key share what a player has shown, and have the same puzzle."""
        return self.id

    @abstractmethod
    async def open(self, reply: Reply) -> None:
        """Show the puzzle, with the ways to write a plan."""

    @abstractmethod
    async def grade(self, press: Press, plan: str) -> DrawGrade:
        """Grade the plan, and keep it if it counts."""

    def require_open(self) -> None:  # noqa: B027 (most targets never close)
        """Refuse to start a plan that could no longer be sent."""

    async def has_closed(self, press: Press) -> bool:
        """A refused plan is offered for editing only while this is false."""
        return False

    async def show_board(self, reply: Reply, division: str) -> None:
        """Show one of the puzzle's record boards, if it has them."""
        raise UnknownButtonError

    async def on_own_verb(self, reply: Reply, verb: str, detail: str) -> None:
        """Handle a button that is the target's own, such as a rung's Hint."""
        raise UnknownButtonError


FindTarget = Callable[[Reply, str, str], AbstractAsyncContextManager[PlanTarget]]
"""A finder gets the target's id and any plan that was just typed. Its block lasts for the press."""


@contextmanager
def giving_back(typed: str) -> Iterator[None]:
    """Add a typed plan to any refusal, since it has not been saved as a draft yet."""
    try:
        yield
    except PuzzleError as refusal:
        plan = typed and user_text.code_block(typed, LONGEST_GIVEN_BACK)
        raise PuzzleError(words.lines(refusal.shown, plan)) from None
