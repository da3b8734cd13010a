"""Finds the application's id, for the link that adds the bot to a server."""

import base64

from bot.runtime.errors import HostError


def application_of(token: str) -> int:
    """A bot token begins with its application's id, in base 64."""
    try:
        return int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
    except ValueError:
        raise HostError(
            "That doesn't look like a bot token. Copy it again from the Bot page of the\n"
            "developer portal, or give the application's id: oddhat invite --application-id ID"
        ) from None
