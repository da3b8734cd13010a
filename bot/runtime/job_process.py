"""One process for short jobs that a press waits for. One of them draws, and one plays the bots.

Jobs go down a socket that the event loop reads itself. Nearly every press has one, and a pool's
threads would compete with the loop for the interpreter's lock.
"""

import asyncio
import logging
import multiprocessing
import pickle
import socket
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, Self, TypeVar

from bot.runtime import child_limits
from puzzles import language

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_SECONDS = 10
_LENGTH_BYTES = 4


class RunJob(Protocol):
    """Runs a pure job off the event loop. The job and its result may be pickled."""

    async def __call__(self, job: Callable[[], T], /) -> T: ...


class JobProcess:
    def __init__(self, warm_up: Callable[[], object]) -> None:
        """`warm_up` runs in the process first, and should import what the jobs will need."""
        self._warm_up = warm_up
        self._life: asyncio.Task[None] | None = None
        self._jobs: asyncio.StreamWriter | None = None
        self._answers = asyncio.Queue[asyncio.Future[bytes | None]]()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._life is not None:
            self._life.cancel()
            await asyncio.wait([self._life])

    @property
    def is_ready(self) -> bool:
        return self._jobs is not None

    async def run(self, job: Callable[[], T], /) -> T:
        """A thread stands in while the process starts, or if it dies. A hung job times out."""
        if self._life is None or self._life.done():
            self._life = asyncio.create_task(self._live())
        if self._jobs is not None:
            self._jobs.write(pickle.dumps(language.carried(job)))
            self._answers.put_nowait(answer := asyncio.get_running_loop().create_future())
            if pickled := await asyncio.shield(answer):
                result: T
                result, error = pickle.loads(pickled)  # noqa: S301 (from the bot's own child)
                if error:
                    raise error
                return result
        return await asyncio.to_thread(job)

    async def _live(self) -> None:
        """Start the process, and hand out its answers in order until it dies or hangs."""
        ours, theirs = socket.socketpair()
        spawn = multiprocessing.get_context("spawn")
        with theirs:
            process = spawn.Process(target=_serve, args=(theirs, self._warm_up), daemon=True)
            process.start()
        reader, writer = await asyncio.open_connection(sock=ours)
        answer = None
        try:
            await _read(reader)
            self._jobs = writer
            while answer := await self._answers.get():
                async with asyncio.timeout(MOST_SECONDS):
                    answer.set_result(await _read(reader))
        except (EOFError, OSError) as error:
            log.warning("A child process has died or hung, and will be replaced: %r", error)
            if answer is not None:
                is_hung = isinstance(error, TimeoutError)
                answer.set_result(pickle.dumps((None, error)) if is_hung else None)
        finally:
            self._jobs = None
            process.kill()
            writer.close()
            while not self._answers.empty():
                self._answers.get_nowait().set_result(None)


async def _read(reader: asyncio.StreamReader) -> bytes:
    return await reader.readexactly(int.from_bytes(await reader.readexactly(_LENGTH_BYTES)))


def _serve(bot: socket.socket, warm_up: Callable[[], object]) -> None:
    child_limits.confine()
    warm_up()
    answer = b""
    with bot.makefile("rb") as jobs, suppress(EOFError, ConnectionError):
        while True:
            bot.sendall(len(answer).to_bytes(_LENGTH_BYTES) + answer)
            job = pickle.load(jobs)  # noqa: S301 (from the bot)
            try:
                answer = pickle.dumps((job(), None))
            except Exception as error:  # noqa: BLE001 (raised again in the bot)
                error.add_note(traceback.format_exc())
                answer = pickle.dumps((None, error))
