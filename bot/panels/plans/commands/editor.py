"""Handles the buttons and the form with which a plan is written and sent to be graded."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.commands.plan_target import UNPREFIXED, FindTarget, PlanTarget
from bot.delivery.reply import Reply
from bot.panels.plans.commands.show_me import ShowMe
from bot.panels.plans.ids import RETIRED_VERBS, PlanVerb
from bot.panels.plans.screens import form, guide, saying
from bot.panels.plans.screens import grade as grade_screen
from bot.panels.plans.service import Draft, Drafts
from puzzles import PuzzleError
from puzzles.hats.plans.picks import picked_rules
from puzzles.hats.plans.problem import Problem
from puzzles.hats.plans.wording import as_typed

_WRITING = {PlanVerb.TYPE, PlanVerb.EDIT_SHOWN, PlanVerb.EDIT_PICKED, PlanVerb.SHOW}


@dataclass(frozen=True)
class PlanEditor:
    context: CommandContext
    drafts: Drafts
    finders: Mapping[str, FindTarget]

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [target_id, verb, *_] if verb in RETIRED_VERBS:
                await self.on_press(reply, [target_id, PlanVerb.SHOW])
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
            case PlanVerb.TYPE | PlanVerb.EDIT_SHOWN:
                draft = await self.drafts.get(press, target.id) if verb is PlanVerb.TYPE else ""
                draft = draft or await self.drafts.get(press, target.id, Draft.SHOWN)
                await reply.form(form.form(target.id, problem, draft))
            case PlanVerb.EDIT_PICKED:
                picks = await self.drafts.get(press, target.id, Draft.MENUS)
                draft = await self.context.draw(partial(_as_sentences, picks, problem))
                await reply.form(form.form(target.id, problem, draft))
            case PlanVerb.SHOW:
                await ShowMe(self.context, self.drafts).on_press(reply, target, detail)
            case PlanVerb.BOARD:
                await target.show_board(reply, detail)
            case PlanVerb.TYPED:
                await self._submit(reply, target, detail)
            case _:
                await target.on_own_verb(reply, verb, detail)

    async def _submit(self, reply: Reply, target: PlanTarget, plan: str) -> None:
        press = press_of(reply.interaction)
        # It is saved first, so that whatever happens next, the form can show it again.
        await self.drafts.save(press, target.id, plan)
        edit = grade_screen.edit_button(target.id, shown=False)
        try:
            self.context.check_rate_limit(press.player.id)
            graded = partial(await target.grade(press, plan), edit)
        except PuzzleError as refusal:
            if await target.has_closed(press):
                raise
            await reply.private(grade_screen.rejected(target.id, refusal.shown, edit))
            return
        async with error_replies.showing(reply):
            draw = partial(saying.above, graded, plan, target.problem)
            await reply.private(await self.context.work_queue.run(press, draw, capped=False))


def _as_sentences(picks: str, problem: Problem) -> str:
    return as_typed(picked_rules(picks), problem.rules)
