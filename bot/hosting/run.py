"""Runs the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Awaitable
from contextlib import AsyncExitStack

import aiohttp
import discord

from bot.app import Oddhat, screens_of
from bot.delivery import requests
from bot.delivery.drawing import Drawing
from bot.hosting import databases, monitoring
from bot.hosting.config_schema import Settings
from bot.hosting.watchdog import Watchdog
from bot.runtime.errors import HostError, StoreError
from bot.runtime.job_process import JobProcess
from bot.runtime.workers import Workers

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

REJECTED = (
    "Discord rejected the bot token. Open https://discord.com/developers/applications, choose\n"
    "your application, then Bot, then Reset Token, and set DISCORD_TOKEN to the new one."
)


def stop_signal() -> asyncio.Event:
    """An event that SIGTERM and Ctrl-C set."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Not loop.add_signal_handler, which Windows lacks.
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    return stop


def checked_token(settings: Settings) -> str:
    token = settings.require_token()
    if not (token.isascii() and token.isprintable()):
        raise HostError(REJECTED)
    return token


def run(settings: Settings) -> None:
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_run(settings))


async def _run(settings: Settings) -> None:
    token, stop = checked_token(settings), stop_signal()
    logging.getLogger("discord.shard").addFilter(_plain_when_unreachable)
    async with AsyncExitStack() as stack:
        database, workers = databases.database_of(settings), stack.enter_context(Workers())
        trace = monitoring.counting_errors()
        watchdog = Watchdog(trace)
        requests.add_limits(trace)
        drawing, thinking = [
            await stack.enter_async_context(JobProcess(screens_of)) for _ in range(2)
        ]
        bot = Oddhat(
            database,
            workers,
            settings.own_shards,
            draw=Drawing(drawing.run).draw,
            think=thinking.run,
            clock=watchdog.now,
            http_trace=trace,
        )
        stack.callback(asyncio.create_task(watchdog.watch(bot.scheduler, bot.probe)).cancel)
        if settings.metrics_port:
            address = (settings.metrics_host, settings.metrics_port)
            await stack.enter_async_context(monitoring.serving(bot, *address))
        _tune_garbage_collector()
        await _until(stop, bot, token)


def _tune_garbage_collector() -> None:
    """What has been loaded so far is never freed, and most of the rest dies without its help."""
    gc.freeze()
    gc.set_threshold(20_000, 5, 5)


async def _until(stop: asyncio.Event, bot: Oddhat, token: str) -> None:
    async with bot:
        connection = asyncio.create_task(explaining_failures(bot.start(token)))
        connection.add_done_callback(lambda _: stop.set())
        await stop.wait()
        try:
            if connection.done():
                connection.result()
        finally:
            # In the middle of a reconnection, discord.py swallows a cancellation and carries on.
            while connection.cancel():
                await asyncio.wait([connection], timeout=0.1)
            await bot.close_services()


def _plain_when_unreachable(record: logging.LogRecord) -> bool:
    """discord.py keeps trying an unreachable gateway by itself, with a traceback each time."""
    if record.exc_info and isinstance(record.exc_info[1], aiohttp.ClientError | OSError):
        record.msg = "Can't reach Discord's gateway. Game clocks are stopped; still trying."
        record.args = record.exc_info = None
    return True


async def explaining_failures(connection: Awaitable[None]) -> None:
    try:
        await connection
    except StoreError as error:
        raise HostError(f"The database failed: {error}") from None
    except discord.LoginFailure:
        raise HostError(REJECTED) from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise HostError(
            "Oddhat can't reach Discord. Check this machine's network and firewall, then start it\n"
            "again. To play without a network: oddhat playground"
        ) from None
    except discord.ConnectionClosed as closed:
        if closed.code == 4004:
            raise HostError(REJECTED) from None
        raise HostError(f"Discord closed the connection with code {closed.code}.") from None
    except discord.HTTPException as error:
        raise HostError(
            f"Discord answered with status {error.status} while Oddhat was starting.\n"
            "See https://discordstatus.com, and try again in a few minutes."
        ) from None
