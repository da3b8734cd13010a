"""Handles the buttons, the form and Show me, with which a team gives its table a written plan."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from zlib import crc32

from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.commands.plan_target import DrawGrade, PlanTarget, giving_back
from bot.delivery.reply import Reply
from bot.features.table.screens import team_plan as plan_screen
from bot.panels.plans.service import Drafts
from bot.screens.ids import TableVerb
from bot.tables import team_plan
from bot.tables.player import Press
from bot.tables.service import Tables
from bot.tables.table import Table
from puzzles import PuzzleError
from puzzles.game import PlannedGame, WrittenPlan
from puzzles.hats.games.team import HatSettings


@dataclass(frozen=True)
class TeamPlanButtons:
    context: CommandContext
    tables: Tables
    drafts: Drafts

    async def on_verb(self, reply: Reply, table_id: int, verb: TableVerb, detail: str) -> None:
        press = press_of(reply.interaction)
        if verb is TableVerb.SEND_PLAN:
            await self._send(reply, table_id, detail)
        elif verb is TableVerb.DROP_PLAN:
            drop = partial(team_plan.give, plan=None)
            await self._show(reply, await self.tables.step(press, table_id, drop))
        else:
            table = await self.tables.get(table_id, press)
            team_plan.require_say(table, press.player)
            if verb is TableVerb.WRITE_PLAN:
                plan = None if detail == plan_screen.DRAFT else table.plan
                text = plan.text if plan else await self.drafts.get(press, _draft_key(table))
                await reply.form(plan_screen.form(table, text))
            else:
                await self._show(reply, table)

    async def _send(self, reply: Reply, table_id: int, text: str) -> None:
        # The hats are not dealt by the clock while a plan is being graded.
        with self.context.in_time(table_id):
            press = press_of(reply.interaction)
            table = await self.tables.get(table_id, press)
            # First of all, so that whatever happens next, the form can show it again.
            await self.drafts.save(press, _draft_key(table), text)
            await reply.keep_board()
            team_plan.require_say(table, press.player)
            try:
                self.context.check_rate_limit(press.player.id)
                plan = await self.checked(press, table, text)
            except PuzzleError as refusal:
                await reply.panel(plan_screen.rejected(table_id, refusal.shown))
                return
            table = await self.give(press, table, plan)
        await self._show(reply, table)

    async def checked(self, press: Press, table: Table, text: str) -> WrittenPlan:
        assert isinstance(table.game, PlannedGame)
        job = partial(table.game.checked, table.settings, table.size, text)
        return await self.context.work_queue.run(press, job)

    async def give(self, press: Press, table: Table, plan: WrittenPlan) -> Table:
        return await self.tables.step(press, table.id, partial(team_plan.give, plan=plan))

    @asynccontextmanager
    async def find_target(
        self, reply: Reply, target_id: str, typed: str
    ) -> AsyncIterator[PlanTarget]:
        press, table_id = press_of(reply.interaction), int(target_id.partition(".")[2])
        with self.context.in_time(table_id):
            with giving_back(typed):
                table = await self.tables.get(table_id, press)
                team_plan.require_say(table, press.player)
            if not isinstance(table.settings, HatSettings):
                raise UnknownButtonError
            job = partial(table.settings.puzzle, table.size)
            problem = await self.context.work_queue.run(press, job, capped=False)
            yield _Target(self.context, target_id, problem, self, table)

    async def _show(self, reply: Reply, table: Table) -> None:
        screen = self.context.screens[table.game.name]
        await self.context.show_panel(reply, table.id, partial(plan_screen.panel, screen, table))


@dataclass(frozen=True)
class _Target(PlanTarget):
    buttons: TeamPlanButtons
    table: Table
    is_binding = True

    @property
    def lesson_key(self) -> str:
        """A lesson is still there at the next table, if that has the same seats and hats."""
        return f"{crc32(self.problem.text.encode()):x} (at a table)"

    async def open(self, reply: Reply) -> None:
        await self.buttons.on_verb(reply, self.table.id, TableVerb.PLAN, "")

    async def grade(self, press: Press, plan: str) -> DrawGrade:
        checked = await self.buttons.checked(press, self.table, plan)
        table = await self.buttons.give(press, self.table, checked)
        return partial(plan_screen.shown, self.context.screens[table.game.name], table)


def _draft_key(table: Table) -> str:
    """A draft belongs to the puzzle, so it is still there at the next table."""
    game = table.game
    name = game.puzzle_name(table.settings) if isinstance(game, PlannedGame) else game.name
    return f"{name} (at a table)"
