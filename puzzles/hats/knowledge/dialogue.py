"""Plays out a puzzle's statements, each of which rules out the deals on which it is false.

Every statement is one thing: what its speaker can tell about a value that each deal has.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import reduce

import numpy as np

from puzzles.hats.knowledge.knowing import Knowledge, Mask
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.outline import Claim, Statement
from puzzles.hats.model.rules import Deal
from puzzles.hats.text.validating import Puzzle, Values

MOST_WORK_FOR_IDLE = 5 * 10**7
"""This limits deals times statements squared, since each is left out in turn to test it."""


class Stance(Enum):
    """A stance is what a value does across the deals that the speaker thinks possible."""

    SETTLED = auto()
    OPEN = auto()
    ALWAYS_TRUE = auto()
    SOMETIMES_TRUE = auto()


STANCES = {
    claim: stance
    for stance, claims in {
        Stance.SETTLED: (Claim.KNOW, Claim.KNOW_ALL, Claim.KNOW_VALUE, Claim.KNOW_WHETHER),
        Stance.OPEN: (
            Claim.DONT_KNOW,
            Claim.DONT_KNOW_ALL,
            Claim.DONT_KNOW_VALUE,
            Claim.DONT_KNOW_WHETHER,
        ),
        Stance.ALWAYS_TRUE: (
            Claim.KNOW_THAT,
            Claim.MY_HAT,
            Claim.OTHER_DOES,
            Claim.OTHER_DOESNT,
            Claim.KNEW,
        ),
        Stance.SOMETIMES_TRUE: (Claim.COULD_BE,),
    }.items()
    for claim in claims
}


@dataclass(frozen=True)
class Step:
    statement: Statement
    before: Numbers
    """These are the places in the deck of the deals that were still possible."""
    holds: Mask

    @property
    def after(self) -> Numbers:
        return self.before[self.holds]

    @property
    def ruled_out(self) -> Numbers:
        return self.before[~self.holds]


@dataclass(frozen=True)
class Verdict:
    answers: list[Deal]
    """Each answer is a whole deal or, where one seat is asked for, just its hat."""
    deals: int
    """So many deals fit the dialogue."""
    impossible: int | None
    """After this statement, counted from 0, no deal is left."""
    idle: list[int]
    """Without any one of these, the answer is the same. While there are several answers, a
    statement may yet be needed, so it is idle only if it rules out no deal."""


class Dialogue:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.knowledge = puzzle, Knowledge(puzzle.rules)

    def steps(self, statements: Sequence[Statement]) -> Iterator[Step]:
        last = None
        for said in statements:
            yield (last := self.step(said, last))

    def last_step(self, statements: Sequence[Statement]) -> Step | None:
        last = None
        for said in statements:
            last = self.step(said, last)
        return last

    def left_after(self, last: Step | None) -> Numbers:
        return last.after if last else self.knowledge.every_deal

    def answers(self, left: Numbers) -> Numbers:
        """Returns the hats that the seat which is asked for may wear, or else the deals' places."""
        asks = self.puzzle.outline.asks
        return np.unique(self.knowledge.deck.hats[asks, left]) if isinstance(asks, int) else left

    def step(self, said: Statement, last: Step | None) -> Step:
        left = self.left_after(last)
        if said.claim is Claim.NEWS:
            return Step(said, left, self.puzzle.spoken_of[said].take(left).astype(bool))
        truths = (self.truth(said, seat, left, last) for seat in self.speakers(said))
        return Step(said, left, reduce(np.logical_and, truths))

    def speakers(self, said: Statement) -> Sequence[int]:
        return range(self.puzzle.rules.seats) if said.speaker is None else [said.speaker]

    def truth(self, said: Statement, seat: int, left: Numbers, last: Step | None) -> Mask:
        """Tells on which of the deals that are left one seat could say this."""
        places, values = self.subject(said, seat, left, last)
        truth = self.knowledge.can_tell(seat, places, values)
        match STANCES[said.claim]:
            case Stance.OPEN:
                truth = ~truth
            case Stance.ALWAYS_TRUE:
                truth = np.logical_and(truth, values)
            case Stance.SOMETIMES_TRUE:
                truth = np.logical_or(~truth, values)
        return truth if places is left else truth[places.searchsorted(left)]

    def subject(
        self, said: Statement, seat: int, left: Numbers, last: Step | None
    ) -> tuple[Numbers, Values]:
        """Returns the deals that a seat speaks of, and the value on each."""
        hats = self.knowledge.deck.hats[seat]
        match said.claim:
            case Claim.KNOW | Claim.DONT_KNOW:
                return left, hats.take(left)
            case Claim.MY_HAT:
                return left, hats.take(left) == self.puzzle.outline.by_word[said.about]
            case Claim.KNOW_ALL | Claim.DONT_KNOW_ALL:
                return left, left
            case Claim.OTHER_DOES | Claim.OTHER_DOESNT:
                return left, self.knowledge.knows(said.other, left) == (
                    said.claim is Claim.OTHER_DOES
                )
            case Claim.KNEW:
                # With nothing before it, as when its statement is left out, it says nothing.
                return (last.before, last.holds) if last else (left, np.ones(len(left), bool))
        return left, self.puzzle.spoken_of[said].take(left)


def fitting(puzzle: Puzzle) -> list[Deal]:
    dialogue = Dialogue(puzzle)
    left = dialogue.left_after(dialogue.last_step(puzzle.outline.statements))
    return sorted(map(tuple, dialogue.knowledge.deck.hats[:, left].T.tolist()))


def verdict(puzzle: Puzzle) -> Verdict:
    dialogue, statements = Dialogue(puzzle), puzzle.outline.statements
    deck, left, idle = dialogue.knowledge.deck, dialogue.knowledge.every_deal, []
    for number, step in enumerate(dialogue.steps(statements)):
        if not len(left := step.after):
            return Verdict([], 0, number, [])
        idle += [number] * bool(step.holds.all())
    answers = dialogue.answers(left)
    if len(answers) == 1 and len(deck) * len(statements) ** 2 <= MOST_WORK_FOR_IDLE:
        shorter = ([*statements[:n], *statements[n + 1 :]] for n in range(len(statements)))
        ends = (dialogue.left_after(dialogue.last_step(rest)) for rest in shorter)
        idle = [n for n, end in enumerate(ends) if np.array_equal(dialogue.answers(end), answers)]
    found = answers[:, None] if isinstance(puzzle.outline.asks, int) else deck.hats[:, left].T
    return Verdict(sorted(map(tuple, found.tolist())), len(left), None, idle)
