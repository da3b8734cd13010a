"""A plan as people type or paste it, in the one spelling that the grammar knows."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator

from puzzles.colour_words import HATS, anglicised
from puzzles.errors import PuzzleError
from puzzles.hats.model.colours import COLOURS
from puzzles.language import _
from puzzles.typed import tidy

LONGEST_PLAN = 4000
LONGEST_TABLE = 150_000
"""A plan from a file or from the solver may list every case, and so be this long."""
_AS_TYPED = {
    r"-+ ?>|=>|[→⇒➡➔⟶]": "->",
    r"(?<!\w)'(?=\w)|(?<=\w)'(?!\w)": " ",
    r"(^|->)(\s*)\*\*(.+?)\*\*": r"\1\2  \3  ",
    r"(->\s*\w+\s*),(?=.*->|\s*$)": r"\1;",
    r"\bcolors\b": "colours",
    r"\.{3}": "..",
    "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!=",
}  # fmt: skip
_SUPERSCRIPT = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_FENCE = re.compile(r"^[ \t]*```[a-z]*[ \t]*$", re.MULTILINE | re.IGNORECASE)
# A row or a statement never starts with a minus sign, so there a dash is a bullet.
_SENTENCE = r"[^\W\d]+[ ,:']+(?!(?:mod|is|in|not|and|or|for)\b)\w"
_STATEMENT = (
    rf"{_SENTENCE}|(?:seats?|let|otherwise|if)\b|(?:{'|'.join(COLOURS)}|pass|(?<=\s)[^\W\d]+)\s*$"
)
_BULLET = re.compile(rf"^\s*(?:[>•]\s*|(?:-(?!>)|\*|[0-9]+[.)])\s*(?=.*->|{_STATEMENT}))+")
_DEFINED = re.compile(r"\b(?:let|for)\s+(\w+)\s*(?:=|in\b)")
_NOTE = re.compile(r"#(?![0-9]).*")
"""In `#2 says white`, the sign starts no note."""
_FULL_STOP = re.compile(r"(?<![.])\.\s*$")


def as_meant(text: str, longest: int = LONGEST_PLAN) -> str:
    """Keeps every line in its place, so that errors can name it."""
    if not isinstance(text, str):
        raise PuzzleError(_("A plan is text."))
    if len(text) > longest + min(text.count("\r\n"), longest):
        raise PuzzleError(
            _(
                "A plan can have up to {most:,} characters, not {length:,}.",
                most=longest,
                length=len(text),
            )
        )
    own = _own_names(text)
    return "\n".join(_without_bullets(_line_as_meant(line, own) for line in text.splitlines()))


def typed_column(text: str, line: int, column: int) -> int:
    """Returns where a column of a tidied line is in the line as it was typed."""
    typed, own = text.splitlines()[line - 1], _own_names(text)
    before = _line_as_meant(typed, own)[:column]
    lengths = range(len(typed) + 1)
    found = bisect_left(
        lengths, True, key=lambda n: _line_as_meant(typed[:n], own).startswith(before)
    )
    return found + column - len(before)


def with_powers(typed: str) -> str:
    """This must come before `tidy`, which would make 2² into 22."""
    return _SUPERSCRIPT.sub(r"**\g<0>", typed)


def _own_names(text: str) -> set[str]:
    """After `let rot = 1`, `rot` is not German for red."""
    lines = (_respelt(line) for line in text.splitlines())
    return {*_DEFINED.findall("\n".join(lines))}


def _line_as_meant(typed: str, own_names: Collection[str]) -> str:
    return anglicised(_respelt(typed), HATS, own_names)


def _respelt(typed: str) -> str:
    line = with_powers(_NOTE.sub("", _FENCE.sub("", typed)))
    indent = len(line) - len(line.lstrip())
    line = " " * indent + tidy(line, 2 * LONGEST_PLAN, "").lower()
    for spelling, meant in _AS_TYPED.items():
        line = re.sub(spelling, meant, line)
    return _FULL_STOP.sub("", line)


def _without_bullets(lines: Iterable[str]) -> Iterator[str]:
    """Inside brackets a line may start with `>` or `-`, unless the whole of it is marked so."""
    open_brackets, is_marked = 0, False
    for line in lines:
        bare = _BULLET.sub(lambda bullet: " " * len(bullet[0]), line)
        if open_brackets <= 0:
            open_brackets, is_marked = 0, bare != line
        yield bare if is_marked else line
        open_brackets += sum(map(bare.count, "([")) - sum(map(bare.count, ")]"))
