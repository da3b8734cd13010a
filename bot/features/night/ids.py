"""The ids that a night's host shares with a contest's are in screens/host_controls.py."""

from enum import StrEnum

from bot.screens.ids import join

NIGHT = TARGET = "night"
PAST, PROGRAMME = "nights", "programme"


class Verb(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    START = "start"
    MINE = "mine"
    GUESS = "guess"
    TYPE = "type"
    TYPED = "typed"
    RIDDLE = "riddle"
    DONE = "done"
    STUCK = "stuck"
    WHY = "why"
    SCORES = "scores"
    ANSWERS = "answers"


class Control(StrEnum):
    TAKE_OVER = "take"
    NEXT = "next"
    PAUSE = "pause"
    RESUME = "resume"
    BY_CLOCK = "clock"
    ASK_HINT = "hinting"
    HINT = "hint"
    PROGRAMME = "programme"
    SIZE = "size"
    TEAMS = "teams"
    GROUP = "group"
    UNGROUP = "ungroup"
    ASK_TO_REMOVE = "removing"
    REMOVE = "remove"


class BuildVerb(StrEnum):
    HOST = "host"
    BROWSE = "browse"
    ADD = "add"
    REMOVE = "remove"
    MOVE = "move"
    ASK = "ask"
    ASKED = "asked"
    PREVIEW = "preview"
    PAGE = "page"
    NAME = "name"
    NAMED = "named"
    SHOW = "show"
    COPY = "copy"
    ASK_TO_DELETE = "deleting"
    DELETE = "delete"


ALL_TEAMS = "all"


def night(night_id: int, *details: object) -> str:
    return join(NIGHT, night_id, *details)


def plan_target(night_id: int, round_number: int) -> str:
    return f"{TARGET}.{night_id}.{round_number}"


def programme(verb: BuildVerb, *details: object) -> str:
    return join(PROGRAMME, verb, *details)
