"""Makes the requests for a server's roles, events and members, and none that must be refused."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime

import discord

from bot.delivery import layout, roles
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.delivery.languages import of_server
from bot.delivery.server_actions import ActionError, Entry
from bot.league.rhythm import NEEDS_A_NEW_ROLE, Extra, Obstacle, Opened
from bot.league.server import Server
from bot.screens import words
from bot.screens.parts import Screen
from puzzles.language import speaking

GATEWAY_SECONDS = 1


@dataclass(frozen=True)
class DiscordActions:
    client: discord.Client

    def joined_at(self, server_id: int) -> int | None:
        server = self.client.get_guild(server_id)
        joined = server.me.joined_at if server and server.me else None
        return int(joined.timestamp()) if joined else None

    def channel_to_greet_in(self, server_id: int) -> int | None:
        """Prefers where Discord greets members, then where all may talk, then where the bot may."""
        server = self._server(server_id)

        def may_talk(who: discord.Member | discord.Role, channel: discord.TextChannel) -> bool:
            may = channel.permissions_for(who)
            return may.view_channel and may.send_messages

        best = min(
            (channel for channel in server.text_channels if may_talk(server.me, channel)),
            key=lambda c: (c != server.system_channel, not may_talk(server.default_role, c)),
            default=None,
        )
        return best.id if best else None

    def obstacles(self, here: Server) -> dict[Extra, Obstacle]:
        server = self._server(here.id)
        found = {
            Extra.LISTING: _why_not_list(server) if here.lists_event else None,
            Extra.PING: _why_not_ping(server, here),
            Extra.CHAMPION: (
                roles.why_not_give(server, here, here.champion_role) if here.champion_role else None
            ),
        }
        known = {extra: why for extra, why in found.items() if why}
        return dict.fromkeys(here.refused, Obstacle.REFUSED) | known

    async def list_only(
        self, server_id: int, entry: Callable[[], Entry] | None, after: int
    ) -> None:
        server = self._server(server_id)
        if why := _why_not_list(server):
            raise ActionError(why)
        with speaking(of_server(self.client, server_id)):
            missing = entry() if entry else None
        async with _explained():
            # Discord is asked, since the answer to an earlier request may have been lost.
            for event in await server.fetch_scheduled_events(with_counts=False):
                if event.creator_id != server.me.id or event.start_time.timestamp() <= after:
                    continue
                if missing and _is_same(event, missing):
                    missing = None
                else:
                    await event.delete()
            if missing:
                await server.create_scheduled_event(
                    name=missing.name,
                    description=missing.description,
                    start_time=datetime.fromtimestamp(missing.starts_at, UTC),
                    end_time=datetime.fromtimestamp(missing.ends_at, UTC),
                    entity_type=discord.EntityType.external,
                    privacy_level=discord.PrivacyLevel.guild_only,
                    location=words.link(server_id, missing.channel_id, None),
                )

    async def own_role(self, here: Server, extra: Extra, name: Callable[[], str]) -> int:
        server, earlier = self._server(here.id), here.own_roles.get(extra)
        if earlier and roles.why_not_give(server, here, earlier) not in NEEDS_A_NEW_ROLE:
            return earlier
        if not server.me.guild_permissions.manage_roles:
            raise ActionError(Obstacle.MANAGE_ROLES)
        with speaking(of_server(self.client, here.id)):
            called = name()
        async with _explained():
            role = await server.create_role(
                name=called, permissions=discord.Permissions.none(), mentionable=extra is Extra.PING
            )
        if server.get_role(role.id) is None:
            # Until the gateway has told of it, it would be taken for deleted.
            with suppress(TimeoutError):
                await self.client.wait_for(
                    "guild_role_create", check=lambda made: made == role, timeout=GATEWAY_SECONDS
                )
        return role.id

    async def give_role(self, here: Server, user_id: int, role_id: int) -> None:
        if why := roles.why_not_give(self._server(here.id), here, role_id):
            raise ActionError(why)
        async with _explained():
            with suppress(discord.NotFound):
                await self.client.http.add_role(here.id, user_id, role_id)

    async def take_role(self, server_id: int, user_id: int, role_id: int) -> None:
        if (role := self._server(server_id).get_role(role_id)) is None:
            return
        if why := roles.why_not_move(role):
            raise ActionError(why)
        async with _explained():
            with suppress(discord.NotFound):
                await self.client.http.remove_role(server_id, user_id, role_id)

    async def ping_role(
        self, server_id: int, channel_id: int, role_id: int, of: Opened, draw: Callable[[], Screen]
    ) -> None:
        # Just after a start, the server may have yet to arrive on the gateway.
        server, role = self.client.get_guild(server_id), discord.Object(role_id)
        if server and not server.unavailable and server.get_role(role_id) is None:
            raise ActionError(Obstacle.ROLE_GONE)
        with speaking(of_server(self.client, server_id)):
            view, __ = layout.to_view(draw(), pictures=False)
        only_it = discord.AllowedMentions(everyone=False, users=False, roles=[role])
        channel = self.client.get_partial_messageable(channel_id, guild_id=server_id)
        async with _explained():
            # A nonce holds for a few minutes, and an outage can be longer.
            with suppress(discord.Forbidden):
                async for message in channel.history(after=datetime.fromtimestamp(of.at, UTC)):
                    if message.author == self.client.user and _mentions(message, role_id):
                        return
            await channel.send(view=view, allowed_mentions=only_it, nonce=f"ping {of.activity_id}")

    async def names(self, server_id: int, user_ids: Collection[int]) -> dict[int, str]:
        server = self.client.get_guild(server_id)
        with suppress(*REQUEST_ERRORS, discord.ConnectionClosed):
            if server and user_ids:
                # Asking by id needs no privileged intent.
                asking = server.query_members(user_ids=[*user_ids], limit=100, cache=False)
                members = await asyncio.wait_for(asking, GATEWAY_SECONDS)
                return {member.id: member.display_name for member in members}
        return {}

    def _server(self, server_id: int) -> discord.Guild:
        server = self.client.get_guild(server_id)
        if server is None and self.client.is_ready():
            raise ActionError(Obstacle.REFUSED)
        if server is None or server.unavailable:
            # It has yet to arrive on the gateway, so its roles are not known.
            raise ActionError(None)
        return server


def _why_not_list(server: discord.Guild) -> Obstacle | None:
    return None if server.me.guild_permissions.create_events else Obstacle.CREATE_EVENTS


def _why_not_ping(server: discord.Guild, here: Server) -> Obstacle | None:
    if here.ping_role is None:
        return None
    role, channel = server.get_role(here.ping_role), server.get_channel(here.announcements or 0)
    may = channel.permissions_for(server.me) if channel else server.me.guild_permissions
    is_heard = may.mention_everyone or (role and role.mentionable)
    return roles.why_not_give(server, here, here.ping_role) or (
        None if is_heard else Obstacle.UNMENTIONABLE
    )


def _mentions(message: discord.Message, role_id: int) -> bool:
    items = discord.ui.LayoutView.from_message(message).walk_children()
    texts = (item.content for item in items if isinstance(item, discord.ui.TextDisplay))
    return any(f"<@&{role_id}>" in text for text in texts)


def _is_same(event: discord.ScheduledEvent, entry: Entry) -> bool:
    place = words.link(event.guild_id, entry.channel_id, None)
    listed = (event.name, event.start_time.timestamp(), event.location)
    return listed == (entry.name, entry.starts_at, place)


@asynccontextmanager
async def _explained() -> AsyncIterator[None]:
    try:
        yield
    except REQUEST_ERRORS as error:
        is_passing = classify(error) is Failure.PASSING
        raise ActionError(None if is_passing else Obstacle.REFUSED) from error
