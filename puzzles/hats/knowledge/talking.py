"""Rounds in which each seat names its hat aloud, or says that it doesn't know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from puzzles.errors import PuzzleError
from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.model.deck import Numbers, group
from puzzles.hats.text.validating import Puzzle
from puzzles.language import _

DONT_KNOW = -1


@dataclass(frozen=True)
class Moment:
    """One seat speaks or, if they talk at once, all do."""

    round: int
    """Rounds count from 1."""
    said: dict[int, Numbers]
    """On each deal in `before`, each speaker names its hat or says DONT_KNOW."""
    before: Numbers
    """A listener who sees no hat thinks the deals at these places in the deck possible."""
    after: Numbers

    def knowing(self, place: int) -> dict[int, bool]:
        here = self.before.searchsorted(place)
        return {seat: bool(said[here] != DONT_KNOW) for seat, said in self.said.items()}


def says(knowledge: Knowledge, seat: int, left: Numbers, heard: Numbers | None = None) -> Numbers:
    """Returns what a logician says on each deal that is left: its hat, or DONT_KNOW."""
    knows = knowledge.knows(seat, left) if heard is None else knowledge.knows_after(seat, heard)
    # This is `np.where`, without its branch for each deal.
    said: Numbers = (knowledge.deck.hats[seat].take(left) - DONT_KNOW) * knows + DONT_KNOW
    return said


def moments(knowledge: Knowledge, place: int | None, *, in_turn: bool) -> Iterator[Moment]:
    """Plays the talk on the deal at that place, or on all, until a whole round brings no news."""
    left, seats = knowledge.every_deal, range(knowledge.rules.seats)
    # Deals share a number for as long as all that has been said on them is the same.
    heard = np.zeros(len(left), np.int64) if place is None else None
    for number in count(1):
        has_news = False
        for speakers in [[seat] for seat in seats] if in_turn else [seats]:
            before, said = left, {seat: says(knowledge, seat, left, heard) for seat in speakers}
            if heard is None:
                here = left.searchsorted(place or 0)
                left = left[np.all([each == each[here] for each in said.values()], axis=0)]
                has_news |= len(left) < len(before)
            else:
                earlier, heard = heard, group([heard, *said.values()], len(left))
                has_news |= heard.max() > earlier.max()
            yield Moment(number, said, before, left)
        if not has_news:
            return


def first_rounds(puzzle: Puzzle, deal: Sequence[int]) -> list[int | None]:
    if not puzzle.outline.talks:
        raise PuzzleError(_("That puzzle has no `talk:` line. For example: `talk: in turn`"))
    knowledge, first = Knowledge(puzzle.rules), dict[int, int]()
    place = knowledge.deck.place_of(puzzle.rules.possible(deal))
    assert place is not None
    for moment in moments(knowledge, place, in_turn=puzzle.outline.in_turn):
        knowing = moment.knowing(place)
        first = {seat: moment.round for seat in knowing if knowing[seat]} | first
    return [first.get(seat) for seat in range(puzzle.rules.seats)]


def on_every_deal(knowledge: Knowledge, *, in_turn: bool, most_work: float) -> Numbers | None:
    """Returns, for each seat and deal, the round in which it first names its hat, or 0.

    None if that takes more than `most_work` deals times seats times rounds.
    """
    first = np.zeros(knowledge.deck.hats.shape, np.int64)
    if first.size > most_work:
        return None
    for moment in moments(knowledge, None, in_turn=in_turn):
        if moment.round * first.size > most_work:
            return None
        for seat, said in moment.said.items():
            first[seat, (said != DONT_KNOW) & (first[seat] == 0)] = moment.round
    return first
