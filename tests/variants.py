"""Every game in every mode, with settings that reach its limits."""

from fractions import Fraction

from puzzles.dice.game import Dice, DiceSettings
from puzzles.dice.reading import read_dice
from puzzles.dice.sets import SETS
from puzzles.hats.game import Hats, HatSettings
from puzzles.penney.game import Penney, PenneySettings

WEIGHTED = Fraction(301, 1000)
LARGEST_DICE = " / ".join(
    f"Twelve lett{die}: " + " ".join(str((die + 3) * face * 37 % 201 - 100) for face in range(20))
    for die in range(10)
)

VARIANTS = {
    "penney": (Penney(), PenneySettings()),
    "penney, longest": (Penney(), PenneySettings(length=6, heads=WEIGHTED, races=9)),
    "penney, sealed": (Penney(), PenneySettings("sealed", length=4, races=1, level="casual")),
    "penney, sealed longest": (Penney(), PenneySettings("sealed", length=6, heads=WEIGHTED)),
    "penney, party": (Penney(), PenneySettings("party")),
    "penney, party longest": (Penney(), PenneySettings("party", length=6, level="casual")),
    "penney, flat": (Penney(), PenneySettings("flat", level="random")),
    "dice": (Dice(), DiceSettings()),
    "dice, largest": (Dice(), DiceSettings("sealed", read_dice(LARGEST_DICE), rolls=3, throws=25)),
    "dice, all alike": (Dice(), DiceSettings(dice=read_dice("1 / 1"), throws=2, level="casual")),
    "dice, sealed": (Dice(), DiceSettings("sealed", SETS["efron"], level="random")),
    "dice, party": (Dice(), DiceSettings("party")),
    "dice, build": (Dice(), DiceSettings("build")),
    "hats": (Hats(), HatSettings()),
    "hats, smallest": (Hats(), HatSettings(seats=2)),
    "hats, largest": (Hats(), HatSettings(seats=100, colours=8)),
}
