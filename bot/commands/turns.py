"""Counts the heavy jobs that are running or waiting, and runs one at a time for each server."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from bot.runtime import metrics
from bot.tables.player import Press

_Asker = tuple[str, int]
_EVERYONE = ("everyone", 0)


class Turns:
    def __init__(self) -> None:
        self._jobs = Counter[_Asker]()
        self._locks: WeakValueDictionary[_Asker, asyncio.Lock] = WeakValueDictionary()

    def jobs(self, press: Press) -> list[int]:
        """Returns how many jobs the person has, how many their server has, and how many in all."""
        return [self._jobs[asker] for asker in (*_askers(press), _EVERYONE)]

    @contextmanager
    def counting(self, press: Press) -> Iterator[None]:
        job = Counter([*_askers(press), _EVERYONE])
        self._jobs += job
        try:
            with metrics.QUEUE_DEPTH.track_inprogress():
                yield
        finally:
            self._jobs -= job

    @asynccontextmanager
    async def taking(self, press: Press) -> AsyncIterator[None]:
        """A person's second job waits for their first before it joins their server's line."""
        user, server = (self._locks.setdefault(asker, asyncio.Lock()) for asker in _askers(press))
        async with user, server:
            yield


def _askers(press: Press) -> tuple[_Asker, _Asker]:
    """Each person's DMs count as a server of their own."""
    return ("user", press.player.id), ("server", press.server_id or press.player.id)
