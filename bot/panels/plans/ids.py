from enum import StrEnum

from bot.screens.ids import join

TOPIC = "plan"


class PlanVerb(StrEnum):
    OPEN = "open"
    TYPE = "type"
    EDIT_TAPPED = "edit"
    TYPED = "typed"
    TAP = "tap"
    PICK = "pick"
    PAGE = "page"
    BUILT = "built"
    ANSWER = "answer"
    TAPPED = "tapped"
    HINT = "hint"
    SOLUTION = "solution"
    REVEAL = "reveal"
    GUIDE = "guide"
    PLAY = "play"


def plan(target: str, verb: PlanVerb, *details: object) -> str:
    return join(TOPIC, target, verb, *details)
