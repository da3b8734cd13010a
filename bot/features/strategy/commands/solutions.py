"""Opening a rung's solution, which a player is asked about first."""

from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.delivery.reply import Reply
from bot.features.strategy.screens import ladder as ladder_screen
from bot.features.strategy.service.contests import Contests
from bot.features.strategy.service.ladder_progress import LadderProgress
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.hats.catalogue.ladder import Rung
from puzzles.language import _


@dataclass(frozen=True)
class Solutions:
    context: CommandContext
    progress: LadderProgress
    contests: Contests

    async def offer(self, reply: Reply, rung: Rung) -> None:
        press = press_of(reply.interaction)
        await self.require_no_contest(press, rung)
        await self.context.admit_to_answer(reply.interaction, rung.id)
        progress = await self.progress.of_player(press.server_id, press.player.id)
        if rung.id in progress.opened:
            await reply.private(await self.context.draw(partial(ladder_screen.solution, rung)))
        else:
            await reply.private(ladder_screen.solution_warning(rung, progress))

    async def reveal(self, reply: Reply, rung: Rung) -> None:
        press = press_of(reply.interaction)
        await self.require_no_contest(press, rung)
        await self.context.admit_to_answer(reply.interaction, rung.id)
        await self.progress.note_solution_opened(press, rung)
        await reply.panel(await self.context.draw(partial(ladder_screen.solution, rung)))

    async def require_no_contest(self, press: Press, rung: Rung) -> None:
        if await self.contests.is_using(press, rung.key):
            raise PuzzleError(_(ladder_screen.SHUT))
