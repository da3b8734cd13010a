"""How a `talk:` puzzle goes on every deal at once."""

from itertools import count

import numpy as np

from puzzles.hats.deck import Numbers, group
from puzzles.logic.knowledge import Knowledge, Mask


def first_rounds(knowledge: Knowledge, *, in_turn: bool, most_work: float) -> Numbers | None:
    """For each seat and deal, the round in which it first names its hat, or 0 for never.

    None if that takes more than `most_work` deals times seats times rounds.
    """
    deck, seats = knowledge.deck, range(knowledge.rules.seats)
    # Deals share a number for as long as all that has been said on them is the same.
    heard, first = np.zeros(len(deck), np.int64), np.zeros(deck.hats.shape, np.int64)
    for number in count(1):
        if number * first.size > most_work:
            return None
        at_first = heard.max()
        for speakers in [[seat] for seat in seats] if in_turn else [[*seats]]:
            said = []
            for seat in speakers:
                knows = _knows(knowledge, seat, heard)
                first[seat, knows & (first[seat] == 0)] = number
                said.append(np.where(knows, deck.hats[seat], -1))
            heard = group([heard, *said], len(deck))
        if heard.max() == at_first:
            break
    return first


def _knows(knowledge: Knowledge, seat: int, heard: Numbers) -> Mask:
    deck = knowledge.deck
    seen = (deck.hats[other] for other in knowledge.rules.sees[seat])
    views = group([heard, *seen, *deck.told.get(seat, ())], len(deck))
    some_hat = np.empty(len(deck), np.int16)
    some_hat[views] = deck.hats[seat]
    knows: Mask = np.isin(views, views[some_hat[views] != deck.hats[seat]], invert=True)
    return knows
