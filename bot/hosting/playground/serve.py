"""Runs the real bot in a small simulated server."""

import asyncio
import tempfile
import threading
import time
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, TypeVar

import discord
import simcord

from bot.app import Oddhat
from bot.hosting.playground import site
from bot.hosting.playground.club import PATIENCE_SECONDS, Club
from bot.hosting.run import stop_signal
from bot.runtime.shards import Shards
from bot.runtime.workers import Workers
from bot.store.sqlite import Sqlite, require_recent_version

T = TypeVar("T")

PLAYERS = ("Alice", "Bob", "Carol", "Dave")
SECONDS_TO_START = 60


class _Oddhat(Oddhat):
    """simcord gives everyone American English, so each player's own language is put in here."""

    locales: dict[int, discord.Locale]

    def dispatch(self, event: str, /, *details: Any, **more: Any) -> None:
        if event == "interaction":
            details[0].locale = self.locales.get(details[0].user.id, details[0].locale)
        super().dispatch(event, *details, **more)


class _Workers(Workers):
    """simcord's clock waits for the bot, and must not wait while a week's challenge is solved."""

    def __init__(self, env: simcord.Env) -> None:
        super().__init__()
        self._env = env

    async def solve(self, job: Callable[[], T]) -> T:
        solved: T = await self._env.external_wait(super().solve(job), reason="the solver")
        return solved


async def serve(
    port: int, players: int, *, open_browser: bool, announce: Callable[[str], None]
) -> None:
    stop = stop_signal()
    async with playground(port, players) as url:
        announce(f"The playground is at {url}\nPress Ctrl-C to stop.")
        if open_browser:
            # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await stop.wait()


@asynccontextmanager
async def playground(port: int = 0, players: int = len(PLAYERS)) -> AsyncIterator[str]:
    """Yields the page's address."""
    require_recent_version()
    # An idle client stands in while the clock is set, so that the bot has only just joined.
    idle = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=1)
    env = simcord.Env(idle, settle_timeout=PATIENCE_SECONDS)
    with (
        tempfile.TemporaryDirectory(prefix="oddhat-playground-") as folder,
        _Workers(env) as workers,
    ):
        bot = _Oddhat(Sqlite(Path(folder) / "playground.db"), workers, Shards(count=1))
        try:
            await env.start()
            club = await _club(env, players)
            bot.locales = club.locales
            await _start(env, bot)
            async with site.serving(club, port) as url:
                clock = asyncio.create_task(club.keep_time())
                try:
                    yield url
                finally:
                    clock.cancel()
                    await asyncio.wait([clock])
        finally:
            await env.shutdown()
            await bot.close_services()


async def _start(env: simcord.Env, bot: Oddhat) -> None:
    env.settle_timeout = SECONDS_TO_START
    await env.restart_bot(bot)
    env.settle_timeout = PATIENCE_SECONDS


async def _club(env: simcord.Env, size: int) -> Club:
    await env.advance_time(time.time() - env.now().timestamp())
    server = env.create_guild("Puzzle Club")
    rights = discord.Permissions(manage_guild=True, manage_events=True)
    moderators = server.create_role("Moderators", permissions=rights)
    names = [*PLAYERS[:size], *(f"Player {n}" for n in range(len(PLAYERS) + 1, size + 1))]
    players = [
        server.add_member(env.create_user(name), roles=[moderators] if name == PLAYERS[0] else [])
        for name in names
    ]
    return Club(env, server.create_text_channel("games"), players)
