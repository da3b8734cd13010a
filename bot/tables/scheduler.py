"""One timer that sleeps until the earliest stored deadline."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from bot.runtime.background import Background
from bot.runtime.errors import StoreError
from bot.store import deadlines, presses
from bot.store.database import NO_SERVER, Database, Transaction
from bot.store.deadlines import Deadline

log = logging.getLogger(__name__)

Clock = Callable[[], int]
"""Whole seconds since 1970."""


HEARTBEAT_SECONDS = 300
"""How often to note that the bot is up. After a crash, a clock gets at most this much extra."""

IDLE_HEARTBEAT_SECONDS = 24 * 60 * 60
"""The same, while no clock is running."""

RETRY_SECONDS = 30
REDELIVERY_SECONDS = 60 * 60
"""Far longer than Discord could take to deliver an interaction again."""


class _MovedError(Exception):
    pass


@dataclass(frozen=True)
class Due:
    """A deadline that has come."""

    _database: Database
    _deadline: Deadline

    @property
    def subject_id(self) -> int:
        return self._deadline.subject_id

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Removes the deadline, so that it acts once. If it has moved, the handler ends here."""
        async with self._database.write(self._deadline.server_id) as tx:
            if not await deadlines.take(tx, self._deadline):
                raise _MovedError
            yield tx


Handler = Callable[[Due], Awaitable[None]]
"""Does any slow work first, and then acts inside the deadline's transaction."""


class Scheduler:
    def __init__(self, database: Database, clock: Clock, background: Background) -> None:
        self._database = database
        self._clock = clock
        self._background = background
        self.handlers: dict[str, Handler] = {}
        self.on_resume: Callable[[], object] = lambda: None
        """Called once the clocks have had their downtime back, which marks their boards."""
        self._running = self._were_stopped = False
        self._timer: asyncio.Handle | None = None
        self._wakes_at = 0
        self._heartbeat_at = 0

    async def resume(self) -> None:
        """Start the clocks, and move each deadline later by as long as they were stopped."""
        if self._running:
            return
        self._running = self._were_stopped = True
        await self._wake()

    async def pause(self) -> None:
        """Stop the clocks, because nobody's press can reach the bot."""
        if self._running:
            self._running = False
            if not self._were_stopped:
                with suppress(StoreError):
                    await self._heartbeat()

    def note_outage(self) -> None:
        """A move could not be saved, so the clocks get their time back before any runs out."""
        self._were_stopped = True
        self._wake_by(self._clock() + RETRY_SECONDS, IDLE_HEARTBEAT_SECONDS)

    async def set(self, tx: Transaction, deadline: Deadline) -> None:
        await deadlines.put(tx, deadline, self._clock())
        tx.after_commit.append(lambda: self._wake_by(deadline.due_at))

    async def set_date(self, tx: Transaction, deadline: Deadline) -> None:
        """A deadline at a fixed time, such as midnight. Downtime does not move it."""
        await deadlines.put_date(tx, deadline)
        tx.after_commit.append(lambda: self._wake_by(deadline.due_at))

    def _wake_by(self, due_at: float, heartbeat: int = HEARTBEAT_SECONDS) -> None:
        wakes_at = int(min(due_at, self._heartbeat_at + heartbeat))
        if self._timer is not None:
            if self._wakes_at <= wakes_at:
                return
            self._timer.cancel()
        self._wakes_at = wakes_at
        self._timer = self._background.later(wakes_at - self._clock(), self._wake)

    async def _wake(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        try:
            while self._running:
                if self._were_stopped:
                    await self._give_back_downtime()
                if self._clock() >= self._heartbeat_at + HEARTBEAT_SECONDS:
                    await self._heartbeat()
                deadline = await deadlines.next_due(self._database.reader, self._clock())
                if self._were_stopped or not self._running:
                    # The clocks stopped during those waits.
                    continue
                if deadline is None or deadline.due_at > self._clock():
                    is_busy = await deadlines.any_clock(self._database.reader)
                    heartbeat = HEARTBEAT_SECONDS if is_busy else IDLE_HEARTBEAT_SECONDS
                    self._wake_by(deadline.due_at if deadline else math.inf, heartbeat)
                    break
                await self._fire(deadline)
        except StoreError as error:
            # Nobody can move either, so nobody's time may run out.
            log.error("Clocks are stopped until the database is back: %s", error)
            self.note_outage()
        except Exception:
            log.exception("Could not check the deadlines; trying again shortly")
            self._wake_by(self._clock() + RETRY_SECONDS, IDLE_HEARTBEAT_SECONDS)

    async def _fire(self, deadline: Deadline) -> None:
        try:
            with suppress(_MovedError):
                await self.handlers[deadline.kind](Due(self._database, deadline))
        except StoreError:
            raise
        except Exception:
            # Left as the earliest, one broken deadline would hold up all the others.
            log.exception("%s failed; trying it again shortly", deadline)
            async with self._database.write(deadline.server_id) as tx:
                if await deadlines.take(tx, deadline):
                    await self.set(tx, deadline._replace(due_at=self._clock() + RETRY_SECONDS))

    async def _give_back_downtime(self) -> None:
        self._heartbeat_at = self._clock()
        async with self._database.write(NO_SERVER) as tx:
            await deadlines.give_back_downtime(tx, self._heartbeat_at)
        self._were_stopped = False
        self.on_resume()

    async def _heartbeat(self) -> None:
        self._heartbeat_at = self._clock()
        async with self._database.write(NO_SERVER) as tx:
            await deadlines.note_running(tx, self._heartbeat_at)
            await presses.forget_before(tx, self._heartbeat_at - REDELIVERY_SECONDS)
