"""A plan with no programming: one answer for each situation that a seat can be in."""

from collections.abc import Iterable, Sequence
from itertools import product

from puzzles.hats.colours import COLOURS
from puzzles.hats.deck import Deck
from puzzles.hats.rules import PASS, Rules, Situation

MOST_SITUATIONS = 32


def situations(rules: Rules) -> list[Situation] | None:
    """None where they are too many to ask, or are more than colours that are seen and heard."""
    if (rules.numbered and not rules.score.levels) or (rules.deck and rules.deck.told):
        return None
    found: list[Situation] = []
    for seat, seen in enumerate(rules.sees):
        views: Iterable[tuple[int, ...]] = product(rules.hats, repeat=len(seen))
        if rules.deck is not None:
            views = _views(rules.deck, seen)
        for view in views:
            for heard in product(rules.answers, repeat=seat if rules.hears else 0):
                found.append(Situation(seat, dict(zip(seen, view, strict=True)), heard))
                if len(found) > MOST_SITUATIONS:
                    return None
    return found


def _views(deck: Deck, seen: Sequence[int]) -> list[tuple[int, ...]]:
    """In order. It stops once they are too many, since a deck may have a million deals."""
    views, left = list[tuple[int, ...]](), deck.hats[[*seen]]
    while left.shape[1] and len(views) <= MOST_SITUATIONS:
        views.append(tuple(left[:, 0].tolist()))
        left = left[:, (left != left[:, :1]).any(axis=0)]
    return sorted(views)


def written(rules: Rules, answers: Sequence[int]) -> str:
    """The plan that gives these answers to the situations, in order."""

    def word(value: int) -> str:
        return "pass" if value == PASS else str(value) if rules.score.levels else COLOURS[value]

    lines = []
    for at, answer in zip(situations(rules) or [], answers, strict=True):
        row = " ".join([*map(word, at.seen.values()), "-> "]) if at.seen else ""
        heard = " and ".join(
            f"said[{seat}] is {word(said)}" for seat, said in enumerate(at.heard, 1)
        )
        lines.append(
            f"seat {at.seat + 1}: {row}{f'if {heard} then ' if heard else ''}{word(answer)}"
        )
    return "\n".join(lines)
