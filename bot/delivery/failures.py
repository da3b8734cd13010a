"""Sorts the errors of requests to Discord by what should be done about them."""

from enum import Enum, auto

import aiohttp
import discord

from bot.runtime.errors import StoreError

REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)


class Failure(Enum):
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    """The message was deleted, or is in an archived thread, which a new message reopens."""
    EDITED_TOO_OFTEN = auto()
    """The message is still there, but must be replaced."""
    THREAD_SHUT = auto()
    """No message can reopen the thread."""
    TOO_LATE = auto()
    """The interaction can no longer be answered."""
    ACKNOWLEDGED = auto()
    """The interaction has had its first answer: from a retry, or from a second bot process."""
    BLOCKED = auto()
    """AutoMod, or the filter for harmful links, objects to something that a player typed."""
    NO_UPLOADS = auto()
    FORBIDDEN = auto()
    """A refusal is never retried on a timer, since refusals count toward a ban."""
    PASSING = auto()
    OUR_BUG = auto()


_CODES = {
    Failure.CHANNEL_GONE: [10003],
    Failure.MESSAGE_GONE: [10008, 50083],
    Failure.EDITED_TOO_OFTEN: [30046],
    Failure.THREAD_SHUT: [160005, 160006, 160007],
    Failure.TOO_LATE: [10015, 10062, 40094, 50027],
    Failure.ACKNOWLEDGED: [40060],
    Failure.BLOCKED: [200000, 240000],
    Failure.NO_UPLOADS: [400001],
    Failure.FORBIDDEN: [50001, 50007, 50013, 50278],
    Failure.PASSING: [20028, 20029, 30034],
    Failure.OUR_BUG: [40005, 50035],
}
_BY_CODE = {code: failure for failure, codes in _CODES.items() for code in codes}


def classify(error: Exception) -> Failure:
    if not isinstance(error, discord.HTTPException):
        is_passing = isinstance(error, (*REQUEST_ERRORS, StoreError))
        return Failure.PASSING if is_passing else Failure.OUR_BUG
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status in (401, 403):
        return Failure.FORBIDDEN
    return Failure.PASSING if error.status == 429 or error.status >= 500 else Failure.OUR_BUG


def retry_seconds(failures: int) -> int:
    """The wait after a passing failure grows with the number that came before it."""
    return (2, 10, 20, 60)[min(failures, 3)]
