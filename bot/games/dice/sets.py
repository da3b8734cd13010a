"""Describes sets of dice in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.games.dice import pictures
from bot.screens import words
from bot.screens.parts import Menu, Part, Screen
from bot.screens.pictures import palette
from puzzles.dice.sets import SETS, Die
from puzzles.language import N_, _

TOPIC = "set"
"""The id of the menu of sets begins with this field."""
LONGEST_SPELLING = 60

ABOUT = {
    "trio": (N_("The trio"), N_("Three dice with the same average, and each beats the next.")),
    "efron": (
        N_("Efron's dice"),
        N_("Four dice in a circle, each beating the next two times in three."),
    ),
    "grime": (
        N_("Grime's dice"),
        N_("Five dice in two circles. Roll each twice, and one circle turns round."),
    ),
    "miwin": (
        N_("Miwin's dice"),
        N_("Three dice that never repeat a face. Each only just beats the next."),
    ),
    "oskar": (
        N_("Oskar's dice"),
        N_("Seven dice for three players: any two are both beaten by a third."),
    ),
    "magic": (
        N_("The magic square"),
        N_("Three dice made from the rows of the 3 × 3 magic square."),
    ),
}


def title(dice: Sequence[Die]) -> str:
    famous = next((ABOUT[name][0] for name in SETS if SETS[name] == tuple(dice)), None)
    return _(famous) if famous else _("Your own dice")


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
    """Lists the dice for whoever cannot see the picture."""
    each = (f"**{pictures.named(die.name)}** {spelled(die.faces)}" for die in dice)
    return words.dotted(*map(words.unbroken, each))


def rolled(rolls: int) -> str | None:
    return _("{rolls} rolls added up", rolls=rolls) if rolls > 1 else None


def catalogue() -> Screen:
    rows = (f"**{_(name)}** · `{key}`\n{_(about)}" for key, (name, about) in ABOUT.items())
    parts: list[Part] = [
        _("## 🎲 Famous dice"),
        words.lines(*rows),
        pictures.faces(SETS["trio"]),
        Menu(TOPIC, _("See a set's faces and odds"), {key: _(ABOUT[key][0]) for key in SETS}),
        _("-# Play one with `/dice duel dice: efron`, or type your own faces there."),
    ]
    return Screen(parts, palette.TEAL)
