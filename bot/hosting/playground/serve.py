"""Sets up a small server with its players, and keeps its clock running."""

import asyncio
import tempfile
import threading
import time
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import count
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview

from bot.app import Oddhat
from bot.hosting.playground import internals
from bot.hosting.run import stop_signal
from bot.runtime.errors import HostError
from bot.runtime.shards import Shards
from bot.runtime.workers import Workers
from bot.store.sqlite import Sqlite, require_recent_version

PLAYERS = ("Alice", "Bob", "Carol", "Dave")
TICK_SECONDS = 0.5
COUNTDOWN_TICKS = 40
"""A page is redrawn this often just to move its countdowns."""
WELCOME = (
    "Welcome to the playground! Type **/help** below to start a game, "
    "and use **Viewing as** above to play as someone else. Alice is a moderator."
)


async def serve(
    port: int, players: int, *, open_browser: bool, announce: Callable[[str], None]
) -> None:
    stop = stop_signal()
    async with playground(port, players) as preview:
        announce(f"The playground is at {preview.url}\nPress Ctrl-C to stop.")
        if open_browser:
            # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[preview.url], daemon=True).start()
        closed = asyncio.create_task(preview.wait_closed())
        closed.add_done_callback(lambda _: stop.set())
        await stop.wait()


@asynccontextmanager
async def playground(port: int = 0, players: int = len(PLAYERS)) -> AsyncIterator[Preview]:
    require_recent_version()
    # The simulated server lives in memory, so its games could not be resumed from a kept database.
    with tempfile.TemporaryDirectory(prefix="oddhat-playground-") as folder, Workers() as workers:
        bot = Oddhat(Sqlite(Path(folder) / "playground.db"), workers, Shards(count=1))
        env = internals.environment(bot)
        env.backend.bot_user.name = "Oddhat"
        env.backend.advance_clock(_lag(env))
        try:
            await env.start()
            async with _preview(env, bot, port, players) as preview:
                yield preview
        finally:
            await env.shutdown()
            await bot.close_services()


@asynccontextmanager
async def _preview(env: simcord.Env, bot: Oddhat, port: int, size: int) -> AsyncIterator[Preview]:
    server = env.create_guild("Puzzle Club")
    channel = server.create_text_channel("games")
    rights = discord.Permissions(manage_guild=True, manage_events=True)
    moderators = server.create_role("Moderators", permissions=rights)
    names = [*PLAYERS[:size], *(f"Player {n}" for n in range(len(PLAYERS) + 1, size + 1))]
    players = [
        server.add_member(env.create_user(name), roles=[moderators] if name == PLAYERS[0] else [])
        for name in names
    ]
    await env.settle()
    await bot.get_partial_messageable(channel.id).send(WELCOME)
    preview = env.preview(channel, viewers=players, layout="channel", port=port)
    turn = asyncio.Lock()
    internals.take_turns(preview, turn)
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise HostError(f"The playground can't start: {error}. Try another --port.") from None
        clock = asyncio.create_task(_keep_time(env, preview, turn))
        try:
            yield preview
        finally:
            async with turn:
                clock.cancel()


async def _keep_time(env: simcord.Env, preview: Preview, turn: asyncio.Lock) -> None:
    """simcord's clock moves only when told to, and its pages change only when refreshed."""
    for tick in count(1):
        await asyncio.sleep(TICK_SECONDS)
        async with turn:
            with suppress(simcord.SetupError, TimeoutError):
                events = len(env.backend.transcript)
                await env.advance_time(_lag(env))
                if len(env.backend.transcript) > events or tick % COUNTDOWN_TICKS == 0:
                    await preview.refresh()


def _lag(env: simcord.Env) -> float:
    return max(0.0, time.time() - env.now().timestamp())
