"""A plan with no programming: one answer for each situation that a seat can be in."""

from collections.abc import Iterable, Sequence
from itertools import product

from puzzles.hats.colours import COLOURS
from puzzles.hats.rules import PASS, Rules, Situation

MOST_SITUATIONS = 32


def situations(rules: Rules) -> list[Situation] | None:
    """None where they are too many to ask."""
    found: list[Situation] = []
    for seat, seen in enumerate(rules.sees):
        views: Iterable[tuple[int, ...]] = product(range(rules.colours), repeat=len(seen))
        if rules.deck is not None:
            views = sorted({tuple(deal[other] for other in seen) for deal in rules.deck})
        for view in views:
            for heard in product(rules.answers, repeat=seat if rules.hears else 0):
                found.append(Situation(seat, dict(zip(seen, view, strict=True)), heard))
                if len(found) > MOST_SITUATIONS:
                    return None
    return found


def written(rules: Rules, answers: Sequence[int]) -> str:
    """The plan that gives these answers to the situations, in order."""

    def word(value: int) -> str:
        return "pass" if value == PASS else str(value) if rules.score.levels else COLOURS[value]

    lines = []
    for at, answer in zip(situations(rules) or [], answers, strict=True):
        row = " ".join([*map(word, at.seen.values()), "-> "]) if at.seen else ""
        heard = " and ".join(
            f"said[{seat}] is {word(said)}" for seat, said in enumerate(at.heard, 1)
        )
        lines.append(
            f"seat {at.seat + 1}: {row}{f'if {heard} then ' if heard else ''}{word(answer)}"
        )
    return "\n".join(lines)
