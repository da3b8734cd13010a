from enum import StrEnum

from bot.screens.ids import join

TOPIC = "plan"
RETIRED_VERBS = {"tap", "pick", "page", "built", "answer", "tapped"}
"""Buttons with these verbs are still in channels, and they open Show me."""


class PlanVerb(StrEnum):
    OPEN = "open"
    TYPE = "type"
    EDIT_SHOWN = "edit"
    EDIT_PICKED = "picked"
    TYPED = "typed"
    SHOW = "show"
    HINT = "hint"
    SOLUTION = "solution"
    REVEAL = "reveal"
    GUIDE = "guide"
    PLAY = "play"
    BOARD = "board"


def plan(target: str, verb: PlanVerb, *details: object) -> str:
    return join(TOPIC, target, verb, *details)
