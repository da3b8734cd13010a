"""Writes a table of results in Markdown."""


class Table:
    def __init__(self, *headings: str) -> None:
        self.lines = [_line(headings), "|---|" + "--:|" * (len(headings) - 1)]
        self.missed: list[str] = []

    def add(self, *cells: str, met: bool = True) -> None:
        self.lines.append(_line(cells))
        if not met:
            self.missed.append(cells[0])


def duration(seconds: float) -> str:
    units = (("s", 1), ("ms", 1e3), ("µs", 1e6))
    unit, scale = next((unit, scale) for unit, scale in units if seconds * scale >= 1)
    return f"{seconds * scale:.3g} {unit}"


def _line(cells: tuple[str, ...]) -> str:
    return f"| {' | '.join(cells)} |"
