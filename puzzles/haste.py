"""Lets a job give up before slow work, in a process that every server is waiting for."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_is_in_haste = ContextVar("is_in_haste", default=False)


class NoTimeError(Exception):
    """The job must be run again, where nobody waits behind it."""


def in_haste(job: Callable[[], T]) -> T:
    token = _is_in_haste.set(True)
    try:
        return job()
    finally:
        _is_in_haste.reset(token)


def require_time() -> None:
    if _is_in_haste.get():
        raise NoTimeError
