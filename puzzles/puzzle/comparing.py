"""Whether two outlines are one puzzle, so that retyping a contest's does not open its answer."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import product

from puzzles.puzzle.outline import Outline
from puzzles.puzzle.validating import validated

MOST_DEALS_COMPARED = 1024
"""So few take no time to list. Every generated puzzle is within this."""


def is_same_puzzle(one: Outline, other: Outline) -> bool:
    """Small puzzles go by what they mean, and larger ones by their text."""
    if (one.seats, len(one.hats), one.levels) != (other.seats, len(other.hats), other.levels):
        return False
    one, other = (replace(each, title="", story="") for each in (one, other))
    if one == other:
        return True
    is_small = len(one.hats) ** one.seats <= MOST_DEALS_COMPARED
    return is_small and _meaning(one) == _meaning(other)


@lru_cache(maxsize=64)
def _meaning(outline: Outline) -> object:
    rules = validated(outline).rules
    deck, seats = rules.deck, range(rules.seats)
    weights = (
        dict(deck.items()) if deck else dict.fromkeys(product(rules.hats, repeat=len(seats)), 1)
    )
    total = sum(weights.values())
    deals = {
        tuple(map(rules.hats.index, deal)): (
            Fraction(weight, total),
            [rules.situation(seat, deal, ()).told for seat in seats],
        )
        for deal, weight in weights.items()
    }
    scores = [rules.score.for_count(*count) for count in rules.counts]
    return deals, scores, rules.sees, rules.hears, rules.may_pass, rules.may_repeat
