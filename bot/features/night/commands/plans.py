"""A Plan round as something to write a plan for, with /strategy's buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.plan_target import PlanTarget, giving_back
from bot.delivery.reply import Reply
from bot.features.night import ids
from bot.features.night.rules import answers
from bot.features.night.rules.night import Entry, Night
from bot.features.night.screens import team as screens
from bot.features.night.service.nights import Nights
from bot.screens.parts import Button, Screen
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.hats.plans.grading import grade_on


@dataclass(frozen=True)
class PlanTargets:
    context: CommandContext
    nights: Nights

    async def find(self, reply: Reply, target: str, typed: str) -> PlanTarget:
        __, night_id, number = target.split(".")
        try:
            await self.nights.note_presence(press_of(reply.interaction), int(night_id))
            night = await self.nights.get(int(night_id), press_of(reply.interaction))
            night.require_round(int(number))
            night.require_team(reply.interaction.user.id)
        except PuzzleError as refusal:
            raise giving_back(refusal.shown, typed) from None
        return _Target(self.context, self.nights, night)


class _Target(PlanTarget):
    def __init__(self, context: CommandContext, nights: Nights, night: Night) -> None:
        self.id, self.problem = ids.plan_target(night.id, night.number), night.round.problem
        self._context, self._nights, self._night = context, nights, night

    async def open(self, reply: Reply) -> None:
        draw = partial(screens.panel, self._night, press_of(reply.interaction).player.id)
        await reply.panel(await self._context.draw(draw))

    async def grade(self, press: Press, plan: str) -> Callable[[Button], Screen]:
        night, number = self._night, self._night.number
        with self._context.in_time(night.id):
            # There may be more teams than a server may queue jobs, and all send at the bell.
            job = partial(grade_on, plan, self.problem)
            grade = await self._context.work_queue.run(press, job, capped=False)
            if grade.exact:
                entry = Entry(plan, grade.mean, grade.worst, press.player.id)
                enter = partial(answers.enter, number=number, entry=entry)
                night = await self._nights.answer(press, night.id, enter)
        return partial(screens.graded, night, press.player.id, number, grade)
