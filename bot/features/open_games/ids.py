from enum import StrEnum

from bot.screens.ids import join

TOPIC = "open"


class OpenVerb(StrEnum):
    CHOOSE = "choose"
    BRING = "bring"
    ASK_TO_END = "ask"
    END = "end"


def open_game(activity_id: int, verb: OpenVerb) -> str:
    return join(TOPIC, activity_id, verb)
