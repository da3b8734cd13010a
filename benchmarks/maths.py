"""Times the exact analysis and the grader, each beside another way to do the same work."""

from benchmarks import coins, dice, island, logic, strategy
from benchmarks.report import Table, duration


def table() -> Table:
    found = Table("Work", "Oddhat", "Against", "Its time", "Ratio", "Target")
    for row in (row for module in (coins, dice, island, logic, strategy) for row in module.rows()):
        ratio = f"{row.ratio:,.{1 if row.ratio < 10 else 0}f}x"
        cells = [row.work, duration(row.ours), row.against, duration(row.theirs), ratio]
        found.add(*cells, f"{row.target:,g}x", met=row.ratio >= row.target)
    return found
