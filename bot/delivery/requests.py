"""Sets limits on each request to Discord, which discord.py itself does not offer.

They work inside aiohttp. Cancelling a call to discord.py instead could land in its wait for a
global rate limit, after which it never sends another request.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord

from bot.delivery.failures import Failure, classify

MOST_SECONDS = 8
LONGEST_WAIT_SECONDS = 3
"""A token's ordinary limit is renewed sooner than this."""

_impatient: set[object] = set()


class LongWaitError(discord.HTTPException):
    def __init__(self, response: aiohttp.ClientResponse, body: dict[str, Any]) -> None:
        super().__init__(response, body)
        self.seconds: float = body["retry_after"]


@contextmanager
def impatient() -> Iterator[None]:
    """Raises in place of discord.py's retry, for a caller that has a better way to try again.

    That sleeps through a 429 however long it is, and repeats a post that may have taken effect.
    """
    _impatient.add(task := asyncio.current_task())
    try:
        yield
    finally:
        _impatient.discard(task)


def is_a_ban(response: aiohttp.ClientResponse) -> bool:
    """Cloudflare, which bans an address in front of Discord, sends no `Via`."""
    return response.status == 429 and "Via" not in response.headers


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
    response = ended.response
    # A first response cannot be doubled, and nothing can take its place.
    is_impatient = asyncio.current_task() in _impatient and ended.url.name != "callback"
    if response.status == 429 and not is_a_ban(response):
        with suppress(aiohttp.ContentTypeError, ValueError):
            error = discord.HTTPException(response, body := await response.json())
            if classify(error) is Failure.EDITED_TOO_OFTEN:
                raise error
            if is_impatient and body.get("retry_after", 0) > LONGEST_WAIT_SECONDS:
                raise LongWaitError(response, body)
    elif response.status >= 500 and is_impatient and ended.method == "POST":
        raise discord.DiscordServerError(response, await response.text())
