"""Defines what a host publishes about their own copy of the bot."""

from dataclasses import dataclass

from bot.screens import user_text
from puzzles.language import _


@dataclass(frozen=True)
class HostDetails:
    privacy_url: str | None = None
    terms_url: str | None = None
    contact: str | None = None

    def how_to_report(self) -> str:
        """Without a contact, this is empty. A web address in the contact stays a link."""
        words = (
            word if word.startswith(("https://", "http://")) else user_text.plain(word)
            for word in (self.contact or "").split()
        )
        contact = " ".join(words)
        return contact and _(
            "**To report content or a problem**, tell the person who runs me: {contact}",
            contact=contact,
        )
