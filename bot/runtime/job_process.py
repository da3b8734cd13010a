"""Keeps one process for short jobs that a press waits for: drawing, or the bots' moves.

Jobs go down a socket that the event loop reads itself. Nearly every press has one, and a pool's
threads would compete with the loop for the interpreter's lock.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, Self, TypeVar

from bot.runtime import child

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_SECONDS, MOST_GROWTH = 10, 160 * 2**20


class RunJob(Protocol):
    """Runs a pure job off the event loop. The job and its result may be pickled."""

    async def __call__(self, job: Callable[[], T], /) -> T: ...


@dataclass
class _Job:
    pickled: bytes
    answer: asyncio.Future[bytes | Exception]
    tries: int = 0


class JobProcess:
    def __init__(self, warm_up: Callable[[], object]) -> None:
        self._warm_up = warm_up
        self._socket: asyncio.StreamWriter | None = None
        self._jobs = deque[_Job]()
        self._has_jobs = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._life = asyncio.create_task(self._live())
        return self

    async def __aexit__(self, *_: object) -> None:
        self._life.cancel()
        await asyncio.wait([self._life])

    async def run(self, job: Callable[[], T], /) -> T:
        """A job that hangs raises `TimeoutError`."""
        waiting = _Job(child.packed(job), asyncio.get_running_loop().create_future())
        self._jobs.append(waiting)
        self._has_jobs.set()
        if self._socket is not None:
            self._socket.write(waiting.pickled)
        if isinstance(answer := await asyncio.shield(waiting.answer), Exception):
            raise answer
        result: T = child.unpacked(answer)
        return result

    async def _live(self) -> None:
        """The jobs that one process leaves go to the next, unless one of them is to blame."""
        while True:
            try:
                await self._serve()
            except (EOFError, OSError) as error:
                log.warning("A child process has died or hung, and will be replaced: %r", error)
                if self._jobs:
                    self._jobs[0].tries += 1
                    if isinstance(error, TimeoutError):
                        self._finish(error)
                    elif self._jobs[0].tries == child.TRIES:
                        self._finish(child.DiedError())
                # Or a process that cannot start would be started again without end.
                await self._has_jobs.wait()

    async def _serve(self) -> None:
        """Start a process, and hand out its answers in order until it ends."""
        # The first child has to wait for the fork server to load.
        process, socket = await asyncio.to_thread(child.start, self._warm_up, MOST_GROWTH)
        reader, writer = await asyncio.open_connection(sock=socket)
        try:
            await _read(reader, child.MOST_SECONDS_TO_START)
            writer.writelines(job.pickled for job in self._jobs)
            self._socket = writer
            while await self._has_jobs.wait():
                self._finish(await _read(reader, MOST_SECONDS))
                try:
                    await _read(reader, MOST_SECONDS)
                except (EOFError, OSError):
                    return
        finally:
            self._socket = None
            process.kill()
            writer.transport.abort()

    def _finish(self, answer: bytes | Exception) -> None:
        self._jobs.popleft().answer.set_result(answer)
        if not self._jobs:
            self._has_jobs.clear()


async def _read(reader: asyncio.StreamReader, seconds: float) -> bytes:
    async with asyncio.timeout(seconds):
        length = int.from_bytes(await reader.readexactly(child.LENGTH_BYTES))
        return await reader.readexactly(length)
