"""All that people call time zones: official names, countries, cities and abbreviations."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from zoneinfo import available_timezones

from astral import geocoder
from babel import Locale
from babel.core import get_global

from bot.features.server_settings import states

Names = Iterator[tuple[str, str]]
"""Each name with its zone. A name that comes twice can mean either."""

# Each of these languages' abbreviations is in use where it is spoken.
_ENGLISHES = (
    "en_US",
    "en_GB",
    "en_IN",
    "en_AU",
    "en_NZ",
    "en_ZA",
    "en_SG",
    "en_CA",
    "en_HK",
    "en_MY",
)
_OTHER_LANGUAGES = ("de", "es", "pt")
_NOT_CITIES = ("North", "South", "East", "West", "Central", "Eastern", "General", "Continental",
               "Pacific", "Mountain", "Atlantic", "ACT")  # fmt: skip
# What the libraries lack, or give only one meaning for.
_ALSO = {
    "America/Los_Angeles": ("la", "west coast", "portland", "san jose", "washington"),
    "America/New_York": (
        "nyc", "ny", "east coast", "dc", "washington dc", "portland", "washington", "georgia",
        "norfolk",
    ),
    "America/Grenada": ("granada",),
    "America/Mexico_City": ("cdmx",),
    "America/Costa_Rica": ("san jose",),
    "America/Sao_Paulo": ("brt", "rio de janeiro"),
    "America/St_Johns": ("st johns",),
    "America/Vancouver": ("victoria",),
    "Asia/Dubai": ("uae",),
    "Asia/Jakarta": ("wib",),
    "Asia/Kolkata": ("ist", "delhi", "bangalore", "bengaluru", "chennai", "pune"),
    "Asia/Manila": ("pht",),
    "Asia/Seoul": ("kst", "korea"),
    "Asia/Shanghai": ("canton", "guangzhou", "shenzhen"),
    "Asia/Tbilisi": ("georgia",),
    "Asia/Tokyo": ("jst", "osaka", "kyoto"),
    "Australia/Adelaide": ("act",),
    "Australia/Melbourne": ("victoria",),
    "Australia/Sydney": ("eastern australia", "act"),
    "Europe/Amsterdam": ("holland",),
    "Europe/Berlin": ("hamburg", "munich", "munchen", "cologne", "koln", "frankfurt"),
    "Europe/Madrid": ("barcelona", "granada"),
    "Europe/London": ("uk", "britain", "british", "england", "scotland", "wales", "bst", "norfolk"),
    "Europe/Moscow": ("msk",),
    "Europe/Rome": ("milan", "milano", "turin"),
    "Pacific/Norfolk": ("norfolk",),
    "UTC": ("gmt", "z", "coordinated universal", "greenwich mean"),
}  # fmt: skip


def plain(text: str) -> str:
    """Without case, accents, punctuation or the words that any zone's name may have."""
    text = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    text = re.sub(r"[_,()]|-(?=[a-z])", " ", re.sub("['.]", "", text))
    text = re.sub(
        r"\b(?:the|standard|daylight|savings?|summer|time|zone|timezone|city)\b", "", text
    )
    return re.sub(" ?/ ?", "/", " ".join(text.split()))


@cache
def official() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


@cache
def meanings() -> dict[str, list[str]]:
    """The zones that each plain name can mean. The first source that has a name decides it."""
    known: dict[str, list[str]] = {}
    for source in (
        _extras(), _full_names(), chain(_zones_cities(), _other_cities()), _countries("en"),
        states.names(), _regions(_ENGLISHES), _old_names(),
        *map(_translated_cities, _OTHER_LANGUAGES),
        *map(_countries, _OTHER_LANGUAGES), _regions(_OTHER_LANGUAGES),
    ):  # fmt: skip
        found = defaultdict[str, list[str]](list)
        for name, zone in source:
            if zone in _official_set() and zone not in found[plain(name)]:
                found[plain(name)].append(zone)
        known = {name: zones for name, zones in found.items() if name and zones} | known
    return known


def of_country(code: str) -> list[str]:
    """The zones of a country, by its two letters."""
    return [*map(_current, get_global("territory_zones").get(code.upper(), ()))]


@cache
def areas() -> dict[str, list[str]]:
    """All the zones of each country and state, by its plain name."""
    found = defaultdict[str, list[str]](list)
    for language in ("en", *_OTHER_LANGUAGES):
        for code, name in Locale(language).territories.items():
            # A code in digits is a continent, or the world.
            found[plain(name)] += of_country(code) if code.isalpha() else []
    for name, zone in states.names():
        found[plain(name)].append(zone)
    return {name: list(dict.fromkeys(zones)) for name, zones in found.items()}


@cache
def _official_set() -> frozenset[str]:
    return frozenset(official())


def _current(zone: str) -> str:
    """For an old name such as US/Eastern, the zone's own."""
    return str(get_global("zone_aliases").get(zone, zone))


def _extras() -> Names:
    return ((name, zone) for zone, names in _ALSO.items() for name in names)


def _full_names() -> Names:
    # Official names such as EST are fixed offsets, and not what people mean by them.
    return ((zone, zone) for zone in official() if "/" in zone or zone == "UTC")


def _regions(languages: Iterable[str]) -> Names:
    """Such as Pacific Time and PST, each for the leading zone that keeps that time."""
    leading = {_current(zone) for zone in get_global("windows_zone_mapping").values()}
    members = defaultdict[str, list[str]](list)
    for zone, region in get_global("meta_zones").items():
        members[str(region)].append(_current(zone))
    named = set[str]()
    for code in languages:
        for region, styles in Locale.parse(code).meta_zones.items():
            if zones := members.get(region):
                zone = _leader(region, zones, leading)
                names = {plain(name) for style in styles.values() for name in style.values()}
                yield from ((name, zone) for name in sorted(names - named))
                named |= names


def _leader(region: str, zones: Iterable[str], leading: set[str]) -> str:
    best_known = (
        "America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles",
        "America/Halifax", "America/Sao_Paulo", "Europe/Paris", "Europe/Lisbon", "Europe/Athens",
        "Europe/Moscow", "Australia/Sydney", "Australia/Adelaide", "Asia/Shanghai",
        "Asia/Kolkata", "Pacific/Auckland", "Pacific/Honolulu",
    )  # fmt: skip
    return min(zones, key=lambda z: (z not in best_known, region not in z, z not in leading, z))


def _zones_cities() -> Names:
    for zone in official():
        area, _, city = zone.rpartition("/")
        # The likes of Brazil/West and Australia/North are no cities.
        if area and area != "Etc" and city not in _NOT_CITIES:
            is_old = _current(zone) != zone and _current(zone).endswith(f"/{city}")
            yield city, _current(zone) if is_old or area == "US" else zone


def _translated_cities(language: str) -> Names:
    for zone, names in Locale(language).time_zones.items():
        if "city" in names and not zone.startswith("Etc/"):
            yield names["city"], _current(zone)


def _countries(language: str) -> Names:
    names = Locale(language).territories
    with_cities = {zone for _, zone in _other_cities()}
    for code, zones in get_global("territory_zones").items():
        # A country of a few zones, such as Spain, goes by the one with its big cities.
        main = [zone for zone in zones if _current(zone) in with_cities]
        spellings = [names.get(code, ""), *(("us", "usa") if code == "US" else ())]
        meant = main if len(main) == 1 and len(zones) <= 3 else zones
        yield from ((name, zone) for name in spellings for zone in meant)


def _other_cities() -> Names:
    for city in geocoder.all_locations(geocoder.database()):
        # The few that it gives a fixed offset have it wrong.
        if not city.timezone.startswith(("Etc/", "UTC")):
            yield city.name, _current(city.timezone)


def _old_names() -> Names:
    """Such as Eire, ROK and EST5EDT."""
    return ((zone, zone) for zone in official())
