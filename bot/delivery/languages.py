"""Chooses the language of a message: a server's for what all see, and else its reader's."""

from weakref import WeakKeyDictionary

import discord

from puzzles import language
from puzzles.language import Language

_chosen = WeakKeyDictionary[discord.Client, dict[int, str | None]]()
"""Each server's setting is copied here, so choosing a language never waits for the database."""


def remember(client: discord.Client, server_id: int, code: str | None) -> None:
    """With no code, the server follows its language in Discord."""
    _chosen.setdefault(client, {})[server_id] = code


def of_reply(interaction: discord.Interaction, *, public: bool) -> Language:
    ours = _setting(interaction.client, interaction.guild_id) or interaction.guild_locale
    return language.nearest(str((public and ours) or interaction.locale))


def of_server(client: discord.Client, server_id: int) -> Language:
    server = client.get_guild(server_id)
    in_discord = str(server.preferred_locale) if server else ""
    return language.nearest(_setting(client, server_id) or in_discord)


def _setting(client: discord.Client, server_id: int | None) -> str | None:
    return _chosen.get(client, {}).get(server_id) if server_id else None
