"""Handles the buttons of Show me. Each press is stored before it is answered."""

import re
from dataclasses import dataclass, replace
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.commands.plan_target import PlanTarget
from bot.delivery.reply import Reply
from bot.panels.plans.rules import Move, Teaching
from bot.panels.plans.screens import form, taught
from bot.panels.plans.screens import grade as grade_screen
from bot.panels.plans.service import Draft, Drafts
from bot.panels.plans.turns import turn
from bot.screens.parts import Button
from puzzles import PuzzleError

_PRESS = re.compile(rf"([0-9a-f]+)\.({'|'.join(Move)})\.(-?[0-9]{{1,9}})")


@dataclass(frozen=True)
class ShowMe:
    context: CommandContext
    drafts: Drafts

    async def on_press(self, reply: Reply, target: PlanTarget, detail: str) -> None:
        """With no detail, it opens a new panel where the player left off."""
        press, pressed = press_of(reply.interaction), _PRESS.fullmatch(detail)
        if detail and not pressed:
            raise UnknownButtonError
        stored = await self.drafts.get(press, target.lesson_key, Draft.LESSON)
        teaching, move, number = Teaching.decode(stored), Move.LOOK, 0
        if pressed and pressed[1] == teaching.stamp:
            move, number = Move(pressed[2]), int(pressed[3])
        job = partial(turn, target.id, target.problem, teaching, move, number)
        # A whole class may be pressing at once, and each job is short.
        now = await self.context.work_queue.run(press, job, capped=False)
        if not await self.drafts.replace_lesson(press, target.lesson_key, stored, now.teaching):
            await self.on_press(reply, target, detail)
            return
        screen, edit = now.shown, grade_screen.edit_button(target.id, shown=True)
        if isinstance(screen, taught.Learnt):
            await self.drafts.save(press, target.id, screen.plan, Draft.SHOWN)
            is_new = move not in (Move.LOOK, Move.UNDO)
            if move is Move.GRADE or (is_new and not target.is_binding):
                await self._grade(reply, target, screen, edit)
                return
            screen = taught.ungraded(screen, edit, is_binding=target.is_binding)
        if not detail and await self.drafts.get(press, target.id, Draft.MENUS):
            screen = replace(screen, parts=[*screen.parts, form.from_menus(target.id)])
        async with error_replies.showing(reply):
            await (reply.update if detail else reply.private)(screen)

    async def _grade(
        self, reply: Reply, target: PlanTarget, learnt: taught.Learnt, edit: Button
    ) -> None:
        press = press_of(reply.interaction)
        try:
            self.context.check_rate_limit(press.player.id)
            draw = partial(
                taught.graded, learnt, partial(await target.grade(press, learnt.plan), edit)
            )
        except PuzzleError as refusal:
            if await target.has_closed(press):
                raise
            await reply.update(taught.refused(learnt, refusal.shown, edit))
            return
        async with error_replies.showing(reply):
            await reply.update(await self.context.work_queue.run(press, draw, capped=False))
