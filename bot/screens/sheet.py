"""Results as files to keep: a CSV sheet, and the teams' plans."""

import calendar
import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence

from bot.screens import user_text
from bot.screens.parts import Download

Cell = str | int | float | None

_MONTHS = "|".join([*calendar.month_name[1:], *calendar.month_abbr[1:]])
_CONVERTED = re.compile(rf"true|false|(?:{_MONTHS})[ ./-]*[0-9][0-9 ,./-]*", re.IGNORECASE)


def sheet(name: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Download:
    """`name` has no extension. Text stays text in a spreadsheet, whatever it looks like."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for row in (header, *rows):
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    # Excel takes a file for UTF-8 only if it begins with a byte order mark.
    return Download(f"{name}.csv", file.getvalue().encode("utf-8-sig"))


def plans(name: str, by_heading: Iterable[tuple[str, str]]) -> Download:
    """Each heading is a comment, so that a plan can be pasted back in with it."""
    sections = (f"# {' '.join(heading.split())}\n{plan.strip()}\n" for heading, plan in by_heading)
    return Download(f"{name}.txt", user_text.in_full("\n".join(sections)).encode())


def _as_text(cell: str) -> str:
    """An apostrophe keeps `=1+1` from being run, and `007` or `1/2` from being converted."""
    text = " ".join(user_text.in_full(cell).split())
    is_safe = not text or text[0].isalpha() or unicodedata.category(text[0]) == "So"
    return text if is_safe and not _CONVERTED.fullmatch(text) else f"'{text}"
