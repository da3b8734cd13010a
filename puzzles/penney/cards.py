"""Plays Penney's game on a deck of cards, after Humble and Nishiyama.

Cards are turned over until a run turns up. That takes the trick, and the next one starts afresh.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from math import comb

from puzzles.colour_words import HATS, anglicised
from puzzles.duel.board import Odds
from puzzles.errors import PuzzleError, require_between
from puzzles.language import _
from puzzles.penney.reading import LONGEST_RUN, LONGEST_TEXT, read_runs
from puzzles.typed import tidy, without_emphasis

EACH, MOST_OF_A_COLOUR = 26, 104

AS_CARDS, AS_TOSSES = str.maketrans("HT", "RB"), str.maketrans("RB", "HT")
_SIGNS = {"🔴": "R", "🟥": "R", "⚫": "B", "⬛": "B"}
_RUN = re.compile(r"\b(?:(?:RED|BLACK)S?|[RB]+)\b(?! *[:=])")


def card_chances(a: str, b: str, red: int = EACH, black: int = EACH) -> Odds:
    """Returns the chances that run a takes more tricks than b, as many, and fewer."""
    require_between(_("The number of red cards"), red, 0, MOST_OF_A_COLOUR)
    require_between(_("The number of black cards"), black, 0, MOST_OF_A_COLOUR)
    return odds(*read_cards(f"{a} vs {b}"), int(red), int(black))


def runs_of_cards(typed: str) -> tuple[str, str] | None:
    """Returns None for text that is about a coin, where Red or B may be a player's name."""
    with suppress(PuzzleError):
        read_runs(typed)
        return None
    return read_cards(typed) if _RUN.search(_plain(typed)) else None


def read_cards(typed: str) -> tuple[str, str]:
    """Reads two runs of R and B, in all the ways in which runs of tosses can be typed."""
    text = _plain(typed)
    as_tosses = _RUN.sub(lambda run: re.sub("EDS?|LACKS?", "", run[0]).translate(AS_TOSSES), text)
    try:
        a, b = read_runs(as_tosses)
    except ValueError:
        a = b = ""
    if not a or re.search(r"\b(?:[HT]+|(?:HEAD|TAIL)S?|[01]{2,})\b", text):
        raise PuzzleError(
            _(
                "Give two runs of up to {longest} red (R) and black (B) cards, of which neither "
                "ends with the other. For example: `BBR vs BRB`.",
                longest=LONGEST_RUN,
            )
        )
    return a.translate(AS_CARDS), b.translate(AS_CARDS)


def _plain(typed: str) -> str:
    text = without_emphasis(tidy(typed, LONGEST_TEXT, "`BBR vs BRB`"))
    return anglicised(text, HATS).translate(str.maketrans(_SIGNS)).upper()


def tricks(runs: Sequence[str], deck: str) -> Iterator[tuple[int, int]]:
    """Yields the seat that takes each trick, and how many cards have been turned by then."""
    for found in re.finditer(f".*?({'|'.join(runs)})", deck):
        yield runs.index(found[1]), found.end()


def taken(runs: Sequence[str], deck: str) -> list[int]:
    takers = [seat for seat, __ in tricks(runs, deck)]
    return [takers.count(seat) for seat in range(len(runs))]


@lru_cache(maxsize=1024)
def odds(a: str, b: str, red: int = EACH, black: int = EACH) -> Odds:
    """Counts every order of the cards by a's lead at the end.

    The counts for all leads are the digits of one long number, so that a trick is a shift.
    """
    every, level = comb(red + black, red), (red + black) // len(b)
    width, starts = every.bit_length(), sorted({run[:k] for run in (a, b) for k in range(len(run))})
    steps = {colour: [_after(start + colour, a, b, starts) for start in starts] for colour in "RB"}
    row: list[list[int]] = []
    for reds in range(red + 1):
        above, row = row, []
        for blacks in range(black + 1):
            counts = [int(not reds + blacks) << width * level] + [0] * (len(starts) - 1)
            came = [("R", above[blacks] if reds else ()), ("B", row[-1] if blacks else ())]
            for colour, before in came:
                for (place, lead), ways in zip(steps[colour], before, strict=False):
                    counts[place] += ways >> width if lead < 0 else ways << width * lead
            row.append(counts)
    total = sum(row[-1])
    by_lead = [total >> shift & (1 << width) - 1 for shift in range(0, total.bit_length(), width)]
    loss, tie = sum(by_lead[:level]), sum(by_lead[level : level + 1])
    return Odds(Fraction(every - tie - loss, every), Fraction(tie, every), Fraction(loss, every))


def _after(seen: str, a: str, b: str, starts: Sequence[str]) -> tuple[int, int]:
    """Returns the longest start of a run that the cards end with, and the change in a's lead."""
    if lead := seen.endswith(a) - seen.endswith(b):
        return 0, lead
    return next(starts.index(seen[k:]) for k in range(len(seen) + 1) if seen[k:] in starts), 0
