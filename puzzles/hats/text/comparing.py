"""A puzzle's key, which is the same however it is spelt, so that retyping it opens no answer."""

import hashlib
from fractions import Fraction
from functools import lru_cache
from itertools import chain

import numpy as np

from puzzles.hats.model.deck import Deck, group
from puzzles.hats.model.rules import Rules
from puzzles.hats.text import stored


def key_of(rules: Rules) -> str:
    """Keys are stored, so what goes into one must never change."""
    # Doubling a score, or adding to it, leaves the same plans best.
    points = [rules.score.for_count(*count) for count in rules.counts]
    lowest, span = min(points), max(points) - min(points)
    scores = [str(Fraction(each - lowest, span)) for each in points]
    ways = rules.hears, rules.may_pass, rules.may_repeat
    digest = hashlib.sha256(
        repr((rules.colours, rules.score.levels, rules.sees, ways, scores)).encode()
    )
    if rules.deck and not _is_fair(rules.deck, rules):
        deck = rules.deck
        order = group([*deck.hats], len(deck)).argsort()
        digest.update(repr([*deck.told]).encode())
        for column in chain(
            (np.searchsorted(rules.hats, hats) for hats in deck.hats),
            [deck.weights // np.gcd.reduce(deck.weights)],
            (group(told, len(deck)) for told in deck.told.values()),
        ):
            digest.update(column[order].astype("<i8").tobytes())
    return digest.hexdigest()[:20]


@lru_cache(maxsize=1024)
def key_of_stored(text: str) -> str:
    """Works out the key of a puzzle that version 0.2.0 stored. It is slow the first time."""
    return key_of(stored.read(text).rules)


def _is_fair(deck: Deck, rules: Rules) -> bool:
    is_whole = len(deck) == rules.colours**rules.seats
    return is_whole and not deck.told and bool((deck.weights == deck.weights[0]).all())
