"""Playing a rung of the ladder at a table."""

from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.delivery.reply import Reply
from bot.features.strategy import ids
from bot.tables.table import Pace
from puzzles.hats.catalogue.ladder import Rung
from puzzles.hats.games.team import Hats, HatSettings
from puzzles.hats.games.written import posed_rung


async def play_rung(context: CommandContext, reply: Reply, rung: Rung) -> None:
    """Never with hints: a solution has a cost, and the whole channel can see a table."""
    await context.admit_board(reply.interaction, ids.SWITCH, Hats.name)
    posed = await context.work_queue.run(press_of(reply.interaction), partial(posed_rung, rung.id))
    settings = HatSettings(hints=False, posed=posed, rung=rung.id)
    await context.open_table(reply, Hats(), settings, Pace.LIVE)
