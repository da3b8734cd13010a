"""Sets of dice in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.dice import pictures
from bot.screens import words
from bot.screens.parts import Menu, Part, Screen
from bot.screens.pictures import palette
from puzzles.dice.sets import SETS, Die

TOPIC = "set"
"""The first field of the id of the menu of sets."""
LONGEST_SPELLING = 60

ABOUT = {
    "trio": ("The trio", "Three dice with the same mean, and each beats the next."),
    "efron": ("Efron's dice", "Four dice in a circle, each beating the next two times in three."),
    "grime": (
        "Grime's dice",
        "Five dice in two circles. Roll each twice, and one circle turns round.",
    ),
    "miwin": ("Miwin's dice", "Three dice that never repeat a face, with the slimmest of edges."),
    "oskar": ("Oskar's dice", "Seven dice for three players: any two are both beaten by a third."),
    "magic": ("The magic square", "Three dice made from the rows of the 3 × 3 magic square."),
}


def title(dice: Sequence[Die]) -> str:
    return next((ABOUT[name][0] for name in SETS if SETS[name] == tuple(dice)), "Your own dice")


def spelled(faces: Sequence[int]) -> str:
    """A long die is counted up, and then cut."""
    text = " ".join(map(str, faces))
    if len(text) > LONGEST_SPELLING:
        counted = ((face, len(list(same))) for face, same in groupby(sorted(faces)))
        text = " ".join(f"{face}×{times}" if times > 1 else str(face) for face, times in counted)
    return (
        text if len(text) <= LONGEST_SPELLING else text[:LONGEST_SPELLING].rpartition(" ")[0] + " …"
    )


def in_a_row(dice: Sequence[Die]) -> str:
    """For whoever cannot see the picture."""
    return words.dotted(*(words.unbroken(f"**{die.name}** {spelled(die.faces)}") for die in dice))


def rolled(rolls: int) -> str | None:
    return f"{rolls} rolls added up" if rolls > 1 else None


def catalogue() -> Screen:
    rows = (f"**{name}** · `{key}`\n{about}" for key, (name, about) in ABOUT.items())
    parts: list[Part] = [
        "## 🎲 Famous dice",
        words.lines(*rows),
        pictures.faces(SETS["trio"]),
        Menu(TOPIC, "See a set's faces and odds", {key: ABOUT[key][0] for key in SETS}),
        "-# Play one with `/dice duel dice: efron`, or type your own faces there.",
    ]
    return Screen(parts, palette.TEAL)
