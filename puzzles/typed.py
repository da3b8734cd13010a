"""Cleans up text as people type it, and quotes it safely in errors."""

import re
import unicodedata

from text_to_num import alpha2digit

from puzzles.errors import PuzzleError
from puzzles.language import _, listed

_DASHES = re.compile("[\u2010-\u2015\u2212]")
_QUOTES = re.compile('[`"\u201c\u201d\u201e\u00ab\u00bb]')
_ITEM_START = r"(?<![^\s/;|])"
_NUMBERED = re.compile(
    rf"{_ITEM_START}(?:#([0-9]+)\b[.:]?|\(?([0-9]+)(?:[.)](?=\s)|(?:st|nd|rd|th)?:))"
)
_BULLET = re.compile(rf"{_ITEM_START}(?:[-*>](?=\s)|•)")
_EMPHASIS = re.compile(
    r"(?<![\w*)\]])[*_']+(?=[\w.(\[-])|(?<=[\w:%.)\]])[*_']+(?![\w*])|(?<=[^\W_])_+\b"
)


def tidy(text: str, longest: int, example: str) -> str:
    """Makes letters, spaces, dashes and line ends plain, and drops quotes and invisible marks.

    `example` is a whole sentence, and is already translated.
    """
    if not isinstance(text, str):
        raise PuzzleError(_("I expected text. {example}", example=example))
    if len(text) > longest:
        raise PuzzleError(
            _(
                "That is too long: the most is {longest:,} characters. {example}",
                longest=longest,
                example=example,
            )
        )
    text = unicodedata.normalize("NFKC", "\n".join(text.splitlines()))
    text = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
    text = _QUOTES.sub(" ", _DASHES.sub("-", text)).replace("\u2019", "'").replace("\u2018", "'")
    return text.replace("\ufe0f", "").strip()


def unaccented(text: str) -> str:
    """Returns small letters with no accents, so that `Grün` and `grun` are alike."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def quoted(text: str, longest: int = 60) -> str:
    """Quotes a scrap of someone's text for an error. In backticks, it cannot act as markup."""
    scrap = " ".join(text.replace("`", " ").split())
    return f"`{scrap[:longest]}{'…' if len(scrap) > longest else ''}`"


def in_digits(text: str) -> str:
    """Writes "twenty-one" as 21, and "a hundred" as 100."""
    text = re.sub(r"\ba(?= (?:hundred|thousand)\b)", "one", text, flags=re.IGNORECASE)
    # The library would join a zero to the next number, as in a telephone number.
    pieces = re.split(r"\b(?:zero|nought)\b", text, flags=re.IGNORECASE)
    return "0".join(alpha2digit(piece, "en", threshold=0) for piece in pieces)


def with_fractions_apart(text: str) -> str:
    """This must come before `tidy`, which would make "1½" into 11/2."""
    return re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)


def without_thousands_commas(text: str) -> str:
    """Writes "1,000" as 1000. The decimal commas of "0,125" and "12,5" stay."""
    return re.sub(r"\b([1-9][0-9]{0,2}),([0-9]{3})\b", r"\1\2", text)


def without_list_marks(text: str) -> str:
    """Puts each item on a line, with no bullet or number. Discord joins pasted lines."""
    if len(items := _numbered_items(text)) > 1 and all(items):
        return "\n".join(items)
    if _BULLET.match(text) and (len(_BULLET.findall(text)) > 1 or text[0] != "-"):
        return _BULLET.sub("\n", text).strip()
    return text


def _numbered_items(text: str) -> list[str]:
    """Returns what follows `1.`, `2.` and so on, if the text starts so."""
    marks: list[re.Match[str]] = []
    for mark in _NUMBERED.finditer(text) if _NUMBERED.match(text) else ():
        before, number = text[marks[-1].end() if marks else 0 : mark.start()], mark[1] or mark[2]
        if number == str(len(marks) + 1) and before.count("(") <= before.count(")"):
            marks.append(mark)
        elif marks and number == str(len(marks)) and not before.strip():
            # In `1. 4 2. 2. 3 3`, the first `2.` is the end of an item.
            marks[-1] = mark
    if not marks or marks[0].start():
        return []
    ends = [mark.start() for mark in marks[1:]] + [len(text)]
    return [text[mark.end() : end].strip() for mark, end in zip(marks, ends, strict=True)]


def without_emphasis(text: str) -> str:
    """Drops bold, italics and single quotes. An apostrophe or a times sign stays."""
    return _EMPHASIS.sub("", text)


def which_of(typed: str, *readings: str) -> PuzzleError:
    """Returns the question for text that can be read in more than one way."""
    shown = listed([quoted(reading, 300) for reading in readings], "or")
    return PuzzleError(
        _(
            "I can read {typed} in more than one way. Do you mean {shown}? Type the one "
            "that you mean.",
            typed=quoted(typed),
            shown=shown,
        )
    )
