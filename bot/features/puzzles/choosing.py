"""Applies a menu's choice to a draft. Going back on one gives back what it took away."""

from dataclasses import replace
from typing import Any

from bot.features.puzzles import pages
from bot.features.puzzles.controls import Choice
from bot.features.puzzles.rules import Draft, bare
from puzzles.hats.model.outline import Outline
from puzzles.hats.text import stored

MOST_REMEMBERED = 6
OWN = "own"
"""This option stands for what the author typed, where no menu offers that."""
_PARTS = (
    ("dealer", "hats", "amounts", "deals", "numbered", "names", "levels", "cycles", "wears"),
    ("shape", "sights"),
    ("givens",),
    ("told",),
    ("statements", "asks", "talks"),
    ("in_turn", "may_pass", "may_repeat"),
    ("is_win", "goal"),
)
"""The fields in each group make sense only together."""


def chosen(draft: Draft, page: str, focus: int, control: str, values: list[str]) -> Draft:
    def outcome(of: Outline, picked: list[str]) -> Outline:
        return stored.outline_of(bare(pages.changed(of, page, focus, control, picked)))

    now = stored.outline_of(draft.rules)
    menu, plain = pages.PAGES[page].controls(now, focus).get(control), outcome(now, values)
    held = menu.holding(now) or [OWN] if isinstance(menu, Choice) else []
    after, left = plain, draft.left
    if held and held != values:
        kept = (
            text for name, was, text in left if name == control and (values != [OWN] or was == OWN)
        )
        for earlier in map(stored.outline_of, kept):
            here, there = outcome(earlier, held), outcome(earlier, values)
            for part in _PARTS:
                # A part that the author has changed since then stays as they left it.
                if _of(here, part) == _of(now, part) and _of(there, part) != _of(plain, part):
                    after = replace(after, **_of(there, part))
        others = (each for each in left if each[:2] != (control, held[0]))
        left = (*others, (control, held[0], draft.rules))
        # Typed work is never forgotten, and there is at most one such entry for each menu.
        left = tuple(each for each in left if each[1] == OWN or each in left[-MOST_REMEMBERED:])
    after = replace(pages.seating(after, after.seats), title=draft.title, story=draft.story)
    return replace(draft.with_outline(after), left=left)


def _of(outline: Outline, part: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(outline, name) for name in part}
