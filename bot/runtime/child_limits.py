"""What every child process does first: limit its memory, and arrange to end with the bot."""

import multiprocessing
import os
import signal
import sys
import threading
from pathlib import Path

import numpy  # noqa: F401 (loaded before the memory limit is set)

MOST_BYTES = 2**30


def confine() -> None:
    # Ctrl-C reaches every process in the terminal, but closing is the bot's to do.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()
    if sys.platform == "linux":
        import resource  # noqa: PLC0415 (not on Windows)

        # The limit is on top of what numpy reserves as it loads, which grows with the cores.
        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + MOST_BYTES, in_use + MOST_BYTES))


def confine_and_yield() -> None:
    """For a process that should get only the time that the others leave."""
    confine()
    if sys.platform != "win32":
        os.nice(10)


def _end_with_the_bot() -> None:
    """A bot that is killed outright cannot tell its children to stop."""
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(1)
