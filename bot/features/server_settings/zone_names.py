"""Lists the names of time zones: official ones, cities, countries, states and abbreviations."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from zoneinfo import available_timezones

from astral import geocoder
from babel import Locale
from babel.core import get_global

from bot.features.server_settings.states import STATES
from puzzles import language
from puzzles.typed import unaccented

_ALSO = {
    "UTC": "utc, gmt",
    "America/New_York": "eastern, est, edt, et, nyc, new york city, portland, washington, norfolk",
    "America/Chicago": "central, cst, cdt, ct",
    "America/Denver": "mountain, mst, mdt, mt",
    "America/Los_Angeles": "pacific, pst, pdt, pt, portland, san jose",
    "America/Sao_Paulo": "brt, rio de janeiro",
    "America/Vancouver": "victoria",
    "Asia/Jerusalem": "ist",
    "Asia/Kolkata": "ist, delhi, bangalore, bengaluru, chennai",
    "Asia/Shanghai": "canton, guangzhou, shenzhen",
    "Asia/Tokyo": "jst, osaka",
    "Australia/Sydney": "aest, aedt",
    "Europe/Athens": "eastern european, eet, eest",
    "Europe/Berlin": "hamburg, munich, munchen, cologne, koln, frankfurt",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "western european, wet, west",
    "Europe/London": "british, bst, uk, england, scotland, wales, norfolk",
    "Europe/Madrid": "barcelona, granada",
    "Europe/Paris": "central european, cet, cest, mez, mesz",
    "Europe/Rome": "milan, milano",
}
"""The libraries lack these names, or know only a namesake."""


def plain(text: str) -> str:
    """Returns a name without case, accents, punctuation or words such as "standard time"."""
    text = re.sub(r"[_,]|-(?=[a-z])", " ", re.sub("['\u2019.]", "", unaccented(text)))
    text = re.sub(r"\b(?:the|standard|daylight|summer|time)\b", "", text)
    return re.sub(" ?/ ?", "/", " ".join(text.split()))


@cache
def official() -> frozenset[str]:
    """A name with no slash, such as EST, is a fixed offset, and not what people mean by it."""
    return frozenset(zone for zone in available_timezones() if "/" in zone) | {"UTC"}


@cache
def meanings() -> dict[str, list[str]]:
    """Returns every zone that each plain name can mean."""
    named = [(zone, zone) for zone in sorted(official())]
    named += _listed(_ALSO)
    named += [*_zones_cities(), *_big_cities()]
    for name, zones in areas().items():
        # A country of a few zones, such as Spain, goes by the one with its big cities.
        main = [zone for zone in zones if zone in _with_big_cities()]
        named += [(name, zone) for zone in (main if len(main) == 1 and len(zones) <= 3 else zones)]
    return _by_name(named)


@cache
def areas() -> dict[str, list[str]]:
    """Returns all the zones of each country and state, first those with big cities."""
    countries = [pair for locale in _locales() for pair in locale.territories.items()]
    countries += [("GB", "UK"), ("US", "US"), ("US", "USA")]
    zones = get_global("territory_zones")
    # A code in digits is a continent, or the world.
    named = [(name, z) for code, name in countries if code.isalpha() for z in zones.get(code, ())]
    named.sort(key=lambda pair: pair[1] not in _with_big_cities())
    return _by_name([*named, *_listed(STATES)])


def _listed(table: dict[str, str]) -> list[tuple[str, str]]:
    return [(name, zone) for zone, names in table.items() for name in names.split(", ")]


def _by_name(named: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, zone in named:
        if zone in official() and zone not in found.setdefault(plain(name), []):
            found[plain(name)].append(zone)
    return found


def _locales() -> list[Locale]:
    return [Locale.parse(each.code) for each in language.available()]


def _zones_cities() -> Iterator[tuple[str, str]]:
    for zone in sorted(get_global("zone_territories")):
        if not zone.startswith("Etc/"):
            yield zone.rpartition("/")[2], zone
            for locale in _locales():
                if city := locale.time_zones.get(zone, {}).get("city"):
                    yield city, zone


@cache
def _with_big_cities() -> frozenset[str]:
    return frozenset(zone for __, zone in _big_cities())


def _big_cities() -> Iterator[tuple[str, str]]:
    for city in geocoder.all_locations(geocoder.database()):
        # The few that the library gives a fixed offset have it wrong.
        if not city.timezone.startswith(("Etc/", "UTC")):
            yield city.name, get_global("zone_aliases").get(city.timezone, city.timezone)
