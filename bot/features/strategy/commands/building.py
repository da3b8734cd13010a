"""The presses of Tap's menus."""

from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.features.strategy.service.ladder_progress import LadderProgress
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.screens import building as building_screen
from puzzles.hats.plans.building import build
from puzzles.hats.plans.problem import Problem
from puzzles.hats.plans.wording import as_typed


@dataclass(frozen=True)
class Builder:
    context: CommandContext
    progress: LadderProgress

    async def on_press(
        self, reply: Reply, target: str, problem: Problem, verb: PlanVerb, detail: str
    ) -> str | None:
        """Returns the plan, once it is sent to be graded."""
        press = press_of(reply.interaction)
        if verb is PlanVerb.PICK:
            stamp, __, pick = detail.partition(".")
            picks = await self.progress.add_pick(press, target, stamp, pick)
        else:
            picks = await self.progress.picks(press, target)
        if verb is PlanVerb.BUILT and detail == picks.stamp:
            job = partial(_written, problem, picks.current)
            return await self.context.work_queue.run(press, job)
        if verb is PlanVerb.PAGE and not detail.isdecimal():
            raise UnknownButtonError
        page = int(detail) if verb is PlanVerb.PAGE else 0
        panel = await self.context.draw(
            partial(building_screen.panel, target, problem, picks, page)
        )
        await (reply.private if verb is PlanVerb.TAP else reply.update)(panel)
        return None


def _written(problem: Problem, picks: list[str]) -> str:
    return as_typed(build(problem.rules, picks).plan, problem.rules)
