"""What a host publishes about their own copy of the bot."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HostDetails:
    privacy_url: str | None = None
    terms_url: str | None = None
    contact: str | None = None
