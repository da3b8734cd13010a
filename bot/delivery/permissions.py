"""Checks the permissions that the bot needs, and those that moderators need."""

import discord

from puzzles import PuzzleError
from puzzles.language import _, listed

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
INVITED_WITH = NEEDED | discord.Permissions(create_private_threads=True, read_message_history=True)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED_WITH)


def user_install_link(application_id: int) -> str:
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def link_to_add(interaction: discord.Interaction, permission: str) -> str:
    """Following the link sets the bot's permissions anew, so it repeats those that the bot has."""
    server = interaction.guild
    assert server is not None
    has = server.self_role.permissions if server.self_role else INVITED_WITH
    return discord.utils.oauth_url(
        interaction.application_id,
        permissions=has | discord.Permissions(**{permission: True}),
        guild=server,
        disable_guild_select=True,
    )


def lacks_the_bot(interaction: discord.Interaction) -> bool:
    """With a user install, or a server's install of the commands alone, only a token gets there."""
    if interaction.guild_id is None:
        return interaction.context.private_channel
    return interaction.client.get_guild(interaction.guild_id) is None


def must_reply_in_private(interaction: discord.Interaction) -> bool:
    """Discord lets a user install speak in a server only as far as its user may."""
    if interaction.guild_id is None or not lacks_the_bot(interaction):
        return False
    return not (interaction.is_guild_integration() or _may(interaction).use_external_apps)


def can_attach_in_reply(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def require_files(interaction: discord.Interaction) -> None:
    if not can_attach_in_reply(interaction):
        raise PuzzleError(_("I need **Attach Files** here to send that file."))


def can_attach_in(client: discord.Client, server_id: int, channel_id: int) -> bool:
    server = client.get_guild(server_id)
    if server is None or server.me is None:
        return True
    # An archived thread is not in the cache, so the server's own permissions stand in for it.
    channel = server.get_channel_or_thread(channel_id)
    return (
        channel.permissions_for(server.me) if channel else server.me.guild_permissions
    ).attach_files


def missing_for_a_board(interaction: discord.Interaction) -> str:
    """A reply needs no permission, but a ping and a board's update after a timeout do."""
    if interaction.guild_id is None or lacks_the_bot(interaction):
        return ""
    in_thread = isinstance(interaction.channel, discord.Thread)
    return _missing(interaction.app_permissions, in_thread=in_thread)


def require_room_for_a_board(interaction: discord.Interaction) -> None:
    if missing := missing_for_a_board(interaction):
        raise PuzzleError(
            _(
                "I can't run a game here without {missing}. Ask a moderator, or try "
                "another channel.",
                missing=missing,
            )
        )


def require_room_to_announce(client: discord.Client, channel_id: int) -> None:
    channel = client.get_channel(channel_id)
    if isinstance(channel, discord.abc.GuildChannel) and (
        missing := _missing(channel.permissions_for(channel.guild.me), in_thread=False)
    ):
        raise PuzzleError(
            _(
                "I can't post in <#{channel_id}> without {missing}. Nothing has changed.",
                channel_id=channel_id,
                missing=missing,
            )
        )


def manages(interaction: discord.Interaction) -> bool:
    return _may(interaction).manage_guild


def require_manager(interaction: discord.Interaction) -> None:
    if not manages(interaction):
        raise PuzzleError(_("Only someone with **Manage Server** can see or change the settings."))


def moderates(interaction: discord.Interaction, channel_id: int) -> bool:
    """Manage Messages is given channel by channel, and a press shows it only for its own."""
    may = _may(interaction)
    return may.manage_guild or (may.manage_messages and channel_id == interaction.channel_id)


def runs_events(interaction: discord.Interaction) -> bool:
    return _may(interaction).manage_events


def require_host(interaction: discord.Interaction, host_id: int) -> None:
    if interaction.user.id != host_id and not runs_events(interaction):
        raise PuzzleError(_("Only the host, or someone with **Manage Events**, can do that."))


def _may(interaction: discord.Interaction) -> discord.Permissions:
    if interaction.guild_id is None:
        return discord.Permissions.none()
    granted = interaction.permissions
    return discord.Permissions.all() if granted.administrator else granted


def _missing(granted: discord.Permissions, *, in_thread: bool) -> str:
    needed = {_("View Channel"): granted.view_channel}
    if in_thread:
        needed[_("Send Messages in Threads")] = granted.send_messages_in_threads
    else:
        needed[_("Send Messages")] = granted.send_messages
    return listed([f"**{name}**" for name, has in needed.items() if not has])
