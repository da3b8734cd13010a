"""Hat colours in words."""

from collections.abc import Sequence

from puzzles.hats.colours import COLOURS

EMOJI = ("⚫", "⚪", "🔴", "🟢", "🔵", "🟡", "🟣", "🟠")


def named(colour: int) -> str:
    return f"{EMOJI[colour]} {COLOURS[colour]}"


def tally(hats: Sequence[int], colours: int) -> str:
    """Such as "⚫ 2 black · ⚪ 0 white", with no line break inside a count."""
    return " · ".join(
        f"{EMOJI[colour]}\xa0{hats.count(colour)}\xa0{COLOURS[colour]}" for colour in range(colours)
    )
