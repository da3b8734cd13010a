"""Results as files to keep: a CSV sheet, and the teams' plans."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from babel.dates import get_month_names

from bot.screens import user_text
from bot.screens.parts import Download
from puzzles import language
from puzzles.language import ENGLISH, pgettext

Cell = str | int | float | None


def sheet(name: str, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Download:
    """`name` has no extension. Text stays text in a spreadsheet, whatever it looks like."""
    # Where a comma marks decimals, spreadsheets expect a semicolon between cells.
    between, converted = ";" if "," in language.number(0.5) else ",", _converted()
    text = "".join(
        between.join(_written(cell, converted) for cell in row) + "\r\n" for row in (header, *rows)
    )
    # Excel takes a file for UTF-8 only if it begins with a byte order mark.
    return Download(f"{name}.csv", text.encode("utf-8-sig"))


def plans(name: str, by_heading: Iterable[tuple[str, str]]) -> Download:
    """Each heading is a comment, so that a plan can be pasted back in with it."""
    sections = (f"# {' '.join(heading.split())}\n{plan.strip()}\n" for heading, plan in by_heading)
    return Download(f"{name}.txt", user_text.in_full("\n".join(sections)).encode())


def _converted() -> re.Pattern[str]:
    """Say whether a spreadsheet would read a truth value or a date, in English or its language."""
    truths = [
        "true",
        "false",
        pgettext("in a spreadsheet", "TRUE"),
        pgettext("in a spreadsheet", "FALSE"),
    ]
    months = (
        re.escape(spelling)
        for code in (ENGLISH.code, language.current().code)
        for name in get_month_names("wide", locale=code).values()
        for spelling in (name, name[:3])
    )
    return re.compile(
        rf"{'|'.join(truths)}|(?:{'|'.join(months)})[ ./-]*[0-9][0-9 ,./-]*", re.IGNORECASE
    )


def _written(cell: Cell, converted: re.Pattern[str]) -> str:
    if isinstance(cell, int | float):
        return language.number(cell, "")
    return '"' + _as_text(cell or "", converted).replace('"', '""') + '"'


def _as_text(cell: str, converted: re.Pattern[str]) -> str:
    """An apostrophe keeps `=1+1` from being run, and `007` or `1/2` from being converted."""
    text = " ".join(user_text.in_full(cell).split())
    is_safe = not text or text[0].isalpha() or unicodedata.category(text[0]) == "So"
    return text if is_safe and not converted.fullmatch(text) else f"'{text}"
