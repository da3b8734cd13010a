"""Finds one more statement for a riddle with several answers, which leaves it exactly one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, permutations, product

import numpy as np

from puzzles.hats.knowledge.dialogue import Dialogue
from puzzles.hats.model.deck import Numbers
from puzzles.hats.model.outline import MOST_STATEMENTS, Claim, Outline, Statement
from puzzles.hats.text.validating import Puzzle

MOST_TRIED, MOST_WORK = 2000, 2 * 10**7
"""These limit the statements that are tried, and those times the deals."""


def settled(puzzle: Puzzle) -> Outline | None:
    """Returns the riddle with that statement at its end, or None if it needs none or is full."""
    dialogue, outline = Dialogue(puzzle), puzzle.outline
    last = dialogue.last_step(outline.statements)
    left = dialogue.left_after(last)
    if len(dialogue.answers(left)) < 2 or len(outline.statements) == MOST_STATEMENTS:
        return None
    most = min(MOST_TRIED, MOST_WORK // len(dialogue.knowledge.deck))
    steps = (dialogue.step(said, last) for said in islice(_candidates(dialogue, left), most))
    found = (step.statement for step in steps if len(dialogue.answers(step.after)) == 1)
    said = next(found, None) or _news(dialogue, left)
    return replace(outline, statements=(*outline.statements, said))


def _candidates(dialogue: Dialogue, left: Numbers) -> Iterator[Statement]:
    """Those that give the least away come first, and the turn goes on round the seats."""
    outline = dialogue.puzzle.outline
    speakers = [said.speaker for said in outline.statements if said.speaker is not None]
    seats = np.roll(range(outline.seats), -speakers[-1] - 1 if speakers else 0).tolist()
    for seat, claim in product(seats, (Claim.DONT_KNOW, Claim.KNOW)):
        yield Statement(seat, claim)
    for seat, claim in product(seats, (Claim.DONT_KNOW_ALL, Claim.KNOW_ALL)):
        yield Statement(seat, claim)
    for (seat, other), claim in product(
        permutations(seats, 2), (Claim.OTHER_DOESNT, Claim.OTHER_DOES)
    ):
        yield Statement(seat, claim, other)
    for seat in seats:
        if seat != outline.asks:
            for hat in np.unique(dialogue.knowledge.deck.hats[seat, left]).tolist():
                yield Statement(seat, Claim.MY_HAT, about=outline.word(hat).lower())


def _news(dialogue: Dialogue, left: Numbers) -> Statement:
    """Gives away hats until one answer is left, and the one that is asked for last of all."""
    outline, hats = dialogue.puzzle.outline, dialogue.knowledge.deck.hats
    facts = dict[int, str]()
    while len(dialogue.answers(left)) > 1:
        choices = [
            (seat == outline.asks, counts.min(), seat, int(worn[counts.argmin()]))
            for seat, row in enumerate(hats)
            for worn, counts in [np.unique(row[left], return_counts=True)]
            if len(worn) > 1
        ]
        *__, seat, hat = min(choices)
        left, facts[seat] = left[hats[seat, left] == hat], outline.word(hat).lower()
    if outline.asks in facts:
        facts = {seat: word for seat, word in facts.items() if seat == outline.asks}
    tests = (f"hat[{seat + 1}] == {word}" for seat, word in sorted(facts.items()))
    return Statement(None, Claim.NEWS, about=" and ".join(tests))
