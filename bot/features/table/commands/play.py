"""The buttons of a table, for any game."""

from collections.abc import Callable
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.delivery.reply import Reply
from bot.features.table.commands import replay
from bot.features.table.screens import frame as table_screen
from bot.features.table.screens import lobby as lobby_screen
from bot.screens.ids import TableVerb
from bot.screens.parts import Screen
from bot.tables import lobby, planning, play
from bot.tables.service import Step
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
}


async def on_press(
    context: CommandContext, reply: Reply, table_id: int, verb: TableVerb, detail: str
) -> None:
    match verb:
        case TableVerb.MOVE | TableVerb.PRIVATE_MOVE:
            round_seen, _, move = detail.partition(":")
            step = partial(play.make_move, round_seen=int(round_seen), move=move)
            await _act(context, reply, table_id, step, then_look=verb is TableVerb.PRIVATE_MOVE)
        case TableVerb.LOOK:
            table = await context.league.tables.get(table_id)
            await reply.panel(await context.draw(_panel(context, reply, table, detail)))
        case TableVerb.RULES:
            table = await context.league.tables.get(table_id)
            await reply.private(
                table_screen.rules(context.screens[table.game.name], table.settings)
            )
        case TableVerb.ANOTHER:
            table = await context.league.tables.get(table_id)
            await context.open_table(reply, table.game, table.settings, table.timing.pace)
        case TableVerb.REMATCH:
            table = await context.league.tables.get(table_id)
            here = await context.admit_board(
                reply.interaction, context.screens[table.game.name].family
            )
            press, timing = press_of(reply.interaction), here.timing(table.timing.pace)
            rematch = await context.league.tables.rematch(press, table_id, timing)
            await context.show(reply, rematch.id)
        case TableVerb.STEP:
            await replay.show_step(
                context, reply, table_id, int(detail.partition(":")[0]), in_place=True
            )
        case TableVerb.RECORD:
            await replay.send_record(context, reply, table_id)
        case _:
            await _act(context, reply, table_id, STEPS[verb])


async def _act(
    context: CommandContext, reply: Reply, table_id: int, step: Step, *, then_look: bool = False
) -> None:
    try:
        table = await context.league.tables.step(press_of(reply.interaction), table_id, step)
    except lobby.TableFullError:
        await reply.private(lobby_screen.full(table_id))
        return
    except PuzzleError:
        await context.mend_board(reply, table_id)
        raise
    if reply.from_panel or then_look:
        await context.show_panel(reply, _panel(context, reply, table, ""))
    else:
        await context.show(reply, table.id, pressed_its_board=True)


def _panel(context: CommandContext, reply: Reply, table: Table, page: str) -> Callable[[], Screen]:
    screen = context.screens[table.game.name]
    return partial(table_screen.panel, screen, table, reply.interaction.user.id, page)
