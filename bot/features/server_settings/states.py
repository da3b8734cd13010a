"""Gives the time zones of the states of the USA, Canada and Australia, which Babel lacks."""

STATES = {
    "America/New_York": (
        "Connecticut, District of Columbia, Delaware, Florida, Georgia, Indiana, Kentucky, "
        "Massachusetts, Maryland, Maine, Michigan, North Carolina, New Hampshire, New Jersey, "
        "New York, Ohio, Pennsylvania, Rhode Island, South Carolina, Tennessee, Virginia, "
        "Vermont, West Virginia"
    ),
    "America/Chicago": (
        "Alabama, Arkansas, Florida, Iowa, Illinois, Indiana, Kansas, Kentucky, Louisiana, "
        "Minnesota, Missouri, Mississippi, North Dakota, Nebraska, Oklahoma, South Dakota, "
        "Tennessee, Texas, Wisconsin"
    ),
    "America/Denver": ("Colorado, Idaho, Montana, New Mexico, South Dakota, Texas, Utah, Wyoming"),
    "America/Phoenix": "Arizona",
    "America/Los_Angeles": "California, Nevada, Oregon, Washington, Washington State",
    "America/Anchorage": "Alaska",
    "Pacific/Honolulu": "Hawaii",
    "America/Halifax": "Nova Scotia, New Brunswick, Prince Edward Island",
    "America/Toronto": "Ontario, Quebec",
    "America/Winnipeg": "Manitoba",
    "America/Regina": "Saskatchewan",
    "America/Edmonton": "Alberta",
    "America/Vancouver": "British Columbia",
    "Australia/Sydney": "New South Wales",
    "Australia/Melbourne": "Victoria",
    "Australia/Brisbane": "Queensland",
    "Australia/Adelaide": "South Australia",
    "Australia/Darwin": "Northern Territory",
    "Australia/Perth": "Western Australia",
}
"""A state with big cities in two zones is listed under both."""
