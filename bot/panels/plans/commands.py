"""Handles the buttons, menus and form with which a plan is written and sent to be graded."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.commands.plan_target import UNPREFIXED, FindTarget, PlanTarget
from bot.delivery.reply import Reply
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.screens import building, guide, saying, writing
from bot.panels.plans.screens import grade as grade_screen
from bot.panels.plans.service import Drafts
from puzzles import PuzzleError
from puzzles.hats.plans.building import build
from puzzles.hats.plans.problem import Problem
from puzzles.hats.plans.wording import as_typed

_WRITING = {
    PlanVerb.TYPE, PlanVerb.EDIT_TAPPED, PlanVerb.TAP, PlanVerb.PICK, PlanVerb.PAGE, PlanVerb.ANSWER
}  # fmt: skip


@dataclass(frozen=True)
class PlanEditor:
    context: CommandContext
    drafts: Drafts
    finders: Mapping[str, FindTarget]

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [target_id, verb, *details] if verb in set(PlanVerb):
                find = self.finders.get(target_id.partition(".")[0], self.finders[UNPREFIXED])
                detail = "".join(details)
                async with find(reply, target_id, detail * (verb == PlanVerb.TYPED)) as target:
                    await self._on_verb(reply, target, PlanVerb(verb), detail)
            case _:
                raise UnknownButtonError

    async def _on_verb(self, reply: Reply, target: PlanTarget, verb: PlanVerb, detail: str) -> None:
        press, problem = press_of(reply.interaction), target.problem
        if verb in _WRITING:
            # An old panel keeps its buttons, so say this before they write a whole plan.
            target.require_open()
        match verb:
            case PlanVerb.OPEN:
                await target.open(reply)
            case PlanVerb.GUIDE:
                page = guide.page(target.id, int(detail or 0))
                await (reply.update if detail else reply.private)(page)
            case PlanVerb.TYPE | PlanVerb.EDIT_TAPPED:
                draft = await self.drafts.get(press, target.id, tapped=verb is not PlanVerb.TYPE)
                draft = draft or await self.drafts.get(press, target.id, tapped=True)
                await reply.form(writing.form(target.id, problem, draft))
            case PlanVerb.TAP | PlanVerb.PICK | PlanVerb.PAGE | PlanVerb.BUILT:
                await self._build(reply, target, verb, detail)
            case PlanVerb.ANSWER:
                question = partial(writing.tap, target.id, problem, detail)
                await reply.update(await self.context.draw(question))
            case PlanVerb.TYPED:
                await self._submit(reply, target, detail, tapped=False)
            case PlanVerb.TAPPED:
                plan = await self.context.draw(partial(writing.tapped_plan, problem, detail))
                # They have just read it, and a line for each case would bury the grade.
                await self._submit(reply, target, plan, tapped=True, says_back=False)
            case _:
                await target.on_own_verb(reply, verb, detail)

    async def _build(self, reply: Reply, target: PlanTarget, verb: PlanVerb, detail: str) -> None:
        press = press_of(reply.interaction)
        if verb is PlanVerb.PICK:
            stamp, __, pick = detail.partition(".")
            picks = await self.drafts.add_pick(press, target.id, stamp, pick)
        else:
            picks = await self.drafts.picks(press, target.id)
        if verb is PlanVerb.BUILT and detail == picks.stamp:
            job = partial(_written, target.problem, picks.current)
            if plan := await self.context.work_queue.run(press, job):
                await self._submit(reply, target, plan, tapped=True)
            return
        if verb is PlanVerb.PAGE and not detail.isdecimal():
            raise UnknownButtonError
        page = int(detail) if verb is PlanVerb.PAGE else 0
        draw = partial(building.panel, target.id, target.problem, picks, page)
        await (reply.private if verb is PlanVerb.TAP else reply.update)(
            await self.context.draw(draw)
        )

    async def _submit(
        self, reply: Reply, target: PlanTarget, plan: str, *, tapped: bool, says_back: bool = True
    ) -> None:
        press = press_of(reply.interaction)
        # It is saved first, so that whatever happens next, the form can show it again.
        await self.drafts.save(press, target.id, plan, tapped=tapped)
        edit = grade_screen.edit_button(target.id, tapped=tapped)
        try:
            self.context.check_rate_limit(press.player.id)
            graded = partial(await target.grade(press, plan), edit)
        except PuzzleError as refusal:
            if await target.has_closed(press):
                raise
            await reply.private(grade_screen.rejected(target.id, refusal.shown, edit))
            return
        async with error_replies.showing(reply):
            if says_back:
                graded = partial(saying.above, graded, plan, target.problem)
            await reply.private(await self.context.work_queue.run(press, graded, capped=False))


def _written(problem: Problem, picks: list[str]) -> str:
    return as_typed(build(problem.rules, picks).plan, problem.rules)
