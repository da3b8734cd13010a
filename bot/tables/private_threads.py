"""Defines what a service may ask of private threads. delivery/threads.py does it on Discord."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Protocol


class NoThread(StrEnum):
    PERMISSION = "permission"
    PLACE = "place"
    """Only a plain text channel can have private threads."""
    REFUSED = "refused"
    """The thread was deleted, or the server has too many."""


class ThreadError(Exception):
    def __init__(self, why: NoThread | None) -> None:
        self.why = why
        """The reason is None if it is worth trying again."""


class PrivateThreads(Protocol):
    def why_not(self, channel_id: int) -> NoThread | None:
        """Say why a channel can have no thread, as far as is known without a request."""

    def can_post(self, channel_id: int) -> bool:
        """Say whether the bot can post in its threads there, without making a request."""

    async def create(self, channel_id: int, name: Callable[[], str], code: str) -> int:
        """`name` is called in the server's language, and the code is put after it."""

    async def find(self, channel_id: int, code: str) -> int | None: ...

    async def invite(self, thread_id: int, user_ids: Sequence[int]) -> list[int]:
        """Returns those whom Discord let in, which may be nobody. It is safe to repeat."""

    async def remove(self, thread_id: int, user_id: int) -> None: ...
    async def archive(self, thread_id: int) -> None: ...
