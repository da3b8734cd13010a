"""The permissions that Oddhat asks for, and what it can do without them."""

import discord

from puzzles import PuzzleError

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def can_attach_in_reply(interaction: discord.Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files


def can_attach_in(client: discord.Client, channel_id: int) -> bool:
    channel = client.get_channel(channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
        return True
    return channel.permissions_for(channel.guild.me).attach_files


def missing_for_a_board(interaction: discord.Interaction) -> str:
    """A reply needs no permission, but a ping and a board's update after a timeout do."""
    if interaction.guild_id is None:
        return ""
    granted = interaction.app_permissions
    needed = {"View Channel": granted.view_channel}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = granted.send_messages_in_threads
    else:
        needed["Send Messages"] = granted.send_messages
    return " and ".join(f"**{name}**" for name, has in needed.items() if not has)


def require_room_for_a_board(interaction: discord.Interaction) -> None:
    if missing := missing_for_a_board(interaction):
        raise PuzzleError(
            f"I can't run a game here without {missing}. Ask a moderator, or try another channel."
        )
