"""Times two ways of doing the same work."""

import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass

Work = Callable[[], object]

ROUNDS = 5
MOST_MEGABYTES = 100


@dataclass(frozen=True)
class Row:
    work: str
    against: str
    ours: float
    theirs: float
    target: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


def best_times(*works: Work, rounds: int = ROUNDS) -> list[float]:
    """Returns each one's quickest run, in seconds. They take turns, so a busy spell slows all."""
    by_round = [[_seconds(work) for work in works] for _ in range(rounds)]
    return [min(times) for times in zip(*by_round, strict=True)]


def peak_megabytes(work: Work) -> float:
    tracemalloc.start()
    work()
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    assert megabytes < MOST_MEGABYTES
    return megabytes


def _seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
