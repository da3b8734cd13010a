"""Share posts a result of the questions or of the riddle just once."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.commands.context import CommandContext
from bot.delivery import languages
from bot.delivery.failures import REQUEST_ERRORS
from bot.delivery.reply import Reply
from bot.screens.parts import Screen
from puzzles import PuzzleError
from puzzles.language import _, speaking

Result = TypeVar("Result")


async def share(
    context: CommandContext,
    reply: Reply,
    set_shared: Callable[..., Awaitable[Result]],
    show: Callable[[Reply, Result], Awaitable[None]],
    post: Callable[[Result], Screen],
) -> None:
    await context.admit(reply.interaction)
    context.check_rate_limit(reply.interaction.user.id)
    result = await set_shared(is_shared=True)
    try:
        # The panel loses its Share button first, since only a first response can edit it.
        await show(reply, result)
        with speaking(languages.of_reply(reply.interaction, public=True)):
            await reply.public(post(result))
    except REQUEST_ERRORS:
        await set_shared(is_shared=False)
        raise PuzzleError(_("I couldn't post that. `/daily` lets you share it again.")) from None
