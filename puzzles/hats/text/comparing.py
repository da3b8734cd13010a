"""A puzzle's key, which is the same however it is spelt, so that retyping it opens no answer."""

import hashlib
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import chain, groupby, islice, permutations, product

import numpy as np

from puzzles.hats.model.deck import Deck, group
from puzzles.hats.model.rules import Rules
from puzzles.hats.text import stored

MOST_ORDERS, MOST_WORK = 120, 2**20
"""These limit the orders of the hats that are tried, and those times seats times deals."""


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
        digest.update(min(_digest(deck, order) for order in _orders(deck, rules)))
    return digest.hexdigest()[:20]


@lru_cache(maxsize=1024)
def key_of_stored(text: str) -> str:
    """Works out the key of a puzzle that version 0.2.0 stored. It is slow the first time."""
    return key_of(stored.read(text).rules)


def _orders(deck: Deck, rules: Rules) -> Iterator[Sequence[int]]:
    """Sorts the hats by how often each seat wears them, and yields each way to break the ties."""
    if rules.score.levels:
        yield rules.hats
        return
    worn = [np.bincount(hats, deck.weights, max(rules.hats) + 1) for hats in deck.hats]
    shares = dict(enumerate(np.transpose(worn).tolist()))
    ties = groupby(sorted(rules.hats, key=shares.__getitem__), shares.__getitem__)
    ways = product(*([*islice(permutations(tied), MOST_ORDERS)] for __, tied in ties))
    for way in islice(ways, max(1, min(MOST_ORDERS, MOST_WORK // deck.hats.size))):
        yield [*chain(*way)]


def _digest(deck: Deck, order: Sequence[int]) -> bytes:
    places = np.zeros(max(order) + 1, np.int16)
    places[[*order]] = range(len(order))
    # One column is made at a time, since a deck may have a million deals.
    deals = group(map(places.take, deck.hats), len(deck)).argsort()
    digest = hashlib.sha256(repr([*deck.told]).encode())
    for hats in deck.hats:
        digest.update(places.take(hats[deals]).astype("<i8").data)
    digest.update((deck.weights[deals] // np.gcd.reduce(deck.weights)).astype("<i8").data)
    for told in deck.told.values():
        # What a seat is told matters only in which deals it tells apart.
        kinds = group(told, len(deck))[deals]
        first = np.full(kinds.max() + 1, len(deck), "<i8")
        np.minimum.at(first, kinds, np.arange(len(deck)))
        digest.update(first[kinds].data)
    return digest.digest()


def _is_fair(deck: Deck, rules: Rules) -> bool:
    is_whole = len(deck) == rules.colours**rules.seats
    return is_whole and not deck.told and bool((deck.weights == deck.weights[0]).all())
