"""Dice, read as people type them."""

import re
from string import ascii_uppercase

from puzzles.dice.sets import EXAMPLE, MOST_DICE, SETS, Die, checked_faces
from puzzles.errors import PuzzleError
from puzzles.typed import quoted, tidy

LONGEST_TEXT = 2000
LONGEST_NAME = 12

# Latin letters only, because pictures have no others.
_LETTER = "A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u017f"
_NAME = re.compile(rf"([{_LETTER}][{_LETTER}0-9 ']{{0,40}})[:=]")
_BETWEEN_DICE = re.compile(
    r"[/;|\n()\[\]{}]|(?<![a-z])(?:versus|vs?\.?|and|against)(?![a-z]|\s*[:=])", re.IGNORECASE
)
_SET_NAME = re.compile(r"(?:the )?([a-z]+?)(?:'?s)?(?: dice| set)?")
_FACE = re.compile(r"[+-]?[0-9]{1,9}")
_TWO_COMMA_LISTS = re.compile(r"[0-9],[+-]?[0-9]+\s+[+-]?[0-9]+,[+-]?[0-9]")


def read_dice(text: str) -> tuple[Die, ...]:
    """Two or more dice, from a set's name or from their faces."""
    text = tidy(text, LONGEST_TEXT, EXAMPLE).rstrip(".,?!")
    if not re.search("[0-9]", text):
        return _famous(text)
    found = _named_faces(text)
    if len(found) == 1:
        raise PuzzleError(f"That is only one die. Put `/` between dice. {EXAMPLE}")
    if len(found) > MOST_DICE:
        raise PuzzleError(f"Give at most {MOST_DICE} dice, not {len(found)}. {EXAMPLE}")
    given = [name.upper() for name, _ in found if name]
    if len(set(given)) < len(given):
        raise PuzzleError("Two dice have the same name. For example: `A: 1 4 4 / B: 3 3 3`.")
    spare = (letter for letter in ascii_uppercase if letter not in given)
    return tuple(Die(name or next(spare), faces) for name, faces in found)


def _famous(text: str) -> tuple[Die, ...]:
    named = _SET_NAME.fullmatch(" ".join(text.lower().split()).strip("'"))
    if named is None or named[1] not in SETS:
        raise PuzzleError(
            f"I don't know a set called {quoted(text or '?')}. Try {', '.join(SETS)}, "
            "or type faces: `2 2 4 4 9 9 / 1 1 6 6 8 8`."
        )
    return SETS[named[1]]


def _named_faces(text: str) -> list[tuple[str | None, tuple[int, ...]]]:
    found, name = [], None
    for stretch in _BETWEEN_DICE.split(text):
        # Splitting on a group alternates faces and names, and a name also starts a new die.
        for place, piece in enumerate(_NAME.split(stretch)):
            if place % 2:
                _require_used(name)
                name = _name(piece)
            elif piece.strip(" ,\t"):
                found.append((name, _faces(piece)))
                name = None
    _require_used(name)
    return found


def _require_used(name: str | None) -> None:
    if name is not None:
        raise PuzzleError(f"The die {name} has no faces. {EXAMPLE}")


def _name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > LONGEST_NAME:
        raise PuzzleError(f"A die's name can have at most {LONGEST_NAME} characters, like `Red:`.")
    return name


def _faces(text: str) -> tuple[int, ...]:
    if _TWO_COMMA_LISTS.search(text):
        raise PuzzleError(f"I can't tell if {quoted(text)} is one die or more. {EXAMPLE}")
    faces = text.replace(",", " ").split()
    for face in faces:
        if face.endswith(":"):
            raise PuzzleError("A die's name is made of the letters A to Z and digits, like `Red:`.")
        if face.isalpha():
            raise PuzzleError(
                f"{quoted(face)} isn't a face. A die's name needs a colon, like `Red:`."
            )
        if not _FACE.fullmatch(face):
            raise PuzzleError(f"{quoted(face)} isn't a whole number. {EXAMPLE}")
    return checked_faces(map(int, faces))
