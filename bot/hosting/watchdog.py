"""Notices when Discord stops answering or the process was asleep, and keeps the bot's time.

The time is the monotonic clock's, corrected by the Date of Discord's responses. So a jump in the
machine's clock moves no deadline, closes no season and deletes nothing.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from email.utils import parsedate_to_datetime
from types import SimpleNamespace

import aiohttp

from bot.delivery.failures import REQUEST_ERRORS
from bot.delivery.requests import is_a_ban
from bot.tables.scheduler import SLACK_SECONDS, Scheduler

log = logging.getLogger(__name__)

PROBE_SECONDS = 5
"""While a clock runs, the bot checks on Discord at least this often."""
QUICK_SECONDS = 2
"""A slower response's Date is too old to set the time by."""


class Watchdog:
    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        self._offset = self._machine_offset = time.time() - time.monotonic()
        self._ticked_at = self._answered_at = time.monotonic()
        self._is_failing = self._was_disturbed = False
        self._last_date = ""
        trace.on_request_start.append(self._started)
        trace.on_request_end.append(self._ended)

    def now(self) -> int:
        return int(time.monotonic() + self._offset)

    async def watch(self, scheduler: Scheduler, probe: Callable[[], Awaitable[object]]) -> None:
        """Runs until it is cancelled. `probe` makes a harmless request."""

        async def can_reach_discord(within: float = 1) -> bool:
            self._check_for_sleep()
            if self._was_disturbed or time.monotonic() - self._answered_at > within:
                await self._probe(probe)
            if self._is_failing or self._was_disturbed:
                self._was_disturbed = False
                scheduler.note_outage(retry_in=PROBE_SECONDS if self._is_failing else 0)
            return not self._is_failing

        scheduler.can_reach_discord = can_reach_discord
        ticking = asyncio.create_task(self._tick())
        try:
            while True:
                await asyncio.sleep(1)
                if scheduler.has_clocks or self._was_disturbed:
                    await can_reach_discord(within=PROBE_SECONDS)
        finally:
            ticking.cancel()

    async def _tick(self) -> None:
        while True:
            self._check_for_sleep()
            await asyncio.sleep(1)

    def _check_for_sleep(self) -> None:
        """A stopped process misses ticks. On a sleeping laptop, only the wall clock moves on."""
        now, machine_offset = time.monotonic(), time.time() - time.monotonic()
        if max(now - self._ticked_at, abs(machine_offset - self._machine_offset)) > SLACK_SECONDS:
            self._was_disturbed = True
        self._ticked_at, self._machine_offset = now, machine_offset

    async def _probe(self, probe: Callable[[], Awaitable[object]]) -> None:
        started_at = time.monotonic()
        try:
            await probe()
        except REQUEST_ERRORS as error:
            # If anything else got through meanwhile, Discord is up.
            if self._answered_at < started_at and not self._is_failing:
                log.warning("Discord is not answering, so game clocks are stopped: %r", error)
                self._is_failing = True
        else:
            # discord.py retries by itself, so an outage may show only as a slow answer.
            self._was_disturbed |= time.monotonic() - started_at > SLACK_SECONDS

    async def _started(self, _: object, request: SimpleNamespace, __: object) -> None:
        request.started_at = time.monotonic()

    async def _ended(
        self, _: object, request: SimpleNamespace, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        if ended.response.status >= 500 or is_a_ban(ended.response):
            return
        self._answered_at = now = time.monotonic()
        self._was_disturbed |= self._is_failing
        self._is_failing = False
        date = ended.response.headers.get("Date")
        if date and date != self._last_date and now - request.started_at < QUICK_SECONDS:
            self._last_date = date
            offset = parsedate_to_datetime(date).timestamp() - now
            if abs(offset - self._offset) > SLACK_SECONDS:
                log.warning("Setting the time by Discord's, %+.0f seconds", offset - self._offset)
                self._offset, self._was_disturbed = offset, True
