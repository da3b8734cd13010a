"""Time zones, as people type them."""

import difflib
import re
import unicodedata
from functools import cache
from zoneinfo import available_timezones

from puzzles import PuzzleError
from puzzles.typed import quoted, tidy

EXAMPLE = "For example: `Europe/Paris`, `New York` or `UTC+2`."
LONGEST = 60

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?00)?")


def read(typed: str) -> str:
    """The zone's official name."""
    text = _plain(tidy(typed, LONGEST, EXAMPLE))
    if offset := _OFFSET.fullmatch(text):
        # The zones that are named for an offset count westwards.
        text = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    if text in _by_name():
        return _by_name()[text]
    if re.search("[0-9][:.]?(30|45|5)$", text) and not offset:
        raise PuzzleError("For an offset that isn't whole hours, name a city, such as `Kolkata`.")
    near = difflib.get_close_matches(text, _by_name(), n=1, cutoff=0.75)
    advice = f"Did you mean `{_by_name()[near[0]]}`?" if near and not offset else EXAMPLE
    raise PuzzleError(f"I don't know the time zone {quoted(typed or '?')}. {advice}")


def suggest(typed: str) -> list[str]:
    wanted = _plain(typed)
    return [zone for zone in _zones() if wanted in _plain(zone) and not zone.startswith("Etc/")]


def written(zone: str) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-])([0-9]+)", zone):
        return f"UTC{'-' if offset[1] == '+' else '+'}{offset[2]}"
    return zone.replace("_", " ")


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


@cache
def _by_name() -> dict[str, str]:
    cities = {_plain(zone.rpartition("/")[2]): zone for zone in _zones()}
    return cities | {_plain(zone): zone for zone in _zones()}


def _plain(text: str) -> str:
    unaccented = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return " ".join(unaccented.lower().replace("_", " ").split())
