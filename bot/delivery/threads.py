"""Tells whether the bot has been left out of a private thread, which no permission shows."""

from contextlib import suppress

import discord

from bot.delivery.failures import REQUEST_ERRORS
from puzzles.language import N_

HOW_TO_ADD = N_(
    "I'm not in this private thread, so I can't update a board here. Mention me to add me."
)


async def is_shut_out(interaction: discord.Interaction) -> bool:
    thread, client = interaction.channel, interaction.client
    is_private = isinstance(thread, discord.Thread) and thread.is_private()
    # Discord tells the bot of each private thread that it is in, unless that was archived.
    if thread and is_private and client.get_channel(thread.id) is None:
        with suppress(*REQUEST_ERRORS):
            try:
                await client.fetch_channel(thread.id)
            except discord.Forbidden:
                return True
    return False
