"""The words that a puzzle's author chooses for its hats."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from puzzles.errors import PuzzleError
from puzzles.hats.formulas import syntax
from puzzles.hats.model.colours import COLOURS
from puzzles.language import _
from puzzles.typed import quoted

LONGEST = 12

_IN_SENTENCES = """
    after ahead alike all am any at before behind clue different even everyone exactly hats hear i
    least level makes missing more most odd of one only opposite passes rest say says see than the
    through to told total unsure what when
"""
_TAKEN = {*syntax.NAMES, *syntax.KEYWORDS, *syntax.OPERATORS, *syntax.FUNCTIONS}
_TAKEN = (_TAKEN | {*_IN_SENTENCES.split()}) - {*COLOURS, *syntax.OF_A_NUMBER}


def in_order(words: Iterable[str], typed: str) -> tuple[str, ...]:
    """The usual colours come first, in their usual order, and then the others as typed."""
    listed = [*dict.fromkeys(words)]
    own = [word for word in listed if word not in COLOURS]
    for word in own:
        _require_usable(word, listed)
    capitals = {found.lower(): found for found in reversed(re.findall(r"[^\W\d_]+", typed))}
    return *(colour for colour in COLOURS if colour in listed), *(capitals.get(w, w) for w in own)


def taken(word: str) -> PuzzleError:
    return PuzzleError(_("`{name}` already has a meaning. Choose another name.", name=word))


def _require_usable(word: str, listed: Collection[str]) -> None:
    if not word.isalpha() or len(word) > LONGEST:
        raise PuzzleError(
            _(
                "A hat's name is one word of up to {most} letters, and {typed} isn't.",
                most=LONGEST,
                typed=quoted(word),
            )
        )
    if word in _TAKEN:
        raise taken(word)
    # A slip of the finger, or a plural, would otherwise make one more kind of hat.
    twins = get_close_matches(word, [each for each in COLOURS if each in listed], 1, 0.8)
    if twins := twins or [other for other in listed if f"{other}s" == word]:
        raise PuzzleError(
            _(
                "Are {one} and {other} the same hat? If so, spell them alike. If not, rename one.",
                one=quoted(twins[0]),
                other=quoted(word),
            )
        )
