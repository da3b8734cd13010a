"""Tries, in one real channel, each kind of request that needs no player, and then clears up."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from datetime import timedelta
from functools import partial
from typing import Any

import discord

from bot.delivery import layout
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.games.penney import pictures
from bot.runtime.errors import HostError
from bot.screens.parts import Button, Part, Row, Screen
from bot.screens.pictures import palette

NAME = "Oddhat's trial"
SECONDS_FOR_A_REQUEST = 30

Step = Callable[[], Awaitable[str]]


class NotAllowedError(HostError):
    """Oddhat works without this permission, so the trial goes on, and does not fail."""


class Trial:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client, self._channel_id = client, channel_id
        self._made: list[tuple[str, Callable[[], Awaitable[object]]]] = []
        self._left = ""

    def first_steps(self) -> dict[str, Step]:
        """Nothing else can be tried if one of these fails."""
        return {"Channel": self._find, "Board": self._board}

    def other_steps(self) -> dict[str, Step]:
        return {
            "Pictures": self._pictures,
            "Edit": self._edit,
            "History": self._history,
            "Thread": self._thread,
            "Event": self._event,
            "Role": self._role,
        }

    async def clear_up(self) -> str:
        faults = []
        for what, remove in reversed(self._made):
            try:
                async with asyncio.timeout(SECONDS_FOR_A_REQUEST):
                    await remove()
            except REQUEST_ERRORS as error:
                faults += [what] * (not isinstance(error, discord.NotFound))
        if faults:
            raise HostError(f"I couldn't remove {' or '.join(faults)}. Delete that by hand.")
        return self._left or "all that the trial made is gone"

    async def _find(self) -> str:
        try:
            async with _needing("View Channel"):
                channel = await self._client.fetch_channel(self._channel_id)
        except discord.NotFound:
            raise HostError(
                "Discord knows no channel with that id. Turn on Developer Mode in Discord's\n"
                "settings, right-click the channel, and choose Copy Channel ID."
            ) from None
        if not isinstance(channel, discord.TextChannel):
            raise HostError("That is not a plain text channel of a server. Name one that is.")
        self._channel = channel
        return f"I can see #{channel.name}"

    async def _board(self) -> str:
        async with _needing("Send Messages"):
            self._message = await self._send(self._channel, "A board, with a button.")
        self._has_pictures = False
        return "I posted one, with a button"

    async def _pictures(self) -> str:
        async with _needing("Attach Files"):
            self._message = await self._send(self._channel, "A picture, and an animation.", True)
        if not _has_pictures(self._message):
            raise HostError(
                "Discord has limited uploads in this server, so boards have no pictures."
            )
        self._has_pictures = True
        return "I posted a picture and an animation"

    async def _edit(self) -> str:
        screen = _screen("This board has been edited.")
        async with _needing("Send Messages"):
            message, pictures = self._message, self._has_pictures
            edited = await layout.edit(message.edit, screen, message.id, pictures=pictures)
        if pictures and not _has_pictures(edited):
            raise HostError(
                "The board lost its pictures. That is a fault in Oddhat: please report it."
            )
        return "I changed a board in place"

    async def _history(self) -> str:
        async with _needing("Read Message History"):
            if self._message.id not in [each.id async for each in self._channel.history(limit=50)]:
                raise HostError(_mend("Read Message History"))
        return "I can find my own board again, as I must after a crash"

    async def _thread(self) -> str:
        async with _needing("Create Private Threads"):
            thread = await self._channel.create_thread(name=NAME, invitable=True)
        self._made.append((f"the thread {NAME}", partial(self._remove_thread, thread)))
        async with _needing("Send Messages in Threads"):
            await self._send(thread, "A team's own board.")
        application = self._client.application
        assert application is not None
        owner = discord.Object(
            (application.team and application.team.owner_id) or application.owner.id
        )
        try:
            async with _needing("Send Messages in Threads"):
                await thread.add_user(owner)
        except (HostError, discord.NotFound):
            raise HostError(
                "I made one, but couldn't add the application's owner to it. Only someone who is\n"
                "in the server, and can see the channel, can be added. Name such a channel."
            ) from None
        self._made.append(("the owner from the thread", partial(thread.remove_user, owner)))
        return "I made a private one, posted in it, and added the application's owner"

    async def _remove_thread(self, thread: discord.Thread) -> None:
        try:
            await thread.delete()
        except discord.Forbidden:
            await thread.edit(archived=True)
            self._left = (
                "all is gone but the thread, which is empty and archived: "
                "to delete one takes Manage Threads, which Oddhat does not need"
            )

    async def _event(self) -> str:
        start = discord.utils.utcnow() + timedelta(days=7)
        async with _needing("Create Events", only_for="listing the weekly event"):
            event = await self._channel.guild.create_scheduled_event(
                name=NAME,
                start_time=start,
                end_time=start + timedelta(hours=1),
                entity_type=discord.EntityType.external,
                privacy_level=discord.PrivacyLevel.guild_only,
                location=self._channel.jump_url,
            )
        self._made.append((f"the event {NAME}", event.delete))
        return "I listed a scheduled event"

    async def _role(self) -> str:
        server, me = self._channel.guild, self._client.user
        assert me is not None
        async with _needing("Manage Roles", only_for="the role to ping and the champion's role"):
            role = await server.create_role(name=NAME, permissions=discord.Permissions.none())
            self._made.append((f"the role {NAME}", role.delete))
            await self._client.http.add_role(server.id, me.id, role.id)
        return "I made a role with no permissions, and gave it to myself"

    async def _send(self, place: Any, text: str, with_pictures: bool = False) -> discord.Message:
        screen, nonce = _screen(text), discord.utils.time_snowflake(discord.utils.utcnow())
        message: discord.Message = await layout.send(
            place.send, screen, pictures=with_pictures, nonce=nonce + len(self._made)
        )
        self._made.append((f"the message {message.jump_url}", message.delete))
        return message


def _screen(text: str) -> Screen:
    parts: list[Part] = [
        f"## {NAME}\n{text}\n-# `oddhat doctor` removes this in a moment.",
        pictures.example(),
        pictures.races(["THH", "HHH"], ["HTTHH"]),
        Row([Button("Just for show", "trial", disabled=True)]),
    ]
    return Screen(parts, palette.GOLD)


def _has_pictures(message: discord.Message) -> bool:
    items = discord.ui.LayoutView.from_message(message).walk_children()
    return any(isinstance(item, discord.ui.MediaGallery) for item in items)


def _mend(permission: str) -> str:
    return (
        f"I lack {permission} here. Give it to Oddhat's role, and check that the channel's\n"
        "own permissions don't deny it. If the bot isn't in the server yet: oddhat invite"
    )


@asynccontextmanager
async def _needing(permission: str, only_for: str = "") -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(SECONDS_FOR_A_REQUEST):
            yield
    except REQUEST_ERRORS as error:
        failure = classify(error)
        if failure is Failure.CHANNEL_GONE and permission == "View Channel":
            raise
        if failure is Failure.FORBIDDEN and only_for:
            raise NotAllowedError(
                f"I lack {permission}, which is needed only for {only_for}"
            ) from None
        if failure is Failure.FORBIDDEN:
            raise HostError(_mend(permission)) from None
        if failure is Failure.PASSING:
            raise HostError(
                f"Discord didn't answer. Look for anything called {NAME} that is left, and try "
                f"again."
            ) from None
        raise HostError(f"Discord refused: {error}") from None
