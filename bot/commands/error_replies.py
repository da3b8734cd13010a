"""Makes sure that every interaction is answered, whatever goes wrong."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.delivery import languages
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.delivery.reply import Reply
from bot.delivery.tokens import Tokens
from bot.runtime.background import Background
from bot.runtime.errors import StoreError
from bot.screens.parts import notice
from puzzles import PuzzleError
from puzzles.language import N_, _, speaking

log = logging.getLogger(__name__)

UNCHANGED = N_("Something went wrong on my side, and nothing has changed. Please try again.")
UNSAVED = N_(
    "I can't use my database just now, so that may not have counted. Please try again soon."
)
SAVED = N_("That is saved, but I couldn't show it. The board will catch up as soon as it can.")


class UnknownButtonError(PuzzleError):
    def __init__(self) -> None:
        super().__init__(_("That button no longer works. `/help` starts a new game."))


@asynccontextmanager
async def answering(
    interaction: discord.Interaction, background: Background, tokens: Tokens, *, public: bool
) -> AsyncIterator[Reply]:
    """Turn a refusal or a fault inside the block into a private reply.

    The block runs in the player's language. What all will see is drawn in the server's instead.
    """
    if task := asyncio.current_task():
        background.wait_on_close(task)
    reply = Reply(interaction, background, tokens, public=public)
    with speaking(languages.of_reply(interaction, public=False)):
        try:
            yield reply
        except PuzzleError as refusal:
            await tell(reply, refusal.shown)
        except StoreError as error:
            log.error("The database failed: %s", error)
            await tell(reply, _(UNSAVED))
        except Exception as error:  # noqa: BLE001 (logged, and the player is told)
            await _apologise(reply, error, _(UNCHANGED))
    await reply.finish()


@asynccontextmanager
async def showing(reply: Reply) -> AsyncIterator[None]:
    """Guard what follows a commit, when it is no longer true that nothing has changed."""
    try:
        yield
    except Exception as error:  # noqa: BLE001 (logged, and the player is told)
        await _apologise(reply, error, _(SAVED))


async def _apologise(reply: Reply, error: Exception, text: str) -> None:
    if classify(error) is Failure.OUR_BUG:
        log.error("Interaction %d failed", reply.interaction.id, exc_info=error)
    else:
        log.warning("Could not finish interaction %d: %s", reply.interaction.id, error)
    if not reply.answered:
        await tell(reply, text)


async def tell(reply: Reply, text: str) -> None:
    try:
        await reply.private(notice(text))
    except REQUEST_ERRORS as error:
        log.warning("Could not answer interaction %d: %s", reply.interaction.id, error)
