"""Limits on each request to Discord, which discord.py itself does not offer.

They work inside aiohttp. Cancelling a call to discord.py instead could land in its wait for a
global rate limit, after which it never sends another request.
"""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

import aiohttp
import discord

from bot.delivery.failures import Failure, classify

MOST_SECONDS = 8


def add_limits(trace: aiohttp.TraceConfig) -> None:
    trace.on_request_start.append(_start_timeout)
    trace.on_request_end.append(_end_timeout)
    trace.on_request_end.append(_raise_if_retrying_is_useless)
    trace.on_request_exception.append(_raise_if_timed_out)


async def _start_timeout(_: object, request: SimpleNamespace, __: object) -> None:
    request.timeout = await asyncio.timeout(MOST_SECONDS).__aenter__()


async def _end_timeout(_: object, request: SimpleNamespace, __: object) -> None:
    await vars(request).pop("timeout").__aexit__(None, None, None)


async def _raise_if_timed_out(
    _: object, request: SimpleNamespace, failed: aiohttp.TraceRequestExceptionParams
) -> None:
    if timeout := vars(request).pop("timeout", None):
        await timeout.__aexit__(type(failed.exception), failed.exception, None)


async def _raise_if_retrying_is_useless(
    _: object, __: object, ended: aiohttp.TraceRequestEndParams
) -> None:
    """discord.py tries every 429 five times, but one of them means "never for this message"."""
    if ended.response.status == 429:
        with suppress(aiohttp.ContentTypeError, ValueError):
            error = discord.HTTPException(ended.response, await ended.response.json())
            if classify(error) is Failure.EDITED_TOO_OFTEN:
                raise error
