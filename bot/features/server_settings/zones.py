"""Finds a time zone by one of its names, or by its offset from UTC."""

import difflib
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.features.server_settings.zone_names import areas, meanings, official, plain
from puzzles import PuzzleError, language
from puzzles.language import N_, _
from puzzles.typed import quoted, tidy, without_emphasis

EXAMPLE = N_("For example: `Europe/Paris`, `New York` or `UTC+2`.")
LONGEST = 60

_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?([0-5][0-9]))?", re.IGNORECASE)
_NEVER_CHANGING = {
    "+3:30": "Asia/Tehran", "+4:30": "Asia/Kabul", "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu", "+6:30": "Asia/Yangon", "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin", "-9:30": "Pacific/Marquesas",
}  # fmt: skip
"""The database names only whole hours, so these places stand for their offsets."""


def certain(typed: str) -> str | None:
    """Returns the zone that a text names, unless it names none, or several whose clocks differ."""
    found = _named(typed)
    return found[0] if len({*map(_offsets, found)}) == 1 else None


def read(typed: str) -> str:
    if zone := certain(typed):
        return zone
    raise PuzzleError(
        _(
            "I don't know the time zone {typed}. Try a big city near you. {example}",
            typed=quoted(typed or "?"),
            example=_(EXAMPLE),
        )
    )


def suggest(typed: str) -> list[str]:
    """Lists the zones that a text names, then those with a name that holds it or is like it."""
    wanted = plain(re.split("[,(]", typed[:LONGEST])[0])
    holding = [name for name in meanings() if wanted in name and not name.startswith("etc/")]
    holding.sort(key=lambda name: (not name.startswith(wanted), len(name)))
    names = holding or difflib.get_close_matches(wanted, meanings(), cutoff=0.85)
    found = [*_named(typed[:LONGEST]), *(zone for name in names for zone in meanings()[name])]
    return list(dict.fromkeys(found))


def written(zone: str) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-])([0-9]+)", zone):
        return f"UTC{'-' if offset[1] == '+' else '+'}{offset[2]}"
    return zone.replace("_", " ")


def local_time(zone: str, now: int) -> str:
    """Returns the time on a clock there. Discord's timestamps would show the reader's time."""
    there = datetime.fromtimestamp(now, ZoneInfo(zone))
    day = format_date(there, "EEEE", locale=language.current().code)
    return _("{time} on {day}", time=f"{there:%H:%M}", day=day)


def _named(typed: str) -> list[str]:
    text = without_emphasis(tidy(typed, LONGEST, _(EXAMPLE))).rstrip(".!")
    if offset := _OFFSET.fullmatch(text):
        sign, hours, minutes = offset[1], int(offset[2]), int(offset[3] or 0)
        # The zones that are named for an offset count westwards.
        whole = f"Etc/GMT{'-' if sign == '+' else '+'}{hours}" if hours else "UTC"
        zone = _NEVER_CHANGING.get(f"{sign}{hours}:{minutes}") if minutes else whole
        return [zone] if zone and zone in official() else []
    town, __, area = text.rpartition(",")
    if plain(text) in meanings() or plain(area) not in areas():
        return meanings().get(plain(text), [])
    # An unknown town goes by its country or state. A known one elsewhere could be either.
    of_town, of_area = meanings().get(plain(town), []), areas()[plain(area)]
    return [zone for zone in of_area if zone in of_town] or [*of_area, *of_town]


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Zones that agree on these offsets keep the same time all year."""
    return tuple(ZoneInfo(zone).utcoffset(datetime(2026, month, 20)) for month in (1, 3, 7))  # noqa: DTZ001
