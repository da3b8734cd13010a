"""Makes a Plan round a target for the plan editor."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.plan_target import DrawGrade, PlanTarget, giving_back
from bot.delivery.reply import Reply
from bot.features.night.rules import answers
from bot.features.night.rules.night import Entry, Night
from bot.features.night.screens import team as screens
from bot.features.night.service.nights import Nights
from bot.tables.player import Press
from puzzles.hats.plans.grading import grade_on


@asynccontextmanager
async def find_target(
    context: CommandContext, nights: Nights, reply: Reply, target_id: str, typed: str
) -> AsyncIterator[PlanTarget]:
    press, (__, night_id, number) = press_of(reply.interaction), target_id.split(".")
    with giving_back(typed):
        await nights.note_presence(press, int(night_id))
        night = await nights.get(int(night_id), press)
        night.require_round(int(number))
        night.require_team(press.player.id)
    yield _Target(context, target_id, night.round.problem, nights, night)


@dataclass(frozen=True)
class _Target(PlanTarget):
    nights: Nights
    night: Night

    async def open(self, reply: Reply) -> None:
        draw = partial(screens.panel, self.night, press_of(reply.interaction).player.id)
        await reply.panel(await self.context.draw(draw))

    async def grade(self, press: Press, plan: str) -> DrawGrade:
        night, number = self.night, self.night.number
        with self.context.in_time(night.id):
            # There may be more teams than a server may queue jobs, and all send at the bell.
            job = partial(grade_on, plan, self.problem)
            grade = await self.context.work_queue.run(press, job, capped=False)
            if grade.exact:
                entry = Entry(plan, grade.mean, grade.worst, press.player.id)
                enter = partial(answers.enter, number=number, entry=entry)
                night = await self.nights.answer(press, night.id, enter)
        return partial(screens.graded, night, press.player.id, number, grade)
