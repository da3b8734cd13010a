"""Times muddy children, from text to answer, beside the same elimination with Python sets."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count, product

from benchmarks.timing import Row, best_times
from puzzles import custom

CHILDREN = 13


def rows() -> Iterator[Row]:
    text = f"seats: {CHILDREN}\nhats: 2\ngiven: count(hats, black) >= 1\ntalk: at once"
    deal = (0,) * CHILDREN
    ours, theirs = partial(custom.rounds, text, deal), partial(_with_sets, deal)
    assert ours() == theirs() == [CHILDREN] * CHILDREN
    our_time, their_time = best_times(ours, theirs, rounds=3)
    yield Row(f"{CHILDREN} muddy children", "Python sets", our_time, their_time, 100)


def _with_sets(deal: tuple[int, ...]) -> list[int]:
    seats, first = range(len(deal)), dict[int, int]()
    left = {hats for hats in product((0, 1), repeat=len(deal)) if 0 in hats}
    for number in count(1):
        fitting = set(left)
        for seat in seats:
            views = {hats: tuple(hats[other] for other in seats if other != seat) for hats in left}
            possible = defaultdict(set)
            for hats, view in views.items():
                possible[view].add(hats[seat])
            said = {hats: hats[seat] if len(possible[views[hats]]) == 1 else None for hats in left}
            fitting &= {hats for hats in left if said[hats] == said[deal]}
            if said[deal] is not None:
                first.setdefault(seat, number)
        if fitting == left:
            break
        left = fitting
    return [first[seat] for seat in seats]
