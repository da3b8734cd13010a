"""Does the least that a discord.py bot can: it replies "ok" to everything, on the loopback fake.

python bare_bot.py PORT
"""

import os
import sys
from collections.abc import Awaitable, Callable
from typing import Any

import discord
import uvloop

from tests.process.launch import point_at


async def serve(answer: Callable[[discord.Interaction], Awaitable[object]], **options: Any) -> None:
    point_at(sys.argv[1])
    intents = discord.Intents(guilds=True)
    client = discord.AutoShardedClient(intents=intents, max_messages=None, **options)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        await answer(interaction)

    async with client:
        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    uvloop.run(serve(lambda interaction: interaction.response.send_message("ok", ephemeral=True)))
