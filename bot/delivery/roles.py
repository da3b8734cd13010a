"""Decides which roles the bot may hand out, and who may ask it to."""

import discord

from bot.league.rhythm import Obstacle
from puzzles import PuzzleError
from puzzles.language import _

ORDINARY = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, add_reactions=True,
    create_public_threads=True, create_private_threads=True, embed_links=True, attach_files=True,
    read_message_history=True, external_emojis=True, external_stickers=True, send_polls=True,
    send_voice_messages=True, use_application_commands=True, use_external_apps=True,
    use_embedded_activities=True, create_instant_invite=True, change_nickname=True, connect=True,
    speak=True, stream=True, use_voice_activation=True, request_to_speak=True, use_soundboard=True,
    use_external_sounds=True, set_voice_channel_status=True,
)  # fmt: skip
"""Any other permission counts as a power, so one that Discord adds later does too."""
ORDINARY_IF_ALL_HAVE_IT = discord.Permissions(
    mention_everyone=True, send_tts_messages=True, create_events=True, create_expressions=True
)


def why_not_give(server: discord.Guild, role_id: int) -> Obstacle | None:
    role = server.get_role(role_id)
    if role is None:
        return Obstacle.ROLE_GONE
    if role.managed or role.is_default():
        return Obstacle.ROLE_MANAGED
    return Obstacle.ROLE_HAS_POWERS if _has_powers(role) else why_not_move(role)


def why_not_move(role: discord.Role) -> Obstacle | None:
    me = role.guild.me
    if not me.guild_permissions.manage_roles:
        return Obstacle.MANAGE_ROLES
    return None if role < me.top_role else Obstacle.ROLE_TOO_HIGH


def require_giver(interaction: discord.Interaction, role_id: int) -> None:
    """Or Manage Server alone would be a way to take any role, through the bot."""
    member, server = interaction.user, interaction.guild
    assert server is not None
    assert isinstance(member, discord.Member)
    role = server.get_role(role_id)
    is_above = role is None or role < member.top_role
    if member.id != server.owner_id and not (member.guild_permissions.manage_roles and is_above):
        raise PuzzleError(
            _(
                "You can choose only a role that you could give yourself. That takes **Manage "
                "Roles**, and a role of your own above it."
            )
        )


def _has_powers(role: discord.Role) -> bool:
    """In the whole server, or in any one channel. The way into a hidden channel is one too."""
    shared = role.guild.default_role.permissions & ORDINARY_IF_ALL_HAVE_IT
    in_channels = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    granted = [role.permissions.value & ~shared.value, *(each.value for each in in_channels)]
    opens_one = any(
        channel.overwrites_for(role).view_channel
        and not channel.permissions_for(role.guild.default_role).view_channel
        for channel in role.guild.channels
    )
    return opens_one or any(value & ~ORDINARY.value for value in granted)
