"""How a `talk:` puzzle goes on every deal at once."""

from itertools import count

import numpy as np

from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.model.deck import Numbers, group


def first_rounds(knowledge: Knowledge, *, in_turn: bool, most_work: float) -> Numbers | None:
    """Returns, for each seat and deal, the round in which it first names its hat, or 0.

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
                knows = knowledge.knows_after(seat, heard)
                first[seat, knows & (first[seat] == 0)] = number
                said.append(np.where(knows, deck.hats[seat], -1))
            heard = group([heard, *said], len(deck))
        if heard.max() == at_first:
            break
    return first
