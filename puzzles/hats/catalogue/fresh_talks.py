"""Fresh `talk:` puzzles for a live table. Records depend on these lists and their order."""

from functools import cache
from itertools import combinations, product
from math import inf

import numpy as np

from puzzles.chance import Draws
from puzzles.hats.knowledge import talking
from puzzles.hats.knowledge.knowing import Knowledge
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.text import stored

FEWEST_SEATS, MOST_SEATS = 2, 5
MOST_DEALS = {2: 16, 3: 20, 4: 24, 5: 32}
MOST_ROUNDS = 3
LEAST_LEARNING = 2 / 3
"""On this share of the deals, someone must know only after hearing others."""


def draw(seats: int, draws: Draws) -> str:
    """The kind is drawn first, so that one with many variations is no commoner than the rest."""
    texts = (text for kind in draws.shuffled(kinds(seats)) for text in draws.shuffled(kind))
    return next(filter(is_worth_playing, texts))


def kinds(seats: int) -> list[list[str]]:
    shapes = ["room", "line", "ring"][: min(seats - 1, 3)]
    bags = [
        "bag: " + ", ".join(f"{n} {colour}" for n, colour in zip(amounts, COLOURS, strict=False))
        for colours in (2, 3)
        for amounts in product(range(1, seats + 1), repeat=colours)
        if seats < sum(amounts) <= seats + 2
    ]
    clues = [
        f"hats: {first}, {second}\ngiven: count(hats, {colour}) {bound}"
        for first, second in combinations(COLOURS[:3], 2)
        for colour in (first, second)
        for bound in (">= 1", "<= 1")
    ]
    totals = [
        f"hats: 1..{top}\ngiven: sum(hats) in [{low}, {low + gap}]"
        for top in range(2, 9 - seats)
        for gap in (1, 2)
        for low in range(seats, seats * top - gap + 1)
    ]
    gaps = [
        f"hats: 1..{top}\ngiven: max(hats) - min(hats) == {gap}"
        for gap in (1, 2)
        for top in range(gap + 2, 13 - 2 * seats)
    ]
    return [
        [
            f"seats: {seats}\n{dealing}\nsees: {shape}\ntalk: in turn"
            for dealing in dealings
            for shape in shapes
        ]
        for dealings in (bags, clues, totals, gaps)
    ]


@cache
def is_worth_playing(text: str) -> bool:
    knowledge = Knowledge(stored.read(text).rules)
    deck, seats = knowledge.deck, knowledge.rules.seats
    if not 3 <= len(deck) <= MOST_DEALS[seats]:
        return False
    first = talking.on_every_deal(knowledge, in_turn=True, most_work=inf)
    assert first is not None
    at_sight = np.array([knowledge.knows(seat, knowledge.every_deal) for seat in range(seats)])
    learns = ((first > 0) & ~at_sight).any(axis=0)
    share = deck.weights[learns].sum() / deck.weights.sum()
    return bool(first.max() <= MOST_ROUNDS and share >= LEAST_LEARNING)
