"""A generated riddle as it is stored, with its answer, so that judging it takes no work."""

from dataclasses import dataclass, field

import numpy as np

from puzzles.hats.catalogue import generating
from puzzles.hats.catalogue.settings import SETTINGS
from puzzles.hats.knowledge import dialogue
from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.model.rules import Deal
from puzzles.hats.text import stored
from puzzles.hats.text.validating import Puzzle


@dataclass(frozen=True)
class Riddle:
    level: int
    setting: str
    text: str
    deals: int
    choices: int
    answer: int = field(repr=False)
    """The answer is a place in `choices_of`."""


def make(seed: str, level: int) -> Riddle:
    outline = generating.generate(seed, level)
    setting = next(name for name, each in SETTINGS.items() if each.title == outline.title)
    puzzle = stored.read(text := stored.text_of(outline))
    choices, [answer] = choices_of(puzzle), dialogue.verdict(puzzle).answers
    deals = len(Knowledge(puzzle.rules).deck)
    return Riddle(level, setting, text, deals, len(choices), choices.index(answer))


def choices_of(puzzle: Puzzle) -> list[Deal]:
    """Lists every answer that is possible at the start, in an order that gives nothing away."""
    deck, asks = Knowledge(puzzle.rules).deck, puzzle.outline.asks
    if isinstance(asks, int):
        return [(hat,) for hat in np.unique(deck.hats[asks]).tolist()]
    return [*deck]
