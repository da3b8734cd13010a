"""The button ids of /games."""

from enum import StrEnum

from bot.screens.ids import join

TOPIC = "open"


class OpenVerb(StrEnum):
    CHOOSE = "choose"
    BRING = "bring"
    END = "end"


def open_game(activity_id: int, verb: OpenVerb) -> str:
    return join(TOPIC, activity_id, verb)
