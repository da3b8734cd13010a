"""Handles the buttons and the form with which a team gives its table a written plan."""

from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.delivery.reply import Reply
from bot.features.table.screens import team_plan as plan_screen
from bot.panels.plans.service import Drafts
from bot.screens.ids import TableVerb
from bot.tables import team_plan
from bot.tables.service import Tables
from bot.tables.table import Table
from puzzles import PuzzleError
from puzzles.game import PlannedGame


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
            assert isinstance(table.game, PlannedGame)
            try:
                self.context.check_rate_limit(press.player.id)
                job = partial(table.game.checked, table.settings, table.size, text)
                plan = await self.context.work_queue.run(press, job)
            except PuzzleError as refusal:
                await reply.panel(plan_screen.rejected(table_id, refusal.shown))
                return
            table = await self.tables.step(press, table_id, partial(team_plan.give, plan=plan))
        await self._show(reply, table)

    async def _show(self, reply: Reply, table: Table) -> None:
        screen = self.context.screens[table.game.name]
        await self.context.show_panel(reply, table.id, partial(plan_screen.panel, screen, table))


def _draft_key(table: Table) -> str:
    """A draft belongs to the puzzle, so it is still there at the next table."""
    game = table.game
    name = game.puzzle_name(table.settings) if isinstance(game, PlannedGame) else game.name
    return f"{name} (at a table)"
