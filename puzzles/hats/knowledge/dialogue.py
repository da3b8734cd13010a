"""Plays out a puzzle's statements, each of which rules out the deals on which it is false."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from puzzles.hats.knowledge.knowing import Knowledge, Mask
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.outline import Claim, Statement
from puzzles.hats.model.rules import Deal
from puzzles.hats.text.validating import Puzzle

MOST_WORK_FOR_IDLE = 5 * 10**7
"""This limits deals times statements squared, since each is left out in turn to test it."""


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
    """Without any one of these statements, the answers are the same."""


def steps(knowledge: Knowledge, statements: Sequence[Statement]) -> Iterator[Step]:
    left, last = knowledge.every_deal, None
    for statement in statements:
        seats = range(knowledge.rules.seats) if statement.speaker is None else [statement.speaker]
        truths = (_truth(knowledge, seat, statement, left, last) for seat in seats)
        yield (last := Step(statement, left, reduce(np.logical_and, truths)))
        left = last.after


def fitting(puzzle: Puzzle) -> list[Deal]:
    knowledge = Knowledge(puzzle.rules)
    left = _left(knowledge, puzzle.outline.statements)
    return sorted(map(tuple, knowledge.deck.hats[:, left].T.tolist()))


def verdict(puzzle: Puzzle) -> Verdict:
    knowledge, statements = Knowledge(puzzle.rules), puzzle.outline.statements
    asks = puzzle.outline.asks

    def answers(left: Numbers) -> Numbers:
        return np.unique(knowledge.deck.hats[asks, left]) if isinstance(asks, int) else left

    left, impossible, idle = knowledge.every_deal, None, []
    for number, step in enumerate(steps(knowledge, statements)):
        left = step.after
        impossible = number if impossible is None and not len(left) else impossible
        idle += [number] * bool(step.holds.all())
    if impossible is not None:
        return Verdict([], 0, impossible, [])
    if len(knowledge.deck) * len(statements) ** 2 <= MOST_WORK_FOR_IDLE:
        shorter = ([*statements[:n], *statements[n + 1 :]] for n in range(len(statements)))
        idle = [
            n
            for n, rest in enumerate(shorter)
            if np.array_equal(answers(_left(knowledge, rest)), answers(left))
        ]
    found = answers(left)[:, None] if isinstance(asks, int) else knowledge.deck.hats[:, left].T
    return Verdict(sorted(map(tuple, found.tolist())), len(left), None, idle)


def _left(knowledge: Knowledge, statements: Sequence[Statement]) -> Numbers:
    left = knowledge.every_deal
    for step in steps(knowledge, statements):
        left = step.after
    return left


def _truth(
    knowledge: Knowledge, seat: int, said: Statement, left: Numbers, last: Step | None
) -> Mask:
    match said.claim:
        case Claim.KNOW:
            return knowledge.knows(seat, left)
        case Claim.DONT_KNOW:
            return ~knowledge.knows(seat, left)
        case Claim.OTHER_DOES:
            return knowledge.is_sure(seat, left, knowledge.knows(said.other, left))
        case Claim.OTHER_DOESNT:
            return knowledge.is_sure(seat, left, ~knowledge.knows(said.other, left))
        case Claim.KNEW if last:
            return knowledge.is_sure(seat, last.before, last.holds)[last.holds]
    # With nothing before it, as when its statement is left out, `I knew that` says nothing.
    return np.ones(len(left), bool)
