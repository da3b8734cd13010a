"""Keeps the processes for analysis, grading and solving, whose jobs can be very large."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.process import BaseProcess
from queue import LifoQueue
from socket import socket
from typing import Self, TypeVar

from bot.runtime import child
from puzzles import PuzzleError, strategy
from puzzles.language import _

T = TypeVar("T")
_Start = Callable[[], tuple[BaseProcess, socket]]

PROCESSES = 2
MOST_SECONDS, MOST_GROWTH = 30, 60 * 2**20
SOLVER_NICENESS = 10


def warm_up() -> None:
    """Loads numpy, the grammar and the ladder, but not discord.py, which takes 35 MB."""
    strategy.grade("black", "pair")


class Workers:
    """Jobs and their results are pickled. A job must be pure, since it may be run twice."""

    def __init__(self, warm_up_to_grade: Callable[[], object] = warm_up) -> None:
        self._workers = _Pool(PROCESSES, partial(child.start, warm_up_to_grade, MOST_GROWTH))
        self._solver = _Pool(1, partial(child.start, warm_up, MOST_GROWTH, SOLVER_NICENESS))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.close()
        self._solver.close()

    async def run(self, job: Callable[[], T]) -> T:
        return await self._workers.run(job)

    async def solve(self, job: Callable[[], T]) -> T:
        """Runs work that may wait, at low priority and in a process of its own."""
        return await self._solver.run(job)


class _Pool:
    """A pool's processes start with its first job, and a thread waits for each."""

    def __init__(self, size: int, start: _Start) -> None:
        self._size, self._start = size, start
        self._all, self._idle = list[_Worker](), LifoQueue[_Worker]()
        self._threads = ThreadPoolExecutor(size)

    async def run(self, job: Callable[[], T]) -> T:
        while len(self._all) < self._size:
            self._all.append(_Worker(self._start))
            self._idle.put(self._all[-1])
        try:
            answer = self._threads.submit(self._on_an_idle_one, child.packed(job))
            result: T = child.unpacked(await asyncio.wrap_future(answer))
        except (TimeoutError, MemoryError):
            raise PuzzleError(
                _("That is too big for me to work out. Try something smaller.")
            ) from None
        return result

    def close(self) -> None:
        for worker in self._all:
            worker.retire()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._all:
            worker.stop()

    def _on_an_idle_one(self, job: bytes) -> bytes:
        worker = self._idle.get()
        try:
            return worker.run(job)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self, start: _Start) -> None:
        self._new_child, self._is_retired = start, False
        self._start()

    def run(self, job: bytes) -> bytes:
        for __ in range(child.TRIES):
            try:
                self._await_ready()
                self._is_ready = False
                self._socket.settimeout(MOST_SECONDS)
                self._socket.sendall(job)
                return self._read()
            except (EOFError, ConnectionError):
                continue
            except TimeoutError:
                self._process.kill()
                raise
            finally:
                self._get_ready()
        raise child.DiedError

    def retire(self) -> None:
        """Kills the process for good. Another thread may call this, to end the job in hand."""
        self._is_retired = True
        self._process.kill()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._answers.close()
        self._socket.close()

    def _start(self) -> None:
        self._process, self._socket = self._new_child()
        self._answers, self._is_ready = self._socket.makefile("rb"), False

    def _get_ready(self) -> None:
        """A job that ends its process waits for the next, so that no other server's has to."""
        try:
            self._await_ready()
        except (EOFError, OSError):
            if not self._is_retired:
                self.stop()
                self._start()
                with suppress(EOFError, OSError):
                    self._await_ready()

    def _await_ready(self) -> None:
        if not self._is_ready:
            self._socket.settimeout(child.MOST_SECONDS_TO_START)
            self._read()
            self._is_ready = True

    def _read(self) -> bytes:
        head = self._answers.read(child.LENGTH_BYTES)
        message = self._answers.read(length := int.from_bytes(head))
        if len(head) + len(message) < child.LENGTH_BYTES + length:
            raise EOFError
        return message
