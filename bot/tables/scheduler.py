"""Fires stored deadlines, under one rule: nobody loses time for what was not their doing.

- All clocks stop while Discord or the database is out of reach, or the process is down or asleep.
  Each then has the time that it had when it was last known to be running.
- One clock stops while its board or panel has yet to reach the player (clock_holds.py).
- A deadline waits for the presses that arrived before it.

A date, such as midnight, is not a clock. It fires as soon as the bot can.
"""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from bot.runtime.background import Background
from bot.runtime.errors import StoreError
from bot.store import activities, deadlines, presses
from bot.store.database import NO_SERVER, Database, Transaction
from bot.store.deadlines import Deadline
from bot.tables.clock_holds import ClockHolds
from bot.tables.serialization import UnreadableError

log = logging.getLogger(__name__)

Clock = Callable[[], int]
"""A clock gives whole seconds since 1970."""

HEARTBEAT_SECONDS = 270
"""The scheduler notes this often that the clocks are running."""
UNNOTICED_SECONDS = 30
"""An outage may go unnoticed this long, so a heartbeat vouches only for the time before that."""
IDLE_HEARTBEAT_SECONDS = 24 * 60 * 60
"""The scheduler wakes this often while no clock is running."""
SLACK_SECONDS = 5
"""A timer, a board or a panel that is later than this has been held up."""
RETRY_SECONDS = 30
HANDLER_SECONDS = 0.1
"""The next deadline waits this long for a handler, which then goes on beside it."""
REDELIVERY_SECONDS = 60 * 60
"""This is far longer than Discord could take to deliver an interaction again."""


@dataclass(frozen=True)
class Due:
    """This is a deadline that has come."""

    subject_id: int
    transaction: Callable[[], AbstractAsyncContextManager[Transaction]]
    """The transaction removes the deadline, so it acts once. If it has moved, the handler ends."""


Handler = Callable[[Due], Awaitable[None]]
"""A handler does any slow work first, and then acts inside the deadline's transaction."""


class _NotDueError(Exception):
    pass


async def _reachable() -> bool:
    return True


class Scheduler:
    def __init__(self, database: Database, clock: Clock, background: Background) -> None:
        self._database, self._clock, self._background = database, clock, background
        self.handlers: dict[str, Handler] = {}
        self.holds = ClockHolds(clock)
        self.has_clocks = False
        self.can_reach_discord: Callable[[], Awaitable[bool]] = _reachable
        """This is asked before each deadline. Whoever says no calls `note_outage`."""
        self.on_resume: Callable[[], object] = lambda: None
        """This is called once the clocks have had their downtime back, which marks their boards."""
        self.on_extend: Callable[[int, int], object] = lambda server_id, subject_id: None
        self._running = self._were_stopped = False
        self._timer: asyncio.Handle | None = None
        self._wakes_at = self._heartbeat_at = 0
        self._turn = asyncio.Lock()
        self._firing: set[int] = set()
        self._presses: dict[int, set[asyncio.Future[None]]] = {}

    async def resume(self) -> None:
        """Start the clocks, and move each deadline later by as long as they were stopped."""
        if not self._running:
            self._running = self._were_stopped = True
            await self._wake()

    async def pause(self) -> None:
        """Stop the clocks as of now, because nobody's press can reach the bot."""
        if self._running:
            self._running = False
            if not self._were_stopped:
                with suppress(StoreError):
                    await self._heartbeat(unnoticed=0)

    def note_outage(self, retry_in: int = RETRY_SECONDS) -> None:
        """Players have been unable to play, so the clocks get their time back before any fires."""
        self._were_stopped = True
        self._wake_by(self._clock() + retry_in, math.inf)

    async def set(self, tx: Transaction, deadline: Deadline) -> None:
        def started() -> None:
            self.has_clocks = True
            self.holds.restart(deadline.subject_id)
            self._wake_by(deadline.due_at)

        await deadlines.put(tx, deadline, self._clock())
        tx.after_commit.append(started)

    async def set_date(self, tx: Transaction, deadline: Deadline) -> None:
        """Set a deadline at a fixed time, such as midnight. Downtime does not move it."""
        await deadlines.put_date(tx, deadline)
        tx.after_commit.append(lambda: self._wake_by(deadline.due_at))

    @contextmanager
    def in_time(self, subject_id: int) -> Iterator[None]:
        """A deadline that comes during the block waits for it to end."""
        handled = asyncio.get_running_loop().create_future()
        self._presses.setdefault(subject_id, set()).add(handled)
        try:
            yield
        finally:
            handled.set_result(None)
            self._presses[subject_id].remove(handled)
            if not self._presses[subject_id]:
                del self._presses[subject_id]

    def seen(self, subject_id: int, viewer: int) -> None:
        """End a hold. If it was a long one, the clock gets that time back."""
        if (waited := self.holds.end(subject_id, viewer)) > SLACK_SECONDS:
            self.holds.restart(subject_id)
            self._background.soon(partial(self._extend_in_time, subject_id, waited))

    def _wake_by(self, due_at: float, heartbeat: float = HEARTBEAT_SECONDS) -> None:
        now = self._clock()
        wakes_at = int(max(now, min(due_at, min(now, self._heartbeat_at) + heartbeat)))
        if self._timer is not None:
            if self._wakes_at <= wakes_at:
                return
            self._timer.cancel()
        self._wakes_at = wakes_at
        self._timer = self._background.later(wakes_at - now, self._on_timer)

    async def _on_timer(self) -> None:
        # The process was suspended, or the machine's clock has jumped.
        if abs(self._clock() - self._wakes_at) > SLACK_SECONDS:
            self._were_stopped = True
        await self._wake()

    async def _wake(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        try:
            async with self._turn:
                while self._running and await self._fire_next():
                    pass
        except StoreError as error:
            self._note_store_error(error)
        except Exception:
            log.exception("Could not check the deadlines; trying again shortly")
            self._wake_by(self._clock() + RETRY_SECONDS, math.inf)

    async def _fire_next(self) -> bool:
        """Return False once there is nothing more to do until the timer."""
        if not await self.can_reach_discord():
            return False
        if self._were_stopped:
            await self._give_back_downtime()
        if self._clock() >= self._heartbeat_at + HEARTBEAT_SECONDS:
            await self._heartbeat(UNNOTICED_SECONDS)
        reader = self._database.reader
        deadline = await deadlines.next_due(reader, self._clock(), self._firing)
        if deadline is None or deadline.due_at > self._clock():
            self.has_clocks = await deadlines.any_clock(reader)
            heartbeat = HEARTBEAT_SECONDS if self.has_clocks else IDLE_HEARTBEAT_SECONDS
            self._wake_by(deadline.due_at if deadline else math.inf, heartbeat)
            return False
        self._firing.add(deadline.subject_id)
        firing = self._background.soon(partial(self._fire, deadline))
        await asyncio.wait([firing], timeout=HANDLER_SECONDS)
        if not firing.done():
            firing.add_done_callback(lambda _: self._wake_by(self._clock()))
        # After an outage, the timer that `note_outage` set comes back to it.
        return not self._were_stopped

    async def _fire(self, deadline: Deadline) -> None:
        subject_id = deadline.subject_id
        try:
            if in_hand := self._presses.get(subject_id):
                await asyncio.wait(in_hand)
            if (unseen := self.holds.longest(subject_id)) > SLACK_SECONDS:
                self.holds.restart(subject_id)
                await self._extend(subject_id, unseen)
            else:
                await self._handle(deadline)
        except StoreError as error:
            self._note_store_error(error)
        finally:
            self._firing.remove(subject_id)

    async def _handle(self, deadline: Deadline) -> None:
        taking = partial(self._taking, deadline)
        with suppress(_NotDueError):
            try:
                await self.handlers[deadline.kind](Due(deadline.subject_id, taking))
            except (_NotDueError, StoreError):
                raise
            except UnreadableError:
                async with taking() as tx:
                    await activities.set_aside(tx, deadline.subject_id)
            except Exception:
                log.exception("%s failed; trying it again shortly", deadline)
                async with taking() as tx:
                    await self.set(tx, deadline._replace(due_at=self._clock() + RETRY_SECONDS))

    @asynccontextmanager
    async def _taking(self, deadline: Deadline) -> AsyncIterator[Transaction]:
        async with self._database.write(deadline.server_id) as tx:
            if self._were_stopped or not self._running or not await deadlines.take(tx, deadline):
                raise _NotDueError
            yield tx

    async def _extend_in_time(self, subject_id: int, seconds: int) -> None:
        with self.in_time(subject_id):
            try:
                await self._extend(subject_id, seconds)
            except StoreError as error:
                self._note_store_error(error)

    async def _extend(self, subject_id: int, seconds: int) -> None:
        if clock := await deadlines.clock_of(self._database.reader, subject_id):
            async with self._database.write(clock.server_id) as tx:
                await deadlines.extend(tx, subject_id, seconds, self._clock())
            self.on_extend(clock.server_id, subject_id)

    def _note_store_error(self, error: StoreError) -> None:
        log.error("Clocks are stopped until the database is back: %s", error)
        self.note_outage()

    async def _give_back_downtime(self) -> None:
        async with self._database.write(NO_SERVER) as tx:
            # The time is read here, since the wait for the database was downtime too.
            self._heartbeat_at = self._clock()
            await deadlines.give_back_downtime(tx, self._heartbeat_at)
            await deadlines.bring_midnights_forward(tx, self._heartbeat_at)
        self._were_stopped = False
        self.holds.restart_all()
        self.on_resume()

    async def _heartbeat(self, unnoticed: int) -> None:
        self._heartbeat_at = now = self._clock()
        async with self._database.write(NO_SERVER) as tx:
            await deadlines.note_running(tx, now - unnoticed)
            await presses.forget_before(tx, now - REDELIVERY_SECONDS)
