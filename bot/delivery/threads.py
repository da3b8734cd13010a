"""Makes private threads for teams, and tells when the bot has been left out of one."""

import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import discord

from bot.delivery import permissions, requests
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.delivery.languages import of_server
from bot.tables.private_threads import NoThread, ThreadError
from puzzles.language import N_, speaking

log = logging.getLogger(__name__)

HOW_TO_ADD = N_(
    "I'm not in this private thread, so I can't update a board here. Mention me to add me."
)


async def is_shut_out(interaction: discord.Interaction) -> bool:
    thread, client = interaction.channel, interaction.client
    is_private = isinstance(thread, discord.Thread) and thread.is_private()
    if permissions.lacks_the_bot(interaction):
        return False
    # Discord tells the bot of each private thread that it is in, unless that was archived.
    if thread and is_private and client.get_channel(thread.id) is None:
        with suppress(*REQUEST_ERRORS):
            try:
                await client.fetch_channel(thread.id)
            except discord.Forbidden:
                return True
    return False


@dataclass(frozen=True)
class DiscordThreads:
    client: discord.Client

    def why_not(self, channel_id: int) -> NoThread | None:
        channel = self.client.get_channel(channel_id)
        if channel is None:
            # The server has yet to arrive on the gateway, so only a request can tell.
            return None
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            return NoThread.PLACE
        may = channel.permissions_for(channel.guild.me)
        is_allowed = may.create_private_threads and may.send_messages_in_threads
        return None if is_allowed else NoThread.PERMISSION

    def can_post(self, channel_id: int) -> bool:
        channel = self.client.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            return True
        return channel.permissions_for(channel.guild.me).send_messages_in_threads

    async def create(self, channel_id: int, name: Callable[[], str], code: str) -> int:
        async with _explained():
            channel = await self._text_channel(channel_id)
            with speaking(of_server(self.client, channel.guild.id)):
                title = f"{name()} · {code}"
            with requests.impatient():
                thread = await channel.create_thread(
                    name=title, type=discord.ChannelType.private_thread
                )
        return thread.id

    async def find(self, channel_id: int, code: str) -> int | None:
        assert self.client.user is not None
        async with _explained():
            threads = await (await self._text_channel(channel_id)).guild.active_threads()
        ours = (
            t for t in threads if (t.parent_id, t.owner_id) == (channel_id, self.client.user.id)
        )
        return next((thread.id for thread in ours if thread.name.endswith(f" {code}")), None)

    async def invite(self, thread_id: int, user_ids: Sequence[int]) -> list[int]:
        """The thread is invitable while people are added, or that would take a moderator.

        Afterwards it is not, or a team could bring in anyone.
        """
        added = []
        async with _explained():
            thread = await self._thread(thread_id)
            await _set_invitable(thread, invitable=True)
            for user_id in user_ids:
                try:
                    await thread.add_user(discord.Object(user_id))
                except (discord.Forbidden, discord.NotFound) as error:
                    log.warning("Could not add someone to thread %d: %s", thread_id, error)
                else:
                    added.append(user_id)
            await _set_invitable(thread, invitable=False)
        return added

    async def remove(self, thread_id: int, user_id: int) -> None:
        async with _explained():
            await (await self._thread(thread_id)).remove_user(discord.Object(user_id))

    async def archive(self, thread_id: int) -> None:
        async with _explained():
            await (await self._thread(thread_id)).edit(archived=True)

    async def _text_channel(self, channel_id: int) -> discord.TextChannel:
        channel = self.client.get_channel(channel_id) or await self.client.fetch_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise ThreadError(NoThread.PLACE)
        return channel

    async def _thread(self, thread_id: int) -> discord.Thread:
        thread = self.client.get_channel(thread_id) or await self.client.fetch_channel(thread_id)
        assert isinstance(thread, discord.Thread)
        return thread


async def _set_invitable(thread: discord.Thread, *, invitable: bool) -> None:
    """Discord may refuse this to a thread's creator. An invitable thread is still of use."""
    try:
        await thread.edit(archived=False, invitable=invitable)
    except discord.Forbidden as error:
        log.warning("Could not change who may invite to thread %d: %s", thread.id, error)


@asynccontextmanager
async def _explained() -> AsyncIterator[None]:
    try:
        yield
    except REQUEST_ERRORS as error:
        reasons = {Failure.PASSING: None, Failure.FORBIDDEN: NoThread.PERMISSION}
        raise ThreadError(reasons.get(classify(error), NoThread.REFUSED)) from error
