from enum import StrEnum

from bot.screens.ids import join

TOPIC = "privacy"


class PrivacyVerb(StrEnum):
    EXPORT = "export"
    ASK = "ask"
    KEEP = "keep"
    DELETE = "delete"


def privacy(verb: PrivacyVerb) -> str:
    return join(TOPIC, verb)
