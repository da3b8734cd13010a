"""Serves /healthz and /metrics over HTTP."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import aiohttp
import prometheus_client
from aiohttp import web

from bot.app import Oddhat
from bot.runtime import metrics
from bot.runtime.errors import HostError, StoreError
from bot.store import activities

PATIENCE_SECONDS = 3


def counting_errors() -> aiohttp.TraceConfig:
    """Sees every request to Discord, those that discord.py retries by itself included."""

    async def ended(_: object, __: object, request: aiohttp.TraceRequestEndParams) -> None:
        if request.response.status >= 400:
            metrics.DISCORD_ERRORS.labels(request.response.status).inc()

    async def failed(*_: object) -> None:
        metrics.DISCORD_ERRORS.labels("network").inc()

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(ended)
    trace.on_request_exception.append(failed)
    return trace


@asynccontextmanager
async def serving(bot: Oddhat, host: str, port: int) -> AsyncIterator[None]:
    async def open_games() -> int | None:
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await activities.count_ours(bot.database.reader) if bot.is_set_up else None
        return None

    async def health(_: web.Request) -> web.Response:
        if await open_games() is None:
            return web.Response(status=503, text="no database\n")
        if not bot.is_fully_connected:
            return web.Response(status=503, text="not connected to Discord\n")
        return web.Response(text="ok\n")

    async def measurements(_: web.Request) -> web.Response:
        if (count := await open_games()) is not None:
            metrics.OPEN_GAMES.set(count)
        headers = {"Content-Type": prometheus_client.CONTENT_TYPE_LATEST}
        return web.Response(
            body=prometheus_client.generate_latest(metrics.REGISTRY), headers=headers
        )

    app = web.Application()
    app.add_routes([web.get("/healthz", health), web.get("/metrics", measurements)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, ValueError) as error:
            why = error.strerror if isinstance(error, OSError) else "that is not a host's name"
            raise HostError(
                f"Oddhat can't listen on {host}:{port}: {why}.\n"
                "Change metrics_port or metrics_host."
            ) from None
        yield
    finally:
        await runner.cleanup()
