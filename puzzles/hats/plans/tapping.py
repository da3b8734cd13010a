"""A plan with no programming: one answer for each situation that a seat can be in."""

from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np

from puzzles.hats.model.deck import Deck
from puzzles.hats.model.rules import Rules, Situation

MOST_SITUATIONS = 32
MOST_ANSWERS = 10
"""A button's id has one digit for each answer so far."""


def situations(rules: Rules) -> list[Situation] | None:
    """Returns None where the situations are too many to ask, or have too many answers."""
    if len(rules.answers) > MOST_ANSWERS:
        return None
    found: list[Situation] = []
    for seat, seen in enumerate(rules.sees):
        views: Iterable[tuple[int, ...]] = product(rules.hats, repeat=len(seen))
        if rules.deck is not None:
            views = _views(rules.deck, seat, seen)
        for view in views:
            hats, told = dict(zip(seen, view, strict=False)), view[len(seen) :]
            for heard in product(rules.answers, repeat=seat if rules.hears else 0):
                found.append(Situation(seat, hats, heard, told))
                if len(found) > MOST_SITUATIONS:
                    return None
    return found


def _views(deck: Deck, seat: int, seen: Sequence[int]) -> list[tuple[int, ...]]:
    """Lists the hats seen and what is told. It stops at too many, since a deck may be huge."""
    columns, left = deck.known_to(seat, seen), np.ones(len(deck), bool)
    views = list[tuple[int, ...]]()
    while left.any() and len(views) <= MOST_SITUATIONS:
        place = left.argmax()
        views.append(tuple(int(column[place]) for column in columns))
        left &= np.any([column != column[place] for column in columns], axis=0)
    return sorted(views)


def written(rules: Rules, answers: Sequence[int]) -> str:
    """Writes the plan that gives these answers to the situations, in order."""
    lines, word = [], rules.word
    for at, answer in zip(situations(rules) or [], answers, strict=True):
        row = " ".join([*map(word, at.seen.values()), "-> "]) if at.seen else ""
        tests = [f"said[{seat}] is {word(said)}" for seat, said in enumerate(at.heard, 1)]
        tests += [
            f"told{f'[{place}]' if at.told[1:] else ''} is {value}"
            for place, value in enumerate(at.told, 1)
        ]
        test = f"if {' and '.join(tests)} then " if tests else ""
        lines.append(f"seat {at.seat + 1}: {row}{test}{word(answer)}")
    return "\n".join(lines)
