"""Runs jobs in a child process, which has a limit on memory and ends with the bot.

Jobs go down a socket as pickles. Each message back starts with its length. An empty one says that
the child is ready for a job, and the next is that job's answer. A child that a job has left large
or busy hangs up instead, and is replaced, since nothing else gives all its memory back.
"""

import multiprocessing
import os
import pickle
import signal
import socket
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from puzzles import language

MOST_BYTES = 2**30
MOST_SECONDS_TO_START = 60
LENGTH_BYTES = 4
TRIES = 2
"""A job that was in hand when its child died is given to the next, so it must be pure."""

_ADDRESS_SPACE, _RESIDENT, _PEAK = "VmSize:", "VmRSS:", "VmHWM:"

_context: Any = multiprocessing.get_context("spawn")


class DiedError(Exception):
    """Every child that was given the job died."""


def share(module: str) -> None:
    """Later children fork from a server that has loaded `module`, and so share its memory.

    Only Linux forks safely. Under simcord's stopped clock, polling such a child would never end.
    """
    global _context  # noqa: PLW0603 (there is one fork server for the whole process)
    if sys.platform == "linux":
        _context = multiprocessing.get_context("forkserver")
        _context.set_forkserver_preload([module])


def start(
    warm_up: Callable[[], object], most_growth: int, niceness: int = 0
) -> tuple[BaseProcess, socket.socket]:
    """`warm_up` runs in the child first, and should load what most jobs will need.

    A child that has ever grown by `most_growth` bytes is replaced, or scattered pages would stay.
    """
    ours, theirs = socket.socketpair()
    with theirs:
        process = _context.Process(
            target=_serve, args=(theirs, warm_up, most_growth, niceness), daemon=True
        )
        process.start()
    return process, ours


def packed(job: Callable[[], object]) -> bytes:
    return pickle.dumps(language.carried(job))


def unpacked(answer: bytes) -> Any:
    """Returns the job's result, or raises its error again."""
    result, error = pickle.loads(answer)  # noqa: S301 (from the bot's own child)
    if error:
        raise error
    return result


def growth_check(most_bytes: int, kind: str = _RESIDENT) -> Callable[[], bool]:
    """Tells whether this process has grown by more than so much since now."""
    most = _bytes(kind) + most_bytes
    return lambda: _bytes(kind) > most


def _serve(
    bot: socket.socket, warm_up: Callable[[], object], most_growth: int, niceness: int
) -> None:
    # Ctrl-C reaches every process in the terminal, but closing is the bot's to do.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    warm_up()
    _confine(niceness)
    is_large, threads = growth_check(most_growth, _PEAK), threading.active_count()
    with bot.makefile("rb") as jobs, suppress(EOFError, ConnectionError):
        _send(bot, b"")
        while True:
            answer = _answer(pickle.load(jobs))  # noqa: S301 (from the bot)
            if is_large() or threading.active_count() > threads:
                break
            _send(bot, answer, b"")
        _send(bot, answer)
        # To exit now could reset the socket, and lose an answer that has not been read.
        bot.shutdown(socket.SHUT_WR)
        _end_with_the_bot()


def _answer(job: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps((job(), None))
    except Exception as error:  # noqa: BLE001 (raised again in the bot)
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))


def _send(bot: socket.socket, *messages: bytes) -> None:
    bot.sendall(b"".join(len(each).to_bytes(LENGTH_BYTES) + each for each in messages))


def _confine(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux":
        import resource  # noqa: PLC0415 (not on Windows)

        # The limit is on top of what numpy reserves as it loads, which grows with the cores.
        most = _bytes(_ADDRESS_SPACE) + MOST_BYTES
        resource.setrlimit(resource.RLIMIT_AS, (most, most))


def _bytes(kind: str) -> int:
    """Memory is limited only on Linux."""
    if sys.platform != "linux":
        return 0
    return int(Path("/proc/self/status").read_text().partition(kind)[2].split()[0]) * 1024


def _end_with_the_bot() -> None:
    """A bot that is killed outright cannot tell its children to stop."""
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(1)
