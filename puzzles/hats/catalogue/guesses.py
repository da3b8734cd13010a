"""Ways to guess a riddle's answer without reading its statements."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import prod
from typing import Literal

from puzzles.hats.model.rules import Deal

Guess = Literal[
    "first",
    "last",
    "alike",
    "different",
    "lowest",
    "highest",
    "closest",
    "widest",
    "commonest",
    "crowded",
    "lonely",
    "unnamed",
]


def rarities(
    answers: Sequence[Deal], mentions: Mapping[int, int], one_in: Mapping[Guess, int]
) -> list[int]:
    """Returns a number for each deal: its answer is kept only once in so many times."""
    appeals, factors = _appeals(answers, mentions), [[1] * len(answers)]
    for guess, rarity in one_in.items():
        scores = [*map(appeals[guess], answers)]
        if min(scores) < (best := max(scores)):
            factors.append([rarity if score == best else 1 for score in scores])
    return [*map(prod, zip(*factors, strict=True))]


def _appeals(
    answers: Sequence[Deal], mentions: Mapping[int, int]
) -> dict[Guess, Callable[[Deal], int]]:
    """Each guess picks the answer that scores highest."""
    hats = Counter(hat for answer in answers for hat in answer)
    by_seat = Counter(pair for answer in answers for pair in enumerate(answer))
    order = sorted({*answers}) if len(answers[0]) == 1 else answers
    return {
        "first": lambda answer: answer == order[0],
        "last": lambda answer: answer == order[-1],
        "alike": lambda answer: -len({*answer}),
        "different": lambda answer: len({*answer}),
        "lowest": lambda answer: -min(answer),
        "highest": max,
        "closest": lambda answer: min(answer) - max(answer),
        "widest": lambda answer: max(answer) - min(answer),
        "commonest": lambda answer: sum(hats[hat] for hat in answer),
        "crowded": lambda answer: sum(by_seat[pair] for pair in enumerate(answer)),
        "lonely": lambda answer: -sum(by_seat[pair] for pair in enumerate(answer)),
        # Only a single colour is given away by not being named.
        "unnamed": lambda answer: -mentions[answer[0]] if len(answer) == 1 else 0,
    }
