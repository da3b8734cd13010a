"""Finds the best plan that looks at nothing. Counting scores it, so any puzzle has one at once."""

from collections.abc import Iterator, Sequence
from math import comb

import numpy as np

from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.classics import Outcomes


def blind_plan(rules: Rules) -> tuple[str, Outcomes]:
    """Returns a plan in which the first few seats guess and the rest pass, and how it does."""
    first = rules.answers[0]
    if rules.deck and not rules.score.levels:
        first = int(np.bincount(rules.deck.hats[0], rules.deck.weights).argmax())
    guesses = [first] * rules.seats if rules.may_repeat else rules.hats[: rules.seats]
    outcomes = {
        guessers: Outcomes({(right, guessers - right): way for right, way in enumerate(ways)})
        for guessers, ways in enumerate(_ways_to_be_right(rules, guesses))
        if rules.may_pass or guessers == rules.seats
    }
    guessers = max(outcomes, key=lambda each: outcomes[each].mean(rules))
    plan = rules.word(first) if rules.may_repeat else "colours[me]"
    if guessers < rules.seats:
        seats = ", ".join(str(seat + 1) for seat in range(guessers))
        plan = f"seat{'s' * (guessers > 1)} {seats}: {plan}" if guessers else "pass"
    return plan, outcomes[guessers]


def _ways_to_be_right(rules: Rules, guesses: Sequence[int]) -> Iterator[list[int]]:
    """Yields the weight of the deals with each number right, for no guesser, one, and so on."""
    deck, levels = rules.deck, rules.score.levels
    if deck is None:
        misses = 1 if levels else rules.colours - 1
        for seats in range(rules.seats + 1):
            yield [comb(seats, right) * misses ** (seats - right) for right in range(seats + 1)]
        return
    yield [1]
    # A deck's total weight is small enough for floats to hold it exactly.
    right, weights = np.zeros(len(deck), np.intp), deck.weights.astype(float)
    for hats, guess in zip(deck.hats, guesses, strict=True):
        right += hats >> guess & 1 if levels else hats == guess
        yield [*map(int, np.bincount(right, weights))]
