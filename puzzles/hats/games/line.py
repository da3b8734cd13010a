"""Works through one deal of the shouting line, and simulates many."""

import re
from dataclasses import dataclass

import numpy as np

from puzzles.errors import PuzzleError, require_between
from puzzles.hats.games.modes import puzzle_for
from puzzles.hats.model.colours import (
    COLOURS,
    EXAMPLE,
    MOST_SEATS,
    GivenHats,
    colour_name,
    colour_names,
    hats_from,
    require_plain_b,
)
from puzzles.hats.model.rules import Deal
from puzzles.language import _
from puzzles.simulation import generator
from puzzles.typed import quoted

MOST_DEALS = 1_000_000
_BATCH = 50_000


def shout(hats: GivenHats, colours: int) -> list[int]:
    """Returns each seat's call under the plan that frees all but seat 1. Colours count from 0."""
    line, colours = read_line(hats, colours)
    # A line of one has nothing to win, but its one seat calls what the back of any line would.
    problem = puzzle_for("shout", max(2, len(line)), colours)
    return problem.rules.play(problem.follow, (*line, 0)[: problem.rules.seats])[: len(line)]


def read_in_own_colours(typed: str, colours: int | None) -> tuple[Deal, tuple[int, ...]]:
    """Returns a line, and the colours that are worn, made up to `colours` or to two."""
    line = hats_from(typed, MOST_SEATS)
    worn = set(line)
    # Hats that were typed as numbers keep those numbers.
    is_numbered = not re.search(r"[^\d\s,;/|.()\[\]{}`-]", typed)
    if not line or is_numbered:
        if line and colours is None and 0 not in worn and len(worn) > 1:
            raise _counted_from_one(typed, line)
        line, colours = read_line(line, colours)
        return line, tuple(range(colours))
    if colours is not None and len(worn) > colours:
        raise PuzzleError(
            _(
                "You asked for {asked} colours, but the line has {worn}: {names}.",
                asked=colours,
                worn=len(worn),
                names=colour_names(sorted(worn)),
            )
        )
    if colours is None:
        require_plain_b(typed, line)
    spare = [colour for colour in range(len(COLOURS)) if colour not in worn]
    return line, tuple(sorted([*worn, *spare][: colours or max(2, len(worn))]))


def _counted_from_one(typed: str, line: Deal) -> PuzzleError:
    return PuzzleError(
        _(
            "I number colours from 0, and {typed} has no 0. Do you mean {from_zero}? If not, set "
            "`colours:` to {count}.",
            typed=quoted(typed),
            from_zero=quoted(" ".join(str(hat - 1) for hat in line), 2 * MOST_SEATS),
            count=max(line) + 1,
        )
    )


def read_line(hats: GivenHats, colours: int | None) -> tuple[Deal, int]:
    """Returns a line and its number of colours, which by default is as few as hold every hat."""
    line = hats_from(hats, MOST_SEATS)
    if not line:
        raise PuzzleError(_("A line needs at least one hat. {example}", example=_(EXAMPLE)))
    if colours is None:
        colours = max(2, max(line) + 1)
    require_between(_("The number of colours"), colours, 2, len(COLOURS))
    for seat, hat in enumerate(line, 1):
        if not 0 <= hat < colours:
            name = colour_name(hat) if 0 <= hat < len(COLOURS) else _("colour {number}", number=hat)
            raise PuzzleError(
                _(
                    "Seat {seat} wears {colour}, but the {count} colours are {names}.",
                    seat=seat,
                    colour=name,
                    count=colours,
                    names=colour_names(range(colours)),
                )
            )
    return line, int(colours)


@dataclass(frozen=True)
class Freed:
    """For each number from 0 to the line's length, this counts the deals with so many right."""

    shouting: list[int]
    whispering: list[int]


def simulate(seats: int, colours: int, deals: int, seed: int | None = None) -> Freed:
    """Plays every deal both ways: by the shout plan, and by guessing."""
    rng, counts = generator(seed), np.zeros((2, seats + 1), int)
    for first in range(0, deals, _BATCH):
        size = (seats, min(_BATCH, deals - first))
        hats, guesses = (rng.integers(colours, size=size, dtype=np.int16) for __ in range(2))
        ahead = hats.sum(axis=0, dtype=np.int16) - hats.cumsum(axis=0, dtype=np.int16)
        calls = np.empty_like(hats)
        calls[0] = ahead[0] % colours
        still_to_find = calls[0].copy()
        for seat in range(1, seats):
            calls[seat] = (still_to_find - ahead[seat]) % colours
            still_to_find -= calls[seat]
        for way, answers in enumerate((calls, guesses)):
            counts[way] += np.bincount((answers == hats).sum(axis=0), minlength=seats + 1)
    return Freed(*counts.tolist())
