"""Answers /dice design."""

import re
from collections.abc import Sequence

from bot.games.dice import analysis, pictures
from bot.screens import numbers, user_text, words
from bot.screens.parts import Button, Part, Row, Screen, Style
from bot.screens.pictures import palette, wheel
from puzzles import dice
from puzzles.dice.beats import Pair
from puzzles.dice.reading import read_dice
from puzzles.dice.sets import Die
from puzzles.language import _, ngettext

TOPIC = "designed"
"""This is the id of **Duel with them**, which has no room for the dice: its message has those."""
MOST_PAIRS_IN_FULL = 8


def screen(names: Sequence[str], beats: Sequence[Pair], faces: int | None) -> Screen:
    design, shown = dice.design(beats, faces), [*map(pictures.named, names)]
    made = [Die(name, tuple(die)) for name, die in zip(names, design, strict=True)]
    wins = {(a, b): dice.duel_odds(design[a], design[b]).win for a, b in beats}
    arrows = [wheel.Arrow(shown[a], shown[b], win) for (a, b), win in wins.items()]
    each = [
        _("{die} beats {other}: {chance}", die=shown[a], other=shown[b], chance=numbers.chance(win))
        for (a, b), win in wins.items()
    ]
    size = len(design[0])
    verdict = words.lines(
        _("The weakest win is **{chance}**.", chance=numbers.chance(min(wins.values()))),
        _("It is proved that no dice of this size do better.")
        if design.is_proved
        else _("That is the best that I found, but I have not proved that none do better."),
        None if faces else _("-# No fewer faces will do. `faces: 6` asks for cubes."),
    )
    typed = "\n".join(f"{die.name}: {' '.join(map(str, die.faces))}" for die in made)
    parts: list[Part] = [
        words.lines(
            _("## 🎲 Dice made to order"),
            ngettext("-# {n} face each", "-# {n} faces each", size),
            user_text.code_block(typed, len(typed)),
        ),
        pictures.faces(made) if len(each) <= len(made) <= 4 else wheel.circle(shown, arrows),
        words.lines(*each) if len(each) <= MOST_PAIRS_IN_FULL else _(analysis.ARROWS),
        verdict,
        Row([Button(_("Duel with them"), TOPIC, Style.GO)]),
    ]
    return Screen(parts, palette.TEAL)


def dice_in(message: str) -> tuple[Die, ...]:
    found = re.search("```\n(.+)\n```", message, re.DOTALL)
    return read_dice(found[1] if found else "")
