"""Defines the errors of starting the bot and of its database."""


class HostError(Exception):
    """Oddhat cannot start. The message says what to do, and is shown without a traceback."""


class StoreError(Exception):
    """The database cannot be used just now: it is full, locked, damaged or out of reach."""
