"""The time zones of the states of the USA, Canada and Australia, which Babel does not have."""

from collections.abc import Iterator

_USA = {
    "America/New_York": (
        "CT Connecticut, DC District of Columbia, DE Delaware, FL Florida, GA Georgia, IN Indiana, "
        "KY Kentucky, MA Massachusetts, MD Maryland, ME Maine, MI Michigan, NC North Carolina, "
        "NH New Hampshire, NJ New Jersey, NY New York, OH Ohio, PA Pennsylvania, RI Rhode Island, "
        "SC South Carolina, TN Tennessee, VA Virginia, VT Vermont, WV West Virginia"
    ),
    "America/Chicago": (
        "AL Alabama, AR Arkansas, FL Florida, IA Iowa, IL Illinois, IN Indiana, KS Kansas, "
        "KY Kentucky, LA Louisiana, MN Minnesota, MO Missouri, MS Mississippi, ND North Dakota, "
        "NE Nebraska, OK Oklahoma, SD South Dakota, TN Tennessee, TX Texas, WI Wisconsin"
    ),
    "America/Denver": (
        "CO Colorado, ID Idaho, MT Montana, NM New Mexico, SD South Dakota, TX Texas, UT Utah, "
        "WY Wyoming"
    ),
    "America/Phoenix": "AZ Arizona",
    "America/Los_Angeles": "CA California, NV Nevada, OR Oregon, WA Washington",
    "America/Anchorage": "AK Alaska",
    "Pacific/Honolulu": "HI Hawaii",
}
"""The states that have big cities in each zone."""

_OTHERS = {
    "America/Halifax": "Nova Scotia, New Brunswick, Prince Edward Island",
    "America/Toronto": "Ontario, Quebec",
    "America/Winnipeg": "Manitoba",
    "America/Regina": "Saskatchewan",
    "America/Edmonton": "Alberta",
    "America/Vancouver": "British Columbia",
    "America/Los_Angeles": "Washington State",
    "Australia/Sydney": "New South Wales",
    "Australia/Melbourne": "Victoria",
    "Australia/Brisbane": "Queensland",
    "Australia/Adelaide": "South Australia",
    "Australia/Darwin": "Northern Territory",
    "Australia/Perth": "Western Australia",
}


def names() -> Iterator[tuple[str, str]]:
    """Each state with a zone of its own. One that has two comes twice."""
    for zone, listed in _USA.items():
        yield from ((state[3:], zone) for state in listed.split(", "))
    for zone, listed in _OTHERS.items():
        yield from ((state, zone) for state in listed.split(", "))


def zones_of(code: str) -> list[str]:
    """For a state of the USA, by its two letters."""
    return [zone for zone, listed in _USA.items() if f"{code.upper()} " in listed]
