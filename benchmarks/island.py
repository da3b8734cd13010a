"""Times a grid of counts for 2,000 islanders, against explicit worlds for twelve."""

from collections.abc import Iterator

from benchmarks.timing import Row, best_times, peak_megabytes
from puzzles import island
from tests.reference import hats_oracle


def rows() -> Iterator[Row]:
    assert _ours() == {"blue": 1000, "green": 1001}
    assert sorted(_explicit().values()) == [6] * 6 + [7] * 6
    work = f"1,000 + 1,000 islanders, in {peak_megabytes(_ours):.2f} MB"
    ours, explicit = best_times(_ours, _explicit)
    yield Row(work, "explicit worlds, 6 + 6", ours, explicit, 5)


def _ours() -> dict[str, int | None]:
    return island.solve({"blue": 1000, "green": 1000}, "at least 1 blue")


def _explicit() -> dict[int, int]:
    clue = ("say", lambda counts: counts[0] >= 1)
    return dict(hats_oracle.island((0,) * 6 + (1,) * 6, 2, {1: [clue]}, nights=7))
