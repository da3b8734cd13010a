"""A posed puzzle as a problem to write plans for. Its title and story are kept beside its rules."""

from functools import cached_property, lru_cache

from bot.runtime import haste
from bot.tables.source import Source
from puzzles.hats.model.outline import Outline
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.posed import Posed
from puzzles.hats.plans.problem import Problem
from puzzles.hats.text import stored
from puzzles.hats.text.validating import Puzzle, validated
from puzzles.language import N_

UNTITLED = N_("A player's puzzle")
MOST_QUICK_FORMULAS, MOST_QUICK_DEALS = 2, 2**17


def problem_of(posed: Posed, source: Source) -> Problem:
    """A problem's title and story get translated, so it never holds a player's.

    Nor does it hold the best plan, which only Solve gives out.
    """
    is_ours = source.author is None and source.title
    title, story = (source.title, source.story) if is_ours else (UNTITLED, "")
    is_proved = posed.score == posed.bound
    return Problem(title, story, _unread(posed.text), "mean", posed.score, is_proved, None)


class _Unread(Puzzle):
    """Its deals are listed only once its rules are wanted, which need not be on the event loop."""

    text: str

    def __init__(self, text: str) -> None:
        self.__dict__["text"] = text

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return _unread, (self.text,)

    @cached_property
    def outline(self) -> Outline:
        return stored.outline_of(self.text)

    @cached_property
    def rules(self) -> Rules:
        if _is_slow(self.outline):
            haste.require_time()
        return validated(self.outline).rules


def _is_slow(outline: Outline) -> bool:
    formulas = len(outline.givens) + len({what.text for __, what in outline.told})
    is_listed = formulas > 0 or outline.dealer in ("bag", "odds")
    is_large = len(outline.hats) ** outline.seats > MOST_QUICK_DEALS
    return formulas > MOST_QUICK_FORMULAS or (is_listed and is_large)


@lru_cache(maxsize=2)
def _unread(text: str) -> Puzzle:
    return _Unread(text)
