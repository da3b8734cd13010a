"""Makes islands to play on, and works out what perfect logicians would do about their clues."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import factorial, prod

from puzzles.chance import Draws
from puzzles.island.story import Claim, Clue
from puzzles.island.worlds import Island

EYES = ("blue", "green", "brown")
TAKEN = 0
"""This stands for the night of departure of someone whom the stranger took away."""
GOOD_NIGHTS = range(2, 6)

Eyes = tuple[int, ...]


@dataclass(frozen=True)
class Riddle:
    """The clues are all given on day 1. The stranger takes away the last seat, if anyone."""

    colours: int
    clues: tuple[Clue, ...]
    nights: int
    """The game ends after these nights even if some stay, since an earlier end would be a clue."""
    removal_day: int | None = None

    def fits(self, counts: Sequence[int]) -> bool:
        return all(clue.holds(counts) for clue in self.clues)

    def counts(self, eyes: Sequence[int]) -> tuple[int, ...]:
        return tuple(eyes.count(colour) for colour in range(self.colours))

    def departures(self, eyes: Eyes) -> tuple[int | None, ...]:
        """Returns the night on which a logician in each seat sails, None for never, or TAKEN."""
        by_colour, removed = _departures(
            self, self.counts(eyes), eyes[-1] if self.removal_day else 0
        )
        nights = [by_colour[colour] for colour in eyes]
        return (*nights[:-1], TAKEN if removed else nights[-1])

    def deal(self, seats: int, draws: Draws) -> Eyes:
        """Deals any eyes that fit the clues, each as likely as any other."""
        worlds = list(_worlds(self, seats))
        counts, _ = worlds[draws.weighted([Fraction(weight) for _, weight in worlds])]
        return tuple(draws.shuffled(c for c, count in enumerate(counts) for _ in range(count)))


def classic(seats: int) -> Riddle:
    return Riddle(2, (Clue(Claim.AT_LEAST, 0, 1),), nights=seats + 1)


def draw(seats: int, draws: Draws, *, may_remove: bool) -> Riddle:
    """The clues come before the eyes: were they chosen to suit the eyes, they would leak them."""
    while True:
        colours = 2 + draws.below(2)
        clues = tuple(_clue(seats, colours, draws) for _ in range(2 + draws.below(2)))
        removal_day = 1 + draws.below(2) if may_remove and draws.below(3) == 0 else None
        riddle = Riddle(colours, clues, GOOD_NIGHTS.stop, removal_day)
        if _every_clue_matters(riddle, seats) and _is_mostly_good(riddle, seats):
            return riddle


def _clue(seats: int, colours: int, draws: Draws) -> Clue:
    colour, other = draws.shuffled(range(colours))[:2]
    # Odd, even and exactly tell everyone too much to last a second night.
    claim = draws.choice([Claim.AT_LEAST, Claim.AT_MOST, Claim.NOT_EXACTLY, Claim.MORE])
    near_usual = min(max(seats // colours + draws.below(5) - 2, 1), seats - 1)
    return Clue(claim, colour, other if claim is Claim.MORE else near_usual)


def _worlds(riddle: Riddle, seats: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Returns the counts that fit, each with its number of ways to give out the eyes."""
    for others in product(range(seats + 1), repeat=riddle.colours - 1):
        counts = (*others, seats - sum(others))
        if counts[-1] >= 0 and riddle.fits(counts):
            yield counts, factorial(seats) // prod(map(factorial, counts))


def _every_clue_matters(riddle: Riddle, seats: int) -> bool:
    def size(clues: tuple[Clue, ...]) -> int:
        return sum(1 for _ in _worlds(replace(riddle, clues=clues), seats))

    clues, whole = riddle.clues, size(riddle.clues)
    return whole > 1 and all(size(clues[:n] + clues[n + 1 :]) > whole for n in range(len(clues)))


def _is_mostly_good(riddle: Riddle, seats: int) -> bool:
    """Says whether, on most deals, the last to leave sail on one of the good nights."""
    worlds = sorted(_worlds(riddle, seats), key=lambda world: -world[1])
    half, good, bad = Fraction(seats * sum(weight for _, weight in worlds), 2), 0, 0
    for (counts, weight), last_seat in product(worlds, range(riddle.colours)):
        if not counts[last_seat]:
            continue
        eyes = sorted((c for c, n in enumerate(counts) for _ in range(n)), key=last_seat.__eq__)
        nights = riddle.departures(tuple(eyes))
        if None not in nights and max(night or 0 for night in nights) in GOOD_NIGHTS:
            good += weight * counts[last_seat]
        else:
            bad += weight * counts[last_seat]
        if good > half or bad >= half:
            break
    return good > half


@lru_cache(maxsize=1024)
def _departures(
    riddle: Riddle, counts: tuple[int, ...], last_seat: int
) -> tuple[tuple[int | None, ...], bool]:
    """Returns each colour's night, and whether the last seat was still there to be taken away."""
    island, removed = Island(counts), False
    nights: list[int | None] = [None] * riddle.colours
    for clue in riddle.clues:
        island.hear(clue)
    for night in range(1, riddle.nights + 1):
        if night == riddle.removal_day and island.counts[last_seat]:
            island.remove(last_seat)
            removed = True
        for colour in island.night()[0]:
            nights[colour] = night
        if not any(island.counts):
            break
    return tuple(nights), removed
