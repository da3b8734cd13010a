"""Reads a length of time as people type it."""

import re

from bot.screens import words
from puzzles import PuzzleError
from puzzles.typed import quoted, tidy

EXAMPLE = "For example: `30 minutes`, `2h` or `3 days`."

_SPAN = re.compile(
    r"([0-9]{1,6}(?:[.,][0-9]{1,2})?) ?(m|min|minute|h|hr|hour|d|day|w|week)s?(?![a-z])[ ,]*"
)
_SECONDS = {"m": 60, "h": 3600, "d": 86_400, "w": 604_800}


def seconds(typed: str, what: str, allowed: range) -> int:
    text = re.sub(r"^(?:an?|one) ", "1 ", tidy(typed, 60, EXAMPLE).lower().rstrip("."))
    if not text or _SPAN.sub("", text):
        raise PuzzleError(f"I can't read {quoted(typed or '?')} as a length of time. {EXAMPLE}")
    spans = _SPAN.findall(text)
    total = round(sum(float(n.replace(",", ".")) * _SECONDS[unit[0]] for n, unit in spans))
    if total not in allowed:
        limits = f"{words.span(allowed[0])} to {words.span(allowed[-1])}"
        raise PuzzleError(f"{what} lasts from {limits}. {EXAMPLE}")
    return total
