"""Chooses the language of a message: a server's for what all see, and else its reader's."""

import discord

from puzzles import language
from puzzles.language import Language


def of_reply(interaction: discord.Interaction, *, public: bool) -> Language:
    return language.nearest(str((public and interaction.guild_locale) or interaction.locale))


def of_server(client: discord.Client, server_id: int) -> Language:
    server = client.get_guild(server_id)
    return language.nearest(str(server.preferred_locale) if server else "")
