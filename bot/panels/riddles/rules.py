"""Checks what was chosen or crossed out on a riddle's panel."""

from puzzles import PuzzleError
from puzzles.hats.catalogue.riddles import Riddle
from puzzles.language import _


def require_choice(riddle: Riddle, choice: int | None) -> None:
    if choice is not None and choice not in range(riddle.choices):
        raise PuzzleError(_("That isn't one of this riddle's answers."))


def toggled(riddle: Riddle, crossed: tuple[int, ...], place: int) -> tuple[int, ...]:
    if place not in range(riddle.deals):
        raise PuzzleError(_("That isn't one of this riddle's possibilities."))
    return tuple(sorted({*crossed} ^ {place}))
