"""The best known plan for each hat game."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce
from operator import xor

from puzzles.hats.model.rules import PASS, Rules, Situation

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
"""Smallest covering codes: every other deal is one hat away from one of these."""

WHITE_ON_SEEING = (
    ("BWBB", "WBWB", "WWWB"),
    ("BBBW", "BBWB", "BBWW", "WWBB", "WWBW", "WWWB"),
    ("BBBB", "BWBB", "BWWW", "WWBW"),
    ("BBBW", "BBWW", "BWBW", "WBBW", "WBWW", "WWBW"),
    ("BBBB", "BBWB", "BWWB", "BWWW", "WBBB", "WBWW", "WWBW"),
)
"""For each of five seats in the majority game. A search found it, and it has no simple pattern."""


def shout(rules: Rules, at: Situation) -> int:
    """Seat 1 calls the sum of the hats ahead; everyone else finds their own hat missing from it."""
    ahead = sum(at.seen.values())
    if not at.heard:
        return ahead % rules.colours
    total, *known = at.heard
    return (total - sum(known) - ahead) % rules.colours


def likeliest(rules: Rules, at: Situation) -> int:
    """The colour that most deals give this seat. With a fair dealer all tie, so it is black."""
    weights = Counter[int]()
    for deal, weight in (rules.deck or {}).items():
        if all(deal[seat] == hat for seat, hat in at.seen.items()):
            weights[deal[at.seat]] += weight
    return max(range(rules.colours), key=weights.__getitem__)


def dodge(rules: Rules, at: Situation) -> int:
    """Bet that this is not one of a few deals that the team gives up. With no such risk, pass."""
    if_black, if_white = (_is_given_up({**at.seen, at.seat: hat}) for hat in (BLACK, WHITE))
    if if_black == if_white:
        return PASS
    return WHITE if if_black else BLACK


def share_totals(rules: Rules, at: Situation) -> int:
    """Each seat bets on a different total, so exactly one is right."""
    return (at.seat + 1 - sum(at.seen.values())) % rules.colours


def one_total(rules: Rules, at: Situation) -> int:
    """Everyone bets on the same total, so all are right together or wrong together."""
    return -sum(at.seen.values()) % rules.colours


def majority(rules: Rules, at: Situation) -> int:
    if rules.seats == 3:
        return 1 - at.seen[(at.seat + 1) % 3]
    return WHITE if spelled(at.seen) in WHITE_ON_SEEING[at.seat] else BLACK


def white_seats_xor(hats: Mapping[int, int]) -> int:
    return reduce(xor, (seat + 1 for seat, hat in hats.items() if hat == WHITE), 0)


def spelled(hats: Mapping[int, int]) -> str:
    return "".join("BW"[hats[seat]] for seat in sorted(hats))


def _is_given_up(hats: Mapping[int, int]) -> bool:
    if len(hats) in GIVEN_UP:
        return spelled(hats) in GIVEN_UP[len(hats)]
    # With 7 or 15 seats, the Hamming code.
    return white_seats_xor(hats) == 0
