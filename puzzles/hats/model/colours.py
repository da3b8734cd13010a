"""The eight usual colours of a hat, and how people type them."""

import operator
import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice

from puzzles.colour_words import HATS, anglicised
from puzzles.errors import PuzzleError
from puzzles.language import N_, _, listed
from puzzles.typed import quoted, tidy, which_of, without_emphasis, without_list_marks

COLOURS = (
    N_("black"),
    N_("white"),
    N_("red"),
    N_("green"),
    N_("blue"),
    N_("yellow"),
    N_("purple"),
    N_("orange"),
)
LETTERS = ("B", "W", "R", "G", "Bu", "Y", "P", "O")
EMOJI = ("⚫", "⚪", "🔴", "🟢", "🔵", "🟡", "🟣", "🟠")

MOST_SEATS = 100
LONGEST_TEXT = 2000
EXAMPLE = N_("For example: `B W W R blue`.")

GivenHats = str | Iterable[int | str]

_SPELLINGS = {
    spelling.lower(): colour
    for spellings in (COLOURS, LETTERS, EMOJI, "⬛⬜🟥🟩🟦🟨🟪🟧", "01234567")
    for colour, spelling in enumerate(spellings)
}
_HAT = re.compile("|".join(sorted(_SPELLINGS, key=len, reverse=True)))
_BETWEEN_HATS = re.compile(r"(?:[\s,;/|.>→&'()\[\]{}-]|\b(?:and|then|hats?)\b)+")


def hat_word(hat: int, names: Sequence[str], *, numbered: bool) -> str:
    """Spells a hat for a puzzle, a plan or a move, and so alike in every language."""
    return str(hat) if numbered else (names or COLOURS)[hat]


def in_words(word: str) -> str:
    """A usual colour is translated, and an author's own word never is."""
    return _(word) if word in COLOURS else word


def colour_name(colour: int) -> str:
    return _(COLOURS[colour])


def colour_names(colours: Iterable[int]) -> str:
    return listed([*map(colour_name, colours)])


def require_plain_b(typed: str, *rows: Iterable[int]) -> None:
    """Beside red or green, and with no white or blue to settle it, `B` may well mean blue."""
    as_black = ", ".join(" ".join(COLOURS[hat] for hat in row) for row in rows)
    names = {*re.findall("[a-z]+", as_black)}
    text = anglicised(without_emphasis(tidy(typed, len(typed), "")).lower(), HATS)
    is_letter = "black" in names and "b" in text and "black" not in text
    if is_letter and len(names) > 1 and not {"white", "blue"} & names:
        raise which_of(typed, as_black, as_black.replace("black", "blue"))


def read_hats(text: str) -> list[int]:
    """Reads letters, words, numbers or emoji, with or without anything between them."""
    hats, text = [], tidy(text, LONGEST_TEXT, _(EXAMPLE)).lower()
    text = without_emphasis(without_list_marks(text) if re.search("[a-z]", text) else text)
    words = [word for word in _BETWEEN_HATS.split(anglicised(text, HATS)) if word]
    # Digits are colours only where they cannot be counts, or numbers of their own.
    digits = any(letter.isdigit() for letter in text)
    if digits and not ("".join(words).isdigit() and 1 in (len(words), max(map(len, words)))):
        raise PuzzleError(
            _(
                "I can't tell what the numbers in {text} mean. List every hat. {example}",
                text=quoted(text),
                example=_(EXAMPLE),
            )
        )
    is_in_words = sum(word in COLOURS for word in words) > 1
    for word in words:
        found = _HAT.findall(word)
        # Among whole words, "or" and "by" are English, and not two hats each.
        is_english = is_in_words and len(found) == len(word) > 1 and {"o", "y"} & {*found}
        if "".join(found) != word or is_english:
            raise PuzzleError(
                _(
                    "I don't know the hat {word}. You can type {colours}, and `B` is black. "
                    "{example}",
                    word=quoted(word),
                    colours=listed([*map(quoted, COLOURS)], "or"),
                    example=_(EXAMPLE),
                )
            )
        hats += [_SPELLINGS[spelling] for spelling in found]
    return hats


def hats_from(hats: GivenHats, most: int) -> tuple[int, ...]:
    """Reads hats from text, or from a list of numbers or of words."""
    try:
        given = [hats] if isinstance(hats, str) else islice(hats, most + 1)
        read = (read_hats(hat) if isinstance(hat, str) else [operator.index(hat)] for hat in given)
        found = tuple(chain.from_iterable(read))
    except TypeError:
        raise PuzzleError(_("Hats are text, or whole numbers from 0, such as [0, 1, 1].")) from None
    if len(found) > most:
        raise PuzzleError(_("That is too many hats: the most is {most:,}.", most=most))
    return found
