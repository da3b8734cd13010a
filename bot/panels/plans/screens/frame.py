"""Holds what every screen of Show me needs, and makes its buttons."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.panels.plans import ids
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.rules import Move, Teaching
from bot.screens.parts import Button, Style
from puzzles.hats.learning.lesson import Example, Lesson
from puzzles.hats.learning.playing import ShownPlan
from puzzles.hats.model.rules import Situation
from puzzles.hats.plans.problem import Problem


@dataclass(frozen=True)
class Frame:
    target_id: str
    problem: Problem
    teaching: Teaching

    @cached_property
    def lesson(self) -> Lesson:
        return Lesson(self.problem.rules, self.teaching.taught.examples)

    @cached_property
    def plan(self) -> ShownPlan:
        return ShownPlan(self.lesson, self.teaching.taught.exceptions)

    @cached_property
    def clash(self) -> tuple[Example, Example] | None:
        taught = self.teaching.taught
        found = None if taught.is_enough else self.lesson.clash()
        return None if found is None or found[0].at in taught.confirmed else found

    def asking(self, at: Situation | None, instead_of: int | None = None) -> "Frame":
        changed = replace(self, teaching=replace(self.teaching, asking=at, instead_of=instead_of))
        # The examples are the same, and working the lesson out again would double the wait.
        vars(changed)["lesson"] = self.lesson
        return changed

    @cached_property
    def _stamp(self) -> str:
        return self.teaching.stamp

    def id(self, move: Move, detail: int | str = 0) -> str:
        """A menu has an empty detail, and its chosen value takes that place."""
        return ids.plan(self.target_id, PlanVerb.SHOW, f"{self._stamp}.{move}.{detail}")

    def button(self, label: str, move: Move, detail: int = 0, style: Style = Style.PLAIN) -> Button:
        return Button(label, self.id(move, detail), style)
