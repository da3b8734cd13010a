"""Hat colours, and how people type them. Plans do arithmetic, so each colour is a number."""

import re

from puzzles.errors import PuzzleError
from puzzles.typed import quoted, tidy

COLOURS = ("black", "white", "red", "green", "blue", "yellow", "purple", "orange")
LETTERS = ("B", "W", "R", "G", "Bu", "Y", "P", "O")
EMOJI = ("⚫", "⚪", "🔴", "🟢", "🔵", "🟡", "🟣", "🟠")

MOST_SEATS = 100
LONGEST_TEXT = 2000
EXAMPLE = "For example: `B W W R blue`."

_SPELLINGS = {
    spelling.lower(): colour
    for spellings in (COLOURS, LETTERS, EMOJI, "⬛⬜🟥🟩🟦🟨🟪🟧", "01234567")
    for colour, spelling in enumerate(spellings)
}
_HAT = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)))
_BETWEEN_HATS = re.compile(r"(?:[\s,;/|.>'()\[\]{}-]|\band\b)+")


def read_hats(text: str) -> list[int]:
    """Letters, words, numbers or emoji, with or without anything between them."""
    hats = []
    for word in _BETWEEN_HATS.split(tidy(text, LONGEST_TEXT, EXAMPLE).lower()):
        found = _HAT.findall(word)
        if "".join(found) != word:
            raise PuzzleError(
                f"I don't know the hat {quoted(word)}. The colours are {', '.join(COLOURS)}, "
                f"and `B` is black. {EXAMPLE}"
            )
        hats += [_SPELLINGS[spelling] for spelling in found]
    return hats
