"""Rounds in which each seat names its hat aloud, or says that it doesn't know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from puzzles.errors import PuzzleError
from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.model.deck import Numbers
from puzzles.hats.text.validating import Puzzle
from puzzles.language import _


@dataclass(frozen=True)
class Moment:
    """One seat speaks or, if they talk at once, all do."""

    round: int
    """Rounds count from 1."""
    knowing: dict[int, bool]
    """This says of each speaker whether it knows."""
    before: Numbers
    """A listener who sees no hat thinks the deals at these places in the deck possible."""
    after: Numbers


def moments(knowledge: Knowledge, place: int, *, in_turn: bool) -> Iterator[Moment]:
    """Plays the talk on the deal at that place, until a whole round rules out no deal."""
    left, seats, hats = knowledge.every_deal, range(knowledge.rules.seats), knowledge.deck.hats
    for number in count(1):
        at_first = len(left)
        for speakers in [[seat] for seat in seats] if in_turn else [seats]:
            fits, here, knowing = np.ones(len(left), bool), left.searchsorted(place), {}
            for seat in speakers:
                knows = knowledge.knows(seat, left)
                knowing[seat] = bool(knows[here])
                fits &= knows & (hats[seat, left] == hats[seat, place]) if knows[here] else ~knows
            before, left = left, left[fits]
            yield Moment(number, knowing, before, left)
        if len(left) == at_first:
            return


def first_rounds(puzzle: Puzzle, deal: Sequence[int]) -> list[int | None]:
    if not puzzle.outline.talks:
        raise PuzzleError(_("That puzzle has no `talk:` line. For example: `talk: in turn`"))
    knowledge, first = Knowledge(puzzle.rules), dict[int, int]()
    place = knowledge.deck.place_of(puzzle.rules.possible(deal))
    assert place is not None
    for moment in moments(knowledge, place, in_turn=puzzle.outline.in_turn):
        first = {seat: moment.round for seat, knows in moment.knowing.items() if knows} | first
    return [first.get(seat) for seat in range(puzzle.rules.seats)]
