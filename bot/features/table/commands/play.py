from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.features.table.commands.replay import ReplayCommands
from bot.features.table.commands.team_plan import TeamPlanButtons
from bot.features.table.screens import frame as table_screen
from bot.features.table.screens import lobby as lobby_screen
from bot.screens.ids import TableVerb
from bot.screens.parts import Screen
from bot.tables import lobby, planning, play
from bot.tables.service import Step, Tables
from bot.tables.table import Table
from puzzles import PuzzleError

STEPS: dict[TableVerb, Step] = {
    TableVerb.JOIN: lobby.join,
    TableVerb.LEAVE: lobby.leave,
    TableVerb.START: lobby.start,
    TableVerb.READY: planning.ready,
    TableVerb.DEAL: planning.deal_now,
    TableVerb.ADD_TIME: planning.add_time,
    TableVerb.FORFEIT: play.forfeit,
    TableVerb.RETURN: play.take_back,
}


@dataclass(frozen=True)
class TableButtons:
    context: CommandContext
    tables: Tables
    replays: ReplayCommands
    plans: TeamPlanButtons

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [table_id, verb, *detail] if verb in set(TableVerb):
                await self.context.note_board(reply, int(table_id))
                await self._on_verb(reply, int(table_id), TableVerb(verb), ":".join(detail))
            case _:
                raise UnknownButtonError

    async def _on_verb(self, reply: Reply, table_id: int, verb: TableVerb, detail: str) -> None:
        press = press_of(reply.interaction)
        match verb:
            case TableVerb.MOVE | TableVerb.PRIVATE_MOVE:
                round_seen, _, move = detail.partition(":")
                step = partial(play.make_move, round_seen=int(round_seen), move=move)
                await self._act(reply, table_id, step, then_look=verb is TableVerb.PRIVATE_MOVE)
            case TableVerb.LOOK:
                table = await self.tables.get(table_id, press)
                if detail and table.shows_plan:
                    await self.context.admit_to_answer(reply.interaction)
                with self.context.holding_clock(reply, table_id):
                    await reply.panel(await self.context.draw(self._panel(reply, table, detail)))
            case TableVerb.RULES:
                table = await self.tables.get(table_id, press)
                screen = self.context.screens[table.game.name]
                draw = partial(table_screen.rules, screen, table.settings, table.source, table.seed)
                await reply.private(await self.context.draw(draw))
            case TableVerb.PLAN | TableVerb.WRITE_PLAN | TableVerb.SEND_PLAN | TableVerb.DROP_PLAN:
                await self.plans.on_verb(reply, table_id, verb, detail)
            case TableVerb.ANOTHER:
                table = (await self.tables.get(table_id, press)).with_plan(None)
                await self.context.open_table(
                    reply, table.game, table.settings, table.timing.pace, source=table.source
                )
            case TableVerb.REMATCH:
                table = await self.tables.get(table_id, press)
                here = await self.context.admit_table(reply.interaction, table.game)
                rematch = await self.tables.rematch(press, table, here.timing(table.timing.pace))
                await self.context.show(reply, rematch.id)
            case TableVerb.STEP:
                await self.replays.show_step(
                    reply, table_id, int(detail.partition(":")[0]), in_place=True
                )
            case TableVerb.RECORD:
                await self.replays.send_record(reply, table_id)
            case _:
                # Its board may print the best plan, which a night keeps from its players.
                guarded = verb in (TableVerb.JOIN, TableVerb.START)
                await self._act(reply, table_id, STEPS[verb], guarded=guarded)

    async def _act(
        self,
        reply: Reply,
        table_id: int,
        step: Step,
        *,
        then_look: bool = False,
        guarded: bool = False,
    ) -> None:
        press = press_of(reply.interaction)
        try:
            with self.context.in_time(table_id):
                if guarded and (await self.tables.get(table_id, press)).shows_plan:
                    await self.context.admit_to_answer(reply.interaction)
                if then_look:
                    await reply.keep_board()
                table = await self.tables.step(press, table_id, step)
        except lobby.TableFullError:
            await reply.private(lobby_screen.full(table_id))
            return
        except PuzzleError:
            await self.context.mend_board(reply, table_id)
            raise
        if reply.from_panel or then_look:
            await self.context.show_panel(reply, table_id, self._panel(reply, table, ""))
        else:
            await self.context.show(reply, table.id, pressed_its_board=True)

    def _panel(self, reply: Reply, table: Table, page: str) -> Callable[[], Screen]:
        screen = self.context.screens[table.game.name]
        return partial(table_screen.panel, screen, table, reply.interaction.user.id, page)
