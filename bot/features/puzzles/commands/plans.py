"""Makes a puzzle a target for the plan editor."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.plan_target import DrawGrade, PlanTarget, giving_back
from bot.delivery.reply import Reply
from bot.features.puzzles.rules import CHANGED, NO_PLAN
from bot.features.puzzles.screens import plans as screen
from bot.features.puzzles.service import Puzzles
from bot.league import switches
from bot.panels.records.rules import Division
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.hats.plans.grading import grade_on
from puzzles.language import _


@asynccontextmanager
async def find_target(
    context: CommandContext, puzzles: Puzzles, reply: Reply, target_id: str, typed: str
) -> AsyncIterator[PlanTarget]:
    with giving_back(typed):
        await context.require_on(reply.interaction, switches.PUZZLES)
        key = target_id.partition(".")[2].rpartition(".")[0]
        puzzle = await puzzles.get(press_of(reply.interaction), key)
        if puzzle.target != target_id:
            raise PuzzleError(_(CHANGED))
        if puzzle.is_for_logicians:
            raise PuzzleError(_(NO_PLAN))
    yield _Target(context, target_id, puzzle.problem, puzzles, key)


@dataclass(frozen=True)
class _Target(PlanTarget):
    puzzles: Puzzles
    key: str

    async def open(self, reply: Reply) -> None:
        press = press_of(reply.interaction)
        draw = partial(screen.invitation, await self.puzzles.standing(press, self.key))
        await reply.panel(await self.context.work_queue.run(press, draw))

    async def grade(self, press: Press, plan: str) -> DrawGrade:
        before = await self.puzzles.standing(press, self.key)
        grade = await self.context.work_queue.run(press, partial(grade_on, plan, before.problem))
        led = await self.puzzles.records.enter(press, before.puzzle.ranked, plan, grade)
        return partial(screen.graded, before, grade, led)

    async def show_board(self, reply: Reply, division: str) -> None:
        press = press_of(reply.interaction)
        standing = await self.puzzles.standing(press, self.key)
        if standing.is_in_a_contest:
            raise PuzzleError(standing.why_shut)
        found = await self.puzzles.records.standings(
            press, standing.puzzle.ranked, Division(division)
        )
        await reply.panel(
            await self.context.work_queue.run(press, partial(screen.board, standing, found))
        )
