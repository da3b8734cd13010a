"""The fake Discord's threads and forms, as discord.py itself reads them."""

import asyncio
from contextlib import asynccontextmanager

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket

from bot.delivery import layout
from bot.screens.parts import Button, Form, notice
from tests.process.fake_channels import CHANNEL, SERVER
from tests.process.fake_discord import TOKEN, until
from tests.process.fake_gateway import user


class FormBot(discord.Client):
    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            await interaction.response.send_modal(layout.to_modal(Form("f", "Plan", "Plan", 9, "")))
        else:
            typed = interaction.data["components"][0]["component"]["value"]
            await interaction.response.send_message(f"{typed} in {interaction.channel.type}")


@asynccontextmanager
async def server_of_a_new_client():
    intents = discord.Intents(guilds=True)
    async with FormBot(intents=intents, shard_id=0, shard_count=1, guild_ready_timeout=0) as client:
        running = asyncio.create_task(client.start(TOKEN))
        await until(lambda: (server := client.get_guild(SERVER)) and not server.unavailable)
        yield client.get_guild(SERVER)
    await running


async def test_a_private_thread_from_its_creation_to_its_archiving(fake, monkeypatch):
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{fake.port}/api")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(fake.gateway.url))
    async with server_of_a_new_client() as server:
        channel = server.get_channel(CHANNEL)
        assert channel.permissions_for(server.me).create_private_threads
        fake.threads_hang = True
        creating = asyncio.create_task(channel.create_thread(name="Owls"))
        await until(lambda: fake.hanging and server.threads)
        assert creating.cancel()

    fake.threads_hang = False
    async with server_of_a_new_client() as server:
        [owls] = server.threads
        foxes = await (await server.fetch_channel(CHANNEL)).create_thread(name="Foxes")
        await owls.add_user(discord.Object(7))
        assert (owls.name, owls.is_private(), fake.threads[owls.id].members) == ("Owls", True, {7})

        sent = await layout.send(owls.send, notice("Plan", Button("Type", "t")), pictures=False)
        answer = await fake.type(user(7, "Gus"), fake.channels[owls.id][sent.id], "Type", "black")
        assert (answer.text, answer.place.channel) == ("black in private_thread", owls.id)

        await owls.edit(archived=True)
        await until(lambda: server.get_thread(owls.id) is None)
        assert await server.active_threads() == [foxes]
        with pytest.raises(discord.HTTPException, match="50083"):
            await sent.edit(content="Too late")
    assert fake.requests[SERVER] == {"channels": 7, "guilds": 1, "interactions": 2}
