"""The error that is meant for the person who hosts the bot."""


class HostError(Exception):
    """Oddhat cannot start. The message says what to do, and is shown without a traceback."""
