"""Prints the tables in docs/benchmarks.md, and fails if a figure misses its target.

python -m benchmarks [NAME ...]
"""

import sys

from benchmarks import (
    bluff,
    bluff_league,
    challenges,
    commands,
    entrants,
    frontier,
    growth,
    idle,
    league,
    learning,
    library,
    load,
    maths,
    night,
    questions,
    requests,
    small_host,
    solver,
    stalls,
)

TABLES = {
    module.__name__.rpartition(".")[2]: module.table
    for module in (
        maths,
        commands,
        library,
        solver,
        frontier,
        entrants,
        learning,
        bluff,
        questions,
        league,
        bluff_league,
        growth,
        load,
        idle,
        small_host,
        requests,
        night,
        stalls,
    )
}
ON_REQUEST = {"challenges": challenges.table}
"""This takes a quarter of an hour."""


def main() -> None:
    missed: list[str] = []
    for name in sys.argv[1:] or TABLES:
        table = (TABLES | ON_REQUEST)[name]()
        print(*table.lines, "", sep="\n", flush=True)
        missed += table.missed
    if missed:
        sys.exit(f"Below target: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
