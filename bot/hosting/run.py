"""Runs the bot against Discord until it is told to stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack

from bot.app import Oddhat
from bot.delivery import requests, uploads
from bot.delivery.drawing import Drawing
from bot.hosting import backup, databases, logins, monitoring, portal
from bot.hosting.config_schema import Settings
from bot.hosting.connection_errors import REJECTED, explaining_failures, plain_when_unreachable
from bot.hosting.warming import draw_a_grade
from bot.hosting.watchdog import Watchdog
from bot.runtime import child
from bot.runtime.errors import HostError
from bot.runtime.job_process import JobProcess
from bot.runtime.workers import Workers, warm_up

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop


def stop_signal() -> asyncio.Event:
    """SIGTERM and Ctrl-C set the event that this returns."""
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
    child.share("bot.hosting.preloaded")
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_run(settings))


async def _run(settings: Settings) -> None:
    token, stop = checked_token(settings), stop_signal()
    logging.getLogger("discord.shard").addFilter(plain_when_unreachable)
    async with AsyncExitStack() as stack:
        database = databases.database_of(settings)
        workers = stack.enter_context(Workers(draw_a_grade))
        trace = monitoring.counting_errors()
        watchdog = Watchdog(trace)
        requests.add_limits(trace)
        drawing, thinking = [await stack.enter_async_context(JobProcess(warm_up)) for _ in range(2)]
        bot = Oddhat(
            database,
            workers,
            settings.own_shards,
            draw=Drawing(drawing.run, workers).draw,
            think=thinking.run,
            clock=watchdog.now,
            host=settings.host_details,
            http_trace=trace,
            connector=uploads.Connector(),
        )
        stack.callback(asyncio.create_task(watchdog.watch(bot.scheduler, bot.probe)).cancel)
        stack.callback(asyncio.create_task(backup.keep_deleting_old(database)).cancel)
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
        jobs = [explaining_failures(_connect(bot, token)), bot.database.keep_claim()]
        tasks = [asyncio.create_task(job) for job in jobs]
        for task in tasks:
            task.add_done_callback(lambda _: stop.set())
        await stop.wait()
        try:
            for task in filter(asyncio.Task.done, tasks):
                task.result()
        finally:
            # In the middle of a reconnection, discord.py swallows a cancellation and carries on.
            for task in tasks:
                while task.cancel():
                    await asyncio.wait([task], timeout=0.1)
            await bot.close_services()


async def _connect(bot: Oddhat, token: str) -> None:
    await bot.login(token)
    assert bot.application is not None
    portal.check_at_start(bot.application)
    await logins.wait_for_turn(bot)
    await bot.connect()
