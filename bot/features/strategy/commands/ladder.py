from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.commands.plan_target import DrawGrade, PlanTarget
from bot.delivery.reply import Reply
from bot.features.strategy.screens import ladder as screens
from bot.features.strategy.service.ladder_progress import LadderProgress
from bot.league import switches
from bot.panels.plans.ids import PlanVerb
from bot.panels.records.rules import Division, Ranked
from bot.tables.player import Press
from bot.tables.table import Pace
from puzzles.hats.catalogue.ladder import Rung, find_rung
from puzzles.hats.games.team import Hats, HatSettings
from puzzles.hats.games.written import posed_rung
from puzzles.hats.plans.grading import grade_on


@dataclass(frozen=True)
class LadderButtons:
    context: CommandContext
    progress: LadderProgress

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case []:
                await self.show_ladder(reply)
            case [_, rung_id]:
                await self.show_rung(reply, find_rung(rung_id))
            case _:
                raise UnknownButtonError

    async def show_ladder(self, reply: Reply) -> None:
        await self.context.require_on(reply.interaction, switches.STRATEGY)
        press = press_of(reply.interaction)
        progress = await self.progress.of_player(press.server_id, press.player.id)
        await reply.private(screens.overview(progress))

    async def show_rung(self, reply: Reply, rung: Rung | None) -> None:
        """With no rung, show the next one to earn."""
        await self.context.require_on(reply.interaction, switches.STRATEGY)
        press = press_of(reply.interaction)
        progress = await self.progress.of_player(press.server_id, press.player.id)
        rung = rung or screens.next_rung(progress)
        record = await self.progress.record_on(press.server_id, press.player.id, rung)
        is_shut = await self.progress.is_shut(press, rung)
        draw = partial(screens.puzzle, rung, progress, record, is_shut=is_shut)
        await reply.private(await self.context.draw(draw))

    async def offer_solution(self, reply: Reply, rung: Rung) -> None:
        """Someone who has not opened the solution before is told the cost first."""
        press = press_of(reply.interaction)
        await self.progress.require_may_solve(press, rung)
        progress = await self.progress.of_player(press.server_id, press.player.id)
        if rung.id in progress.opened:
            await reply.private(
                await self.context.work_queue.run(press, partial(screens.solution, rung))
            )
        else:
            await reply.private(screens.solution_warning(rung, progress))


@dataclass(frozen=True)
class RungTarget(PlanTarget):
    buttons: LadderButtons
    rung: Rung

    async def open(self, reply: Reply) -> None:
        await self.buttons.show_rung(reply, self.rung)

    async def grade(self, press: Press, plan: str) -> DrawGrade:
        grade = await self.context.work_queue.run(press, partial(grade_on, plan, self.problem))
        await self.buttons.progress.keep_if_better(press, self.rung, plan, grade)
        progress = await self.buttons.progress.of_player(press.server_id, press.player.id)
        led = []
        if self.rung.keeps_a_record:
            led = await self.buttons.progress.records.enter(press, self._ranked, plan, grade)
        return partial(screens.graded, self.rung, grade, progress, led)

    async def show_board(self, reply: Reply, division: str) -> None:
        press, progress = press_of(reply.interaction), self.buttons.progress
        await progress.require_not_shut(press, self.rung)
        found = await progress.records.standings(press, self._ranked, Division(division))
        await reply.panel(await self.context.draw(partial(screens.board, self.rung, found)))

    @property
    def _ranked(self) -> Ranked:
        return Ranked(self.rung.id, self.problem)

    async def on_own_verb(self, reply: Reply, verb: str, detail: str) -> None:
        press, rung = press_of(reply.interaction), self.rung
        match verb:
            case PlanVerb.HINT:
                await self.context.admit_to_answer(reply.interaction, rung.id)
                await reply.private(screens.hint(rung, int(detail)))
            case PlanVerb.SOLUTION:
                await self.buttons.offer_solution(reply, rung)
            case PlanVerb.REVEAL:
                await self.buttons.progress.open_solution(press, rung)
                await reply.panel(
                    await self.context.work_queue.run(press, partial(screens.solution, rung))
                )
            case PlanVerb.PLAY:
                # The bots would show the plan.
                await self.buttons.progress.require_not_shut(press, rung)
                await self.context.admit_board(reply.interaction, switches.STRATEGY, Hats.name)
                posed = await self.context.work_queue.run(press, partial(posed_rung, rung.id))
                # A solution has a cost, and the whole channel can see a table.
                settings = HatSettings(hints=False, posed=posed, rung=rung.id)
                await self.context.open_table(reply, Hats(), settings, Pace.LIVE)
