"""The live games' plans that are lists of cases, and not classics."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import reduce
from operator import xor

from puzzles.hats.model.rules import Deal, Rules

BLACK, WHITE = 0, 1

GIVEN_UP = {
    3: ("BBB", "WWW"),
    4: ("BBBB", "BBBW", "WWWB", "WWWW"),
    5: ("WBBBB", "BWWBB", "WBBWB", "WBWWB", "BBWBW", "WWWBW", "BWBWW"),
    6: (
        "WBBBBB", "BWWBBB", "WWWWBB", "WWWBWB", "BBBWWB", "BWBWWB",
        "WBBBBW", "WWBBBW", "BBWWBW", "BBWBWW", "BWBWWW", "WBWWWW",
    ),
}  # fmt: skip
"""These are smallest covering codes: every other deal is one hat away from one of them."""

WHITE_ON_SEEING = (
    ("BWBB", "WBWB", "WWWB"),
    ("BBBW", "BBWB", "BBWW", "WWBB", "WWBW", "WWWB"),
    ("BBBB", "BWBB", "BWWW", "WWBW"),
    ("BBBW", "BBWW", "BWBW", "WBBW", "WBWW", "WWBW"),
    ("BBBB", "BBWB", "BWWB", "BWWW", "WBBB", "WBWW", "WWBW"),
)
"""A search found this plan for five seats in the majority game. It has no simple pattern."""


def dodging(seats: int) -> Iterator[str]:
    """A seat bets that this is not a deal that the team gives up. With no such risk, it passes."""
    for deal in GIVEN_UP[seats]:
        for seat, hat in enumerate(deal):
            other = "B" if hat == "W" else "W"
            if deal[:seat] + other + deal[seat + 1 :] not in GIVEN_UP[seats]:
                yield f"seat {seat + 1}: {deal[:seat]}{deal[seat + 1 :]} -> {other}"


def majority(seats: int) -> Iterator[str]:
    if seats == 3:
        yield "1 - hat[me % 3 + 1]"
        return
    for seat, views in enumerate(WHITE_ON_SEEING, 1):
        yield from (f"seat {seat}: {view} -> white" for view in views)
    yield "black"


def by_the_pattern(rules: Rules) -> Iterator[str]:
    """Four hats ahead settle the cycle. A seat that sees fewer says its likeliest colour."""
    assert rules.deck is not None
    for seat in range(rules.seats)[-4:]:
        by_view: dict[Deal, Counter[int]] = defaultdict(Counter)
        for deal, weight in rules.deck.items():
            by_view[deal[seat + 1 :]][deal[seat]] += weight
        for view, weights in by_view.items():
            likeliest = max(sorted(weights), key=weights.__getitem__)
            if view[-1:] != (likeliest,):
                yield f"seat {seat + 1}: {' '.join(map(str, view))} -> {likeliest}"
    yield "if me > n - 4 and me < n then hat[n]"
    yield "if me < n and seen[1] == seen[3] and seen[2] == seen[4] then seen[2]"
    yield "if me < n then seen[3]"


def white_seats_xor(hats: Mapping[int, int]) -> int:
    return reduce(xor, (seat + 1 for seat, hat in hats.items() if hat == WHITE), 0)


def spelled(hats: Mapping[int, int]) -> str:
    return "".join("BW"[hats[seat]] for seat in sorted(hats))
