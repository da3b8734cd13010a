"""Times two ways of doing the same work."""

import time
from collections.abc import Callable
from dataclasses import dataclass

Work = Callable[[], object]

ROUNDS = 5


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


def best_times(*works: Work) -> list[float]:
    """Each one's quickest run, in seconds. They take turns, so a busy spell slows all alike."""
    rounds = [[_seconds(work) for work in works] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def _seconds(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
