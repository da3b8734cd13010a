"""The ladder's puzzles, which ladder.toml lists from the easiest."""

import tomllib
from collections import Counter
from dataclasses import dataclass
from difflib import get_close_matches
from fractions import Fraction
from functools import cache
from importlib import resources
from itertools import permutations, product
from math import prod
from typing import Any

from puzzles.errors import PuzzleError
from puzzles.hats.rules import Deal, Rules, Score, Sight, in_a_line, in_a_room
from puzzles.strategy.problem import Problem
from puzzles.typed import quoted


@dataclass(frozen=True)
class Rung:
    id: str
    number: int
    problem: Problem
    hints: tuple[str, ...]
    solution: str


@cache
def rungs() -> dict[str, Rung]:
    listed = tomllib.loads((resources.files(__package__) / "ladder.toml").read_text("utf-8"))
    return {
        key: Rung(key, number, _problem(entry), tuple(entry["hints"]), entry["solution"])
        for number, (key, entry) in enumerate(listed.items(), 1)
    }


def find_rung(name: str) -> Rung:
    """By its id, its number or its title."""
    wanted = "-".join(str(name)[:60].lower().replace("_", " ").strip(" `").split())
    for found in rungs().values():
        if wanted in (found.id, str(found.number), "-".join(found.problem.title.lower().split())):
            return found
    [near] = get_close_matches(wanted, rungs(), n=1, cutoff=0)
    raise PuzzleError(
        f"The ladder has no puzzle called {quoted(wanted or '?')}. Did you mean `{near}`?"
    )


def _problem(entry: dict[str, Any]) -> Problem:
    rules = Rules(
        colours=entry["colours"],
        sees=_sight(entry["sees"], entry["seats"]),
        score=Score(entry.get("at_least"), entry.get("may_pass", False), entry.get("levels", 0)),
        hears=entry.get("hears", False),
        may_pass=entry.get("may_pass", False),
        may_repeat=entry.get("may_repeat", True),
        deck=_deck(entry),
    )
    ranked_by, best = entry.get("ranked_by", "mean"), Fraction(entry["best"])
    proven, model = entry.get("proven", True), entry.get("model")
    return Problem(entry["title"], entry["story"], rules, ranked_by, best, proven, model)


def _sight(shape: str | int, seats: int) -> Sight:
    """A number is a line in which each sees only so many ahead."""
    if shape == "room":
        return in_a_room(seats)
    if shape == "ring":
        return tuple(
            tuple(sorted([(seat - 1) % seats, (seat + 1) % seats])) for seat in range(seats)
        )
    return tuple(ahead[: shape if isinstance(shape, int) else None] for ahead in in_a_line(seats))


def _deck(entry: dict[str, Any]) -> dict[Deal, int] | None:
    if "box" in entry:
        return Counter(sorted(permutations(entry["box"], entry["seats"])))
    if weights := entry.get("weights"):
        deals = product(range(len(weights)), repeat=entry["seats"])
        return {deal: prod(weights[hat] for hat in deal) for deal in deals}
    return None
