"""Notes each time that the bot keeps the event loop to itself for long.

It counts the processor time of the loop's thread, so a busy machine cannot fail a test.
"""

import asyncio
import gc
import time
from contextlib import contextmanager
from unittest.mock import patch

from simcord._runtime import _BOT_SCOPE

MOST_SECONDS = 0.25


@contextmanager
def noting_holds():
    """The tests' own work runs on the loop too, but outside simcord's scope for the bot."""
    holds, run = [], asyncio.Handle._run

    def timed(handle):
        if not handle._context.get(_BOT_SCOPE):
            return run(handle)
        callback = getattr(handle._callback, "__simcord_original_callback__", handle._callback)
        resumed = _waiting_at(getattr(callback, "__self__", None))
        # A collection goes through all that the tests have made, so it must wait its turn.
        gc.disable()
        start = time.thread_time()
        try:
            return run(handle)
        finally:
            seconds = time.thread_time() - start
            gc.enable()
            if seconds > MOST_SECONDS:
                paused = _waiting_at(getattr(callback, "__self__", None))
                holds.append(f"{seconds:.2f} s in {callback}, from {resumed} to {paused}")

    with patch.object(asyncio.Handle, "_run", timed):
        yield holds


def _waiting_at(task):
    """The functions and lines at which a task is paused, from the outermost."""
    places, coroutine = [], task.get_coro() if isinstance(task, asyncio.Task) else None
    while frame := getattr(coroutine, "cr_frame", None):
        places.append(f"{frame.f_code.co_qualname}:{frame.f_lineno}")
        coroutine = coroutine.cr_await
    return places
