"""Works out exactly what no plan can beat, by counting how often each seat can be right."""

from fractions import Fraction
from itertools import product
from math import floor

import numpy as np

from puzzles.hats.model.deck import Deck, Numbers, group
from puzzles.hats.model.rules import Rules
from puzzles.hats.solver.cases import Cases


def bound(rules: Rules, cases: Cases | None) -> Fraction:
    scores = {count: rules.score.for_count(*count) for count in rules.counts}
    # A seat that has heard others may know anything, so only seat 1 is held to its own odds.
    blind = range(1 if rules.hears else rules.seats)
    odds = [_odds(rules, cases, seat) for seat in blind]
    top, short = max(scores.values()), max(s for (r, __), s in scores.items() if r < rules.seats)
    bounds = [short + (top - short) * min(mean for mean, __ in odds)]
    if not rules.hears:
        most_right, best = (
            sum((mean for mean, __ in odds), Fraction()),
            max(best for __, best in odds),
        )
        bounds.append(_best_mix([(right - most_right, s) for (right, __), s in scores.items()]))
        # No guess is right more often than `best`, so right ones come with wrong ones.
        bounds.append(_best_mix([((1 - best) * r - best * w, s) for (r, w), s in scores.items()]))
        if cases and (apart := _seat_by_seat(cases, scores)) is not None:
            bounds.append(apart)
    total = int(rules.deck.weights.sum()) if rules.deck else rules.colours**rules.seats
    return Fraction(floor(min(bounds) * total), total)


def _odds(rules: Rules, cases: Cases | None, seat: int) -> tuple[Fraction, Fraction]:
    """Returns how often a seat's likeliest answer is right: overall, and in its best situation."""
    deck, levels = rules.deck, rules.score.levels
    if deck is None:
        return (Fraction(1, 2 if levels else rules.colours),) * 2
    if levels:
        return Fraction(1), Fraction(1)
    views = cases.views[seat] if cases else group(deck.known_to(seat, rules.sees[seat]), len(deck))
    likeliest, wholes = _weights_by_view(deck, seat, views)
    chances = likeliest / wholes
    near = chances >= chances.max() * (1 - 1e-9)
    # As complex numbers, a million pairs can be told apart without a Python object for each.
    odds = np.unique(likeliest[near] + 1j * wholes[near])
    best = max(Fraction(int(pair.real), int(pair.imag)) for pair in odds)
    return Fraction(int(likeliest.sum()), int(wholes.sum())), best


def _weights_by_view(deck: Deck, seat: int, views: Numbers) -> tuple[Numbers, Numbers]:
    """Returns, for each view, the weight of the seat's likeliest hat and of all its hats."""
    pairs = group([views, deck.hats[seat]], len(deck))
    by_pair, wholes = np.zeros(pairs.max() + 1, np.int64), np.zeros(views.max() + 1, np.int64)
    likeliest = np.zeros_like(wholes)
    np.add.at(by_pair, pairs, deck.weights)
    np.add.at(wholes, views, deck.weights)
    np.maximum.at(likeliest, views, by_pair[pairs])
    return likeliest, wholes


def _best_mix(outcomes: list[tuple[Fraction, int]]) -> Fraction:
    """Returns the highest mean score of outcomes whose costs average 0 or less. Two suffice."""
    cheapest: dict[int, Fraction] = {}
    for cost, score in outcomes:
        cheapest[score] = min(cost, cheapest.get(score, cost))
    useful: list[tuple[Fraction, int]] = []
    for score in sorted(cheapest, reverse=True):
        if not useful or cheapest[score] < useful[-1][0]:
            useful.append((cheapest[score], score))
    free = [(cost, score) for cost, score in useful if cost <= 0]
    dear = [(cost, score) for cost, score in useful if cost > 0]
    mixes = ((a * d - b * c) / (d - c) for (c, a), (d, b) in product(free, dear))
    return max([Fraction(free[0][1]), *mixes])


def _seat_by_seat(cases: Cases, scores: dict[tuple[int, int], int]) -> Fraction | None:
    """Where each answer adds its own points, each seat does best by itself."""
    seats = cases.rules.seats
    all_right, all_wrong = scores[seats, 0], scores[0, seats]
    all_pass = scores.get((0, 0), 0)
    if any(
        seats * score != r * all_right + w * all_wrong + (seats - r - w) * all_pass
        for (r, w), score in scores.items()
    ):
        return None
    points = np.where(cases.right, all_right, np.where(cases.wrong, all_wrong, all_pass))
    best = (cases.weight_by_view(seat, points[seat]).max(axis=1).sum() for seat in range(seats))
    return Fraction(sum(map(int, best)), seats * cases.total)
