"""What a failed request to Discord means, decided in one place."""

from enum import Enum, auto

import aiohttp
import discord

REQUEST_ERRORS = (discord.HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)


class Failure(Enum):
    CHANNEL_GONE = auto()
    MESSAGE_GONE = auto()
    """Deleted, edited too often, or in an archived thread, which a new message reopens."""
    TOO_LATE = auto()
    """The interaction can no longer be answered."""
    FORBIDDEN = auto()
    """Never retried on a timer: refusals count toward a ban."""
    PASSING = auto()
    OUR_BUG = auto()


_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10008: Failure.MESSAGE_GONE,
    30046: Failure.MESSAGE_GONE,
    10015: Failure.TOO_LATE,
    10062: Failure.TOO_LATE,
    40060: Failure.TOO_LATE,
    50027: Failure.TOO_LATE,
    50083: Failure.MESSAGE_GONE,
}


def classify(error: Exception) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING if isinstance(error, REQUEST_ERRORS) else Failure.OUR_BUG
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status in (401, 403):
        return Failure.FORBIDDEN
    return Failure.PASSING if error.status == 429 or error.status >= 500 else Failure.OUR_BUG
