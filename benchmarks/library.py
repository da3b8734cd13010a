"""Times every function of the library: its first call in a new process, and then its second."""

import multiprocessing
import re
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from random import randrange

from benchmarks import inputs
from benchmarks.report import Table, duration

Arguments = tuple[object, ...]

MOST_SECONDS, NOTABLE_SECONDS = 3, 0.1
MANUAL = Path(__file__).parents[1] / "docs" / "library.md"

SHOW = "seats: {}\nhats: 2\npass: yes\nwin: right >= 1 and wrong == 0"
MUDDY = "seats: {}\nhats: 2\ngiven: count(hats, black) >= 1\n"
COIN, PLAN = "37.1%", "If I see no black, say black. Otherwise pass."

SMALL_AND_LARGE: dict[str, tuple[Arguments, Arguments]] = {
    "penney.win_chances": ((inputs.runs(2, 3),), (inputs.runs(8, 20), COIN)),
    "penney.expected_tosses": ((inputs.runs(2, 3),), (inputs.runs(8, 20), COIN)),
    "penney.best_replies": ((inputs.runs(1, 4),), (inputs.runs(7, 12), COIN)),
    "penney.card_chances": (("BRR", "RRB"), ("BRRBRB", "RRBBRB", 104, 104)),
    "penney.table": ((4,), (10,)),
    "penney.simulate": ((inputs.runs(2, 3), 1000), (inputs.runs(8, 8), 10**7, COIN)),
    "dice.duel_odds": ((*inputs.dice(2, 6),), (*inputs.dice(2, 20), 100)),
    "dice.odds_table": ((inputs.dice(3, 6),), (inputs.dice(10, 20), 100)),
    "dice.design": ((inputs.beats(4),), (inputs.beats(8), 12)),
    "hats.shout": ((inputs.hats(5, 2), 2), (inputs.hats(100, 8), 8)),
    "hats.wrong_seats": (("B", "BW"), (inputs.hats(100, 8), inputs.hats(97, 8))),
    "bluff.solve": ((2, 1), (4, 2, True)),
    "island.solve": (
        ({"blue": 4, "green": 3}, "at least 1 blue"),
        ({"blue": 1100, "green": 900}, inputs.STORY),
    ),
    "strategy.grade": ((PLAN, "ebert-3"), ("sum(seen, heard) % 2", "10")),
    "custom.best_plan": ((SHOW.format(4),), (SHOW.format(8), 2)),
    "custom.grade": ((PLAN, SHOW.format(4)), (PLAN, SHOW.format(100))),
    "custom.challenge": ((str(randrange(10**6)),), (str(randrange(10**6)),)),
    "custom.learn": ((SHOW.format(3), []), (SHOW.format(15), [])),
    "custom.fits": tuple((MUDDY.format(n) + "1 says I don't know",) for n in (3, 18)),  # type: ignore[dict-item]
    "custom.rounds": tuple(  # type: ignore[dict-item]
        (MUDDY.format(n) + "talk: at once", [0] * (n - 1) + [1]) for n in (3, 18)
    ),
    "custom.riddle": ((randrange(10**6), 1), (randrange(10**6), 5)),
}


def table() -> Table:
    found = Table("Function", "Small: cold", "warm", "Large: cold", "warm")
    documented = re.findall(r"^### (\w+)\(", MANUAL.read_text("utf-8"), re.MULTILINE)
    assert sorted(documented) == sorted(name.partition(".")[2] for name in SMALL_AND_LARGE)
    quick = []
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as new:
        for name, sizes in SMALL_AND_LARGE.items():
            times = [each for size in sizes for each in new.submit(_twice, name, size).result()]
            if max(times) < NOTABLE_SECONDS:
                quick.append(max(times))
            else:
                found.add(f"`{name}`", *map(duration, times), met=max(times) < MOST_SECONDS)
    found.add(f"The slowest of the other {len(quick)}", duration(max(quick)), "", "", "")
    return found


def _twice(name: str, arguments: Arguments) -> list[float]:
    module, _, function = name.partition(".")
    call, times = getattr(import_module(f"puzzles.{module}"), function), []
    for _ in range(2):
        start = time.perf_counter()
        call(*arguments)
        times.append(time.perf_counter() - start)
    return times
