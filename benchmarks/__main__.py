"""Prints the table in docs/benchmarks.md, and fails if a ratio misses its target."""

import sys

from benchmarks import coins, dice, island, strategy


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
    if missed:
        sys.exit(f"Below target: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
