"""Time zones, as people type them."""

import difflib
import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_date

from bot.features.server_settings import states
from bot.features.server_settings.zone_names import areas, meanings, of_country, official, plain
from puzzles import PuzzleError, language
from puzzles.language import N_, _
from puzzles.typed import quoted, tidy, which_of, without_emphasis

EXAMPLE = N_("For example: `Europe/Paris`, `New York` or `UTC+2`.")
LONGEST = 60

_OFFSET = re.compile(
    r"(?:utc|gmt)? ?([+-]|plus|minus) ?([0-9]{1,2})(?::?([0-5][0-9])|[.,](5|75|30|45|00?))?"
    r"(?: ?h(?:ou)?r?s?)?"
)
_MINUTES = {"5": 30, "75": 45}
_NEVER_CHANGING = {
    "+3:30": "Asia/Tehran", "+4:30": "Asia/Kabul", "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu", "+6:30": "Asia/Yangon", "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin", "-9:30": "Pacific/Marquesas",
}  # fmt: skip
"""The database names only whole hours, so these places stand for their offsets."""


def read(typed: str) -> str:
    """The zone's official name."""
    text = without_emphasis(tidy(typed, LONGEST, _(EXAMPLE))).rstrip(".!")
    found = _zones_for(text)
    if len(found) == 1 or len({*map(_offsets, found)}) == 1:
        return found[0]
    if len(found) == 2:
        raise which_of(typed, *map(written, found))
    if found:
        raise PuzzleError(
            _("{typed} has several time zones. Type a big city near you.", typed=quoted(typed))
        )
    near = difflib.get_close_matches(plain(text), meanings(), n=1, cutoff=0.9)
    # In a short name, one letter makes another place.
    is_close = near and len(text) > 4 and not re.search("[0-9]", text)
    close = meanings()[near[0]] if is_close else []
    advice = (
        _("Did you mean `{zone}`?", zone=close[0])
        if len(close) == 1
        else _("Try a big city near you.")
    )
    raise PuzzleError(
        _(
            "I don't know the time zone {typed}. {advice} {example}",
            typed=quoted(typed or "?"),
            advice=advice,
            example=_(EXAMPLE),
        )
    )


def suggest(typed: str) -> list[str]:
    """What the text means, then names that start with it, then those that hold it."""
    wanted = plain(typed[:LONGEST])
    starting = [name for name in meanings() if wanted and name.startswith(wanted)]
    found = [
        *_zones_for(typed[:LONGEST].strip()),
        *(zone for name in sorted(starting, key=len) for zone in meanings()[name]),
        *(
            zone
            for name, zones in meanings().items()
            if "/" in name and wanted in name and not name.startswith("etc/")
            for zone in zones
        ),
    ]
    return list(dict.fromkeys(found))


def written(zone: str) -> str:
    if offset := re.fullmatch(r"Etc/GMT([+-])([0-9]+)", zone):
        return f"UTC{'-' if offset[1] == '+' else '+'}{offset[2]}"
    return zone.replace("_", " ")


def local_time(zone: str, now: int) -> str:
    """As a clock there shows it. Discord's own timestamps would show the reader's time."""
    there = datetime.fromtimestamp(now, ZoneInfo(zone))
    day = format_date(there, "EEEE", locale=language.current().code)
    return _("{time} on {day}", time=f"{there:%H:%M}", day=day)


def _zones_for(text: str) -> list[str]:
    if found := _zones_called(text):
        return found
    parts = [part.strip() for part in re.split("[,()/&]", text) if part.strip()]
    if len(parts) > 1:
        return _agreed(parts) or _in_an_area(text)
    words = text.split()
    halves = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    return next(filter(None, map(_agreed, halves)), [])


def _zones_called(name: str) -> list[str]:
    if not (offset := _OFFSET.fullmatch(name.lower())):
        return meanings().get(plain(name), [])
    sign = "+" if offset[1] in ("+", "plus") else "-"
    hours, minutes = int(offset[2]), offset[3] or offset[4] or "0"
    past = _MINUTES.get(minutes, int(minutes))
    # The zones that are named for an offset count westwards.
    whole = f"Etc/GMT{'-' if sign == '+' else '+'}{hours}" if hours else "UTC"
    zone = _NEVER_CHANGING.get(f"{sign}{hours}:{past}") if past else whole
    return [zone] if zone and zone in official() else []


def _agreed(parts: list[str]) -> list[str]:
    """The zones that every part allows, as in `Paris, France` or `UTC-5 (EST)`."""
    # Two letters after a city are its country, or its state in the USA, as in `Boston, MA`.
    if re.fullmatch("[A-Za-z]{2}", "".join(parts[1:])) and parts[1].lower() != "uk":
        city, state = _zones_called(parts[0]), [*map(_offsets, states.zones_of(parts[1]))]
        in_country = [zone for zone in city if zone in of_country(parts[1])]
        in_state = [zone for zone in city if zone in of_country("US") and _offsets(zone) in state]
        if in_country or in_state:
            return in_country or in_state
    places = [_zones_called(part) for part in parts if not _OFFSET.fullmatch(part.lower())]
    fixed = [_zones_called(part) for part in parts if _OFFSET.fullmatch(part.lower())]
    return [
        zone
        for zone in min(places, key=len, default=[])
        if all(_offsets(zone) in map(_offsets, place) for place in places)
        and all(named and _offsets(named[0])[0] in _offsets(zone) for named in fixed)
    ]


def _in_an_area(text: str) -> list[str]:
    """An unknown town goes by its country or state. A known one elsewhere gets a question."""
    found = re.fullmatch(r"([^0-9,/]+), *([^,]+)", text)
    area = areas().get(plain(found[2])) if found else None
    return [*dict.fromkeys([*area, *_zones_called(found[1])])] if found and area else []


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    """Zones that agree on these keep the same time all year."""
    return tuple(ZoneInfo(zone).utcoffset(datetime(2026, month, 20)) for month in (1, 3, 7))  # noqa: DTZ001
