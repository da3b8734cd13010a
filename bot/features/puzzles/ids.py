from enum import StrEnum

from bot.screens.ids import join

PUZZLE, BUILD, EDIT = "puzzle", "build", "edit"
TARGET = "p"
"""A plan target's id starts with this."""
RUNG = "rung."
"""The key of a rung to copy starts with this."""


class PuzzleVerb(StrEnum):
    LIST = "list"
    SHOW = "show"
    PLAY = "play"
    ASK_CONTEST = "length"
    CONTEST = "contest"
    ASK_SOLVE = "ask"
    SOLVE = "solve"
    BEST_PLAN = "best"
    ASK_GUESS = "type"
    GUESS = "guess"
    EXPLAIN = "step"
    TEXT = "text"
    MANAGE = "manage"
    SHUT = "shut"
    ASK_REMOVE = "sure"
    REMOVE = "remove"


class BuildVerb(StrEnum):
    OPEN = "open"
    PAGE = "page"
    SET = "set"
    FORM = "form"
    TYPED = "typed"
    DROP_TYPED = "drop"
    SETTLE = "settle"
    SHUT = "shut"
    ASK_START = "ask"
    START = "start"
    PUBLISH = "publish"


class Start(StrEnum):
    BLANK = "blank"
    COPY = "copy"
    EDIT = "edit"


class Field(StrEnum):
    TITLE = "title"
    STORY = "story"
    TEXT = "text"
    HATS = "hats"


def puzzle(verb: PuzzleVerb, *details: object) -> str:
    """The first detail is a puzzle's key, or a page of the list."""
    return join(PUZZLE, verb, *details)


def build(verb: BuildVerb, *details: object, editing: str = "") -> str:
    """An edit's buttons name its puzzle, so no button of a new draft can ever replace one."""
    return join(EDIT, editing, verb, *details) if editing else join(BUILD, verb, *details)
