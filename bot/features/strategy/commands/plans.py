"""Writing a plan and having it graded, for a rung of the ladder or for a contest."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.commands.plan_target import FindTarget, PlanTarget
from bot.delivery.reply import Reply
from bot.features.strategy import ids
from bot.features.strategy import rules as contest_rules
from bot.features.strategy.commands.building import Builder
from bot.features.strategy.commands.live import play_rung
from bot.features.strategy.commands.solutions import Solutions
from bot.features.strategy.rules import Contest, Entry
from bot.features.strategy.screens import contest as contest_screen
from bot.features.strategy.screens import ladder as ladder_screen
from bot.features.strategy.service.contests import Contests
from bot.features.strategy.service.ladder_progress import LadderProgress
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.screens import grade as grade_screen
from bot.panels.plans.screens import guide, saying, writing
from bot.screens.parts import Button, Screen
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.hats.catalogue import ladder
from puzzles.hats.catalogue.ladder import Rung
from puzzles.hats.plans import grading
from puzzles.hats.plans.problem import Grade


@dataclass(frozen=True)
class PlanButtons:
    context: CommandContext
    progress: LadderProgress
    contests: Contests
    solutions: Solutions
    other_targets: Mapping[str, FindTarget]

    async def show_ladder(self, reply: Reply) -> None:
        await self.context.require_on(reply.interaction, ids.SWITCH)
        press = press_of(reply.interaction)
        progress = await self.progress.of_player(press.server_id, press.player.id)
        await reply.private(ladder_screen.overview(progress))

    async def show_rung(self, reply: Reply, rung: Rung | None) -> None:
        """With no rung, the next one to earn."""
        await self.context.require_on(reply.interaction, ids.SWITCH)
        press = press_of(reply.interaction)
        progress = await self.progress.of_player(press.server_id, press.player.id)
        rung = rung or ladder_screen.next_rung(progress)
        record = await self.progress.record_on(press.server_id, rung)
        is_shut = await self.contests.is_using(press, rung.key)
        draw = partial(ladder_screen.puzzle, rung, progress, record, is_shut=is_shut)
        await reply.private(await self.context.draw(draw))

    async def on_ladder(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case []:
                await self.show_ladder(reply)
            case [_, rung_id]:
                await self.show_rung(reply, ladder.find_rung(rung_id))
            case _:
                raise UnknownButtonError

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [target, verb, *detail] if verb in set(PlanVerb):
                # A contest does not close on an entry that is still being graded.
                with self.context.in_time(int(target)) if target.isdigit() else nullcontext():
                    await self._on_verb(reply, target, PlanVerb(verb), "".join(detail))
            case _:
                raise UnknownButtonError

    async def _find(self, reply: Reply, target: str, typed: str) -> Contest | Rung | PlanTarget:
        if find := self.other_targets.get(target.partition(".")[0]):
            return await find(reply, target, typed)
        if target.isdigit():
            return await self.contests.get(int(target), press_of(reply.interaction))
        return ladder.find_rung(target)

    async def _on_verb(self, reply: Reply, target: str, verb: PlanVerb, detail: str) -> None:
        press = press_of(reply.interaction)
        puzzle = await self._find(reply, target, detail if verb is PlanVerb.TYPED else "")
        match verb, puzzle:
            case PlanVerb.GUIDE, _:
                await (reply.update if detail else reply.private)(
                    guide.page(target, int(detail or 0))
                )
            case PlanVerb.OPEN, Contest():
                panel = partial(contest_screen.own_panel, puzzle, press.player.id)
                await reply.private(await self.context.draw(panel))
            case PlanVerb.OPEN, PlanTarget():
                await puzzle.open(reply)
            case PlanVerb.OPEN, Rung():
                await self.show_rung(reply, puzzle)
            case PlanVerb.HINT, Rung():
                await self.context.admit_to_answer(reply.interaction, puzzle.id)
                await reply.private(ladder_screen.hint(puzzle, int(detail)))
            case PlanVerb.PLAY, Rung():
                await self._play(reply, puzzle)
            case PlanVerb.SOLUTION, Rung():
                await self.solutions.offer(reply, puzzle)
            case PlanVerb.REVEAL, Rung():
                await self.solutions.reveal(reply, puzzle)
            case _:
                await self._write(reply, puzzle, verb, detail)

    async def _play(self, reply: Reply, rung: Rung) -> None:
        # The bots would show the plan.
        await self.solutions.require_no_contest(press_of(reply.interaction), rung)
        await play_rung(self.context, reply, rung)

    async def _write(
        self, reply: Reply, puzzle: Contest | Rung | PlanTarget, verb: PlanVerb, detail: str
    ) -> None:
        press, target, problem = press_of(reply.interaction), str(puzzle.id), puzzle.problem
        is_sent = verb in (PlanVerb.TYPED, PlanVerb.TAPPED, PlanVerb.BUILT)
        if isinstance(puzzle, Contest) and not is_sent:
            # An old panel keeps its buttons, so say this before they write a whole plan.
            puzzle.require_open()
        match verb:
            case PlanVerb.TYPE | PlanVerb.EDIT_TAPPED:
                draft = await self.progress.draft(press, target, tapped=verb is not PlanVerb.TYPE)
                draft = draft or await self.progress.draft(press, target, tapped=True)
                await reply.form(writing.form(target, problem, draft))
            case PlanVerb.TAP | PlanVerb.PICK | PlanVerb.PAGE | PlanVerb.BUILT:
                builder = Builder(self.context, self.progress)
                if built := await builder.on_press(reply, target, problem, verb, detail):
                    await self._submit(reply, puzzle, built, tapped=True)
            case PlanVerb.ANSWER:
                question = await self.context.draw(partial(writing.tap, target, problem, detail))
                await reply.update(question)
            case PlanVerb.TYPED:
                await self._submit(reply, puzzle, detail, tapped=False)
            case PlanVerb.TAPPED:
                plan = await self.context.draw(partial(writing.tapped_plan, problem, detail))
                # They have just read it, and a line for each case would bury the grade.
                await self._submit(reply, puzzle, plan, tapped=True, says_back=False)

    async def _submit(
        self,
        reply: Reply,
        puzzle: Contest | Rung | PlanTarget,
        plan: str,
        *,
        tapped: bool,
        says_back: bool = True,
    ) -> None:
        press, target, sent_at = press_of(reply.interaction), str(puzzle.id), self.context.clock()
        # First of all, so that whatever happens next, the form can show it again.
        await self.progress.save_draft(press, target, plan, tapped=tapped)
        edit = grade_screen.edit_button(target, tapped=tapped)
        try:
            self.context.check_rate_limit(press.player.id)
            if isinstance(puzzle, Rung):
                draw = await self._climb(press, puzzle, plan)
            elif isinstance(puzzle, PlanTarget):
                draw = await puzzle.grade(press, plan)
            else:
                puzzle.require_open_at(sent_at)
                draw = await self._enter(press, puzzle, plan)
        except PuzzleError as refusal:
            if isinstance(puzzle, Contest):
                latest = await self.contests.get(puzzle.id, press)
                if latest.is_over_at(self.context.clock()):
                    raise
            await reply.private(grade_screen.rejected(target, refusal.shown, edit))
            return
        async with error_replies.showing(reply):
            graded = partial(draw, edit)
            if says_back:
                graded = partial(saying.above, graded, plan, puzzle.problem)
            await reply.private(await self.context.work_queue.run(press, graded, capped=False))

    async def _climb(self, press: Press, rung: Rung, plan: str) -> Callable[[Button], Screen]:
        grade = await self.context.work_queue.run(
            press, partial(grading.grade_on, plan, rung.problem)
        )
        await self.progress.keep_if_better(press, rung, plan, grade)
        progress = await self.progress.of_player(press.server_id, press.player.id)
        return partial(ladder_screen.graded, rung, grade, progress)

    async def _enter(self, press: Press, contest: Contest, plan: str) -> Callable[[Button], Screen]:
        contest.require_team(press.player.id)
        job = partial(_grade_entry, plan, contest)
        grade, answers = await self.context.work_queue.run(press, job)
        if grade.exact:
            entry = Entry(plan, grade.mean, grade.worst, answers)
            contest = await self.contests.act(
                press, contest.id, partial(contest_rules.enter, entry=entry)
            )
        return partial(contest_screen.graded, contest, grade)


def _grade_entry(plan: str, contest: Contest) -> tuple[Grade, tuple[int, ...]]:
    """In a worker, since even reading a large puzzle is slow."""
    return grading.grade_and_play(plan, contest.problem.rules, contest.example_deal)
