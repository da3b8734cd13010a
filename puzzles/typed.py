"""Cleans up text as people type it, and quotes it safely in errors."""

import re
import unicodedata

from puzzles.errors import PuzzleError

_DASHES = re.compile("[\u2010-\u2015\u2212]")
_QUOTES = re.compile('[`"\u201c\u201d\u201e\u00ab\u00bb]')


def tidy(text: str, longest: int, example: str) -> str:
    """Plain letters, spaces, dashes and line ends, without quotes or invisible characters."""
    if not isinstance(text, str):
        raise PuzzleError(f"I expected text. {example}")
    if len(text) > longest:
        raise PuzzleError(f"That is too long: the most is {longest:,} characters. {example}")
    text = unicodedata.normalize("NFKC", "\n".join(text.splitlines()))
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = _QUOTES.sub(" ", _DASHES.sub("-", text)).replace("\u2019", "'").replace("\u2018", "'")
    return text.replace("\ufe0f", "").strip()


def quoted(text: str) -> str:
    """A scrap of someone's text for an error message. In backticks, it cannot act as markup."""
    scrap = " ".join(text.replace("`", " ").split())
    return f"`{scrap[:24]}{'…' if len(scrap) > 24 else ''}`"
