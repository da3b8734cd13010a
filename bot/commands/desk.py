"""What every command works with, and the guard that makes sure it is answered."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, ParamSpec

import discord

from bot.background import Background
from bot.delivery import permissions
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.delivery.publisher import Publisher
from bot.delivery.reply import Reply
from bot.league.contests import Contests
from bot.rate_limit import RateLimit
from bot.screens.parts import Screen, notice
from bot.screens.table import AnyScreen
from bot.store.database import Database
from bot.tables.scheduler import Clock
from bot.tables.service import Press, Tables
from bot.tables.table import DMS, AnyGame, Pace, Player
from bot.workers import Workers
from puzzles import PuzzleError

log = logging.getLogger(__name__)

P = ParamSpec("P")

UNCHANGED = "Something went wrong on my side, and nothing has changed. Please try again."
CLOSING = "I'm restarting, and nothing has changed. Please try again in a minute."
SAVED = "That is saved, but I couldn't show it. The board will catch up as soon as it can."


@dataclass(frozen=True)
class Desk:
    database: Database
    tables: Tables
    contests: Contests
    publisher: Publisher
    screens: Mapping[str, AnyScreen]
    background: Background
    workers: Workers
    gradings: RateLimit
    clock: Clock

    @asynccontextmanager
    async def answering(
        self, interaction: discord.Interaction, *, public: bool
    ) -> AsyncIterator[Reply]:
        """Turn a refusal or a fault inside the block into a private reply."""
        if task := asyncio.current_task():
            self.background.wait_on_close(task)
        reply = Reply(interaction, self.background, public=public)
        try:
            yield reply
        except PuzzleError as refusal:
            await _tell(reply, str(refusal))
        except Exception as error:  # noqa: BLE001 (logged, and the player is told)
            await _apologise(reply, error, UNCHANGED)
        await reply.finish()

    async def turn_away_if_closing(self, interaction: discord.Interaction) -> bool:
        """The gateway goes on delivering presses while the database closes."""
        if self.background.closing and interaction.type is not discord.InteractionType.autocomplete:
            await _tell(Reply(interaction, self.background, public=False), CLOSING)
        return self.background.closing

    @asynccontextmanager
    async def showing(self, reply: Reply) -> AsyncIterator[None]:
        """Guard what follows a commit, when it is no longer true that nothing has changed."""
        try:
            yield
        except Exception as error:  # noqa: BLE001 (logged, and the player is told)
            await _apologise(reply, error, SAVED)

    async def show(self, reply: Reply, subject_id: int, *, pressed_its_board: bool = False) -> None:
        """Confirm a change by showing the board of its table or contest."""
        async with self.showing(reply):
            board_id = await self.publisher.publish(subject_id, reply)
            if reply.answered:
                return
            if reply.pressed_id is None:
                await reply.private(notice("It is open in this channel."))
            elif pressed_its_board and reply.pressed_id != board_id:
                await reply.update(notice("This game has moved to a newer message, further down."))

    async def analyse(
        self, reply: Reply, draw: Callable[P, Screen], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Work out an answer in another process, so that no game waits for it, and post it."""
        if await self.tables.is_on_the_clock(reply.interaction.user.id):
            raise PuzzleError(
                "Your ranked pick is on the clock. Analysis waits until you've made it."
            )
        await reply.public(await self.workers.run(partial(draw, *args, **kwargs)))

    async def open_table(
        self,
        reply: Reply,
        game: AnyGame,
        settings: Any,
        pace: Pace,
        *,
        opponent: discord.abc.User | None = None,
        alone: bool = False,
    ) -> None:
        permissions.require_room_for_a_board(reply.interaction)
        press = press_of(reply.interaction)
        rival = None
        if opponent is not None:
            if opponent.bot:
                raise PuzzleError("Apps can't take a seat. Leave `opponent` out to play my bot.")
            if press.server_id == DMS:
                raise PuzzleError("Nobody else can see this DM. Challenge them in a server.")
            rival = Player(opponent.id, opponent.display_name)
        alone = alone or press.server_id == DMS
        table = await self.tables.open(press, game, settings, pace, opponent=rival, alone=alone)
        await self.show(reply, table.id)


def press_of(interaction: discord.Interaction) -> Press:
    assert interaction.channel_id is not None
    player = Player(interaction.user.id, interaction.user.display_name)
    return Press(interaction.id, interaction.guild_id or DMS, interaction.channel_id, player)


async def _apologise(reply: Reply, error: Exception, text: str) -> None:
    if classify(error) is Failure.OUR_BUG:
        log.error("Interaction %d failed", reply.interaction.id, exc_info=error)
    else:
        log.warning("Discord refused a request for interaction %d: %s", reply.interaction.id, error)
    if not reply.answered:
        await _tell(reply, text)


async def _tell(reply: Reply, text: str) -> None:
    try:
        await reply.private(notice(text))
    except REQUEST_ERRORS as error:
        log.warning("Could not answer interaction %d: %s", reply.interaction.id, error)
