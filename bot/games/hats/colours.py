"""Hat colours in words."""

from collections.abc import Iterable

from bot.screens import words
from puzzles.hats.colours import COLOURS, EMOJI, LETTERS
from puzzles.hats.rules import PASS


def named(answer: int) -> str:
    return "pass" if answer == PASS else f"{EMOJI[answer]} {COLOURS[answer]}"


def tally(hats: Iterable[int], colours: int) -> str:
    """Such as "⚫ 2 black · ⚪ 0 white"."""
    hats = list(hats)
    counts = (
        f"{EMOJI[colour]} {hats.count(colour)} {COLOURS[colour]}" for colour in range(colours)
    )
    return words.dotted(*map(words.unbroken, counts))


def in_order(hats: Iterable[int | None]) -> str:
    return "`" + " ".join("?" if hat is None else LETTERS[hat] for hat in hats) + "`"


def as_numbers(colours: int, in_play: tuple[int, ...] = ()) -> str:
    """`in_play` lists the colours, where they are not the first few."""
    numbered = enumerate(in_play or range(colours))
    values = ", ".join(f"{COLOURS[colour]} {value}" for value, colour in numbered)
    return f"Colours are numbers: {values}."
