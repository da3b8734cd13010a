"""Every game in every mode, with settings that reach its limits."""

from puzzles.dice.game import Dice, DiceSettings
from puzzles.dice.sets import SETS
from puzzles.hats.game import Hats, HatSettings
from puzzles.penney.game import Penney, PenneySettings

VARIANTS = {
    "penney": (Penney(), PenneySettings()),
    "penney, one race": (Penney(), PenneySettings(races=1)),
    "dice": (Dice(), DiceSettings()),
    "dice, efron": (Dice(), DiceSettings(dice=SETS["efron"], throws=24)),
    "hats": (Hats(), HatSettings()),
    "hats, smallest": (Hats(), HatSettings(seats=2)),
    "hats, largest": (Hats(), HatSettings(seats=100, colours=8)),
}
