"""Decides which roles the bot may hand out."""

import discord

from bot.league.rhythm import Obstacle
from bot.league.server import Server


def why_not_give(server: discord.Guild, here: Server, role_id: int) -> Obstacle | None:
    """A role may grant nothing beyond what everyone has."""
    role = server.get_role(role_id)
    if role is None:
        return Obstacle.ROLE_GONE
    if role.permissions.value & ~server.default_role.permissions.value or any(
        channel.overwrites_for(role).pair()[0].value for channel in server.channels
    ):
        return Obstacle.ROLE_HAS_POWERS
    # Discord does not tell the bot who may enter a channel that it cannot view.
    sees_all = all(channel.permissions_for(server.me).view_channel for channel in server.channels)
    if not sees_all and role_id not in here.own_roles.values():
        return Obstacle.ROLE_UNCHECKED
    return why_not_move(role)


def why_not_move(role: discord.Role) -> Obstacle | None:
    me = role.guild.me
    if not me.guild_permissions.manage_roles:
        return Obstacle.MANAGE_ROLES
    return None if role < me.top_role else Obstacle.ROLE_TOO_HIGH
