"""A puzzle as something to write a plan for, with /strategy's buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.plan_target import PlanTarget, giving_back
from bot.delivery.reply import Reply
from bot.features.puzzles import ids
from bot.features.puzzles.rules import NO_PLAN, Published
from bot.features.puzzles.screens import plans as screen
from bot.features.puzzles.service import Puzzles
from bot.screens.parts import Button, Screen
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.hats.plans.grading import grade_on
from puzzles.language import _


@dataclass(frozen=True)
class PlanTargets:
    context: CommandContext
    puzzles: Puzzles

    async def find(self, reply: Reply, target: str, typed: str) -> PlanTarget:
        try:
            await self.context.require_on(reply.interaction, ids.SWITCH)
            key = target.partition(".")[2].rpartition(".")[0]
            puzzle = await self.puzzles.get(press_of(reply.interaction), key)
        except PuzzleError as refusal:
            raise giving_back(refusal.shown, typed) from None
        if puzzle.target != target:
            why = _("That puzzle's rules have changed. `/puzzle show` has the new version.")
            raise giving_back(why, typed)
        if puzzle.is_for_logicians:
            raise giving_back(_(NO_PLAN), typed)
        return _Target(self.context, self.puzzles, puzzle)


class _Target(PlanTarget):
    def __init__(self, context: CommandContext, puzzles: Puzzles, puzzle: Published) -> None:
        self.id, self.problem = puzzle.target, puzzle.problem
        self._context, self._puzzles, self._puzzle = context, puzzles, puzzle

    async def open(self, reply: Reply) -> None:
        press = press_of(reply.interaction)
        draw = partial(screen.invitation, await self._puzzles.standing(press, self._puzzle.key))
        await reply.panel(await self._context.work_queue.run(press, draw))

    async def grade(self, press: Press, plan: str) -> Callable[[Button], Screen]:
        before = await self._puzzles.standing(press, self._puzzle.key)
        grade = await self._context.work_queue.run(press, partial(grade_on, plan, before.problem))
        if grade.exact:
            await self._puzzles.keep_if_better(press, before.puzzle, plan, grade.mean)
        return partial(screen.graded, before, grade)
