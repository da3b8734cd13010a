"""Prints the tables in docs/benchmarks.md, and fails if a figure misses its target."""

import sys

from benchmarks import coins, dice, island, league, strategy


def duration(seconds: float) -> str:
    unit, scale = next(
        (unit, scale)
        for unit, scale in (("s", 1), ("ms", 1e3), ("µs", 1e6))
        if seconds * scale >= 1
    )
    return f"{seconds * scale:.3g} {unit}"


def main() -> None:
    print("| Work | Oddhat | Against | Its time | Ratio | Target |\n|---|--:|---|--:|--:|--:|")
    missed = []
    for row in (row for module in (coins, dice, island, strategy) for row in module.rows()):
        ratio = f"{row.ratio:,.{1 if row.ratio < 10 else 0}f}x"
        cells = [row.work, duration(row.ours), row.against, duration(row.theirs), ratio]
        print(f"| {' | '.join(cells)} | {row.target:,g}x |", flush=True)
        if row.ratio < row.target:
            missed.append(row.work)
    print("\n| Simulated league | Rated on picks | Rated on wins | Target |\n|---|--:|--:|--:|")
    for name, *found in league.medians():
        cells = [
            f"{n:g}" if n <= league.MOST_MATCHES else f"over {league.MOST_MATCHES}" for n in found
        ]
        print(f"| {name} | {' | '.join(cells)} | {league.TARGET} |", flush=True)
        if found[0] > league.TARGET:
            missed.append(f"the {name} league")
    if missed:
        sys.exit(f"Below target: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
