"""Every game in every mode, with settings that reach its limits."""

from fractions import Fraction

from bot.app import GAMES
from docs.monty import rules as monty
from docs.monty.command import MontyCommands
from puzzles.bluff.game import Bluff, BluffSettings, LiarsDice, RankedBluff
from puzzles.dice.game import Dice, DiceSettings, RankedDice
from puzzles.dice.reading import read_dice
from puzzles.dice.sets import SETS
from puzzles.duel.ranked import RankedSettings
from puzzles.hats.games.endless_game import Endless, EndlessSettings
from puzzles.hats.games.talk import Talk, TalkSettings
from puzzles.hats.games.team import Hats, HatSettings
from puzzles.hats.games.written import posed_rung
from puzzles.island.game import IslandGame, IslandSettings
from puzzles.penney.game import Penney, PenneyCards, PenneySettings, RankedPenney
from tests import posed

GROUPS = (*GAMES, MontyCommands)
"""With the example of docs/adding-a-game.md."""

WEIGHTED = Fraction(301, 1000)
LARGEST_DICE = " / ".join(
    f"Twelve lett{die}: " + " ".join(str((die + 3) * face * 37 % 201 - 100) for face in range(20))
    for die in range(10)
)
MUDDY = "seats: 10\nhats: black, white\ngiven: count(hats, black) >= 1\ntalk: at once"
TOLD_NUMBERS = "seats: 2\nhats: 1..20\n2 is told sum(hats)\n1 sees 2\ntalk: in turn"

VARIANTS = {
    "penney": (Penney(), PenneySettings()),
    "penney, longest": (Penney(), PenneySettings(length=6, heads=WEIGHTED, races=9)),
    "penney, sealed": (Penney(), PenneySettings("sealed", length=4, races=1, level="casual")),
    "penney, sealed longest": (Penney(), PenneySettings("sealed", length=6, heads=WEIGHTED)),
    "penney, party": (Penney(), PenneySettings("party")),
    "penney, party longest": (Penney(), PenneySettings("party", length=6, level="casual")),
    "penney, flat": (Penney(), PenneySettings("flat", level="random")),
    "penney, cards": (PenneyCards(), PenneySettings(races=1)),
    "penney, most cards": (PenneyCards(), PenneySettings(length=4, races=9, level="casual")),
    "penney, dealt": (Penney(), PenneySettings("dealt")),
    "dice, dealt": (Dice(), DiceSettings("dealt")),
    "penney, ranked": (RankedPenney(), RankedSettings()),
    "dice, ranked": (RankedDice(), RankedSettings("casual")),
    "dice": (Dice(), DiceSettings()),
    "dice, largest": (Dice(), DiceSettings("sealed", read_dice(LARGEST_DICE), rolls=3, throws=25)),
    "dice, all alike": (Dice(), DiceSettings(dice=read_dice("1 / 1"), throws=2, level="casual")),
    "dice, sealed": (Dice(), DiceSettings("sealed", SETS["efron"], level="random")),
    "dice, party": (Dice(), DiceSettings("party")),
    "dice, build": (Dice(), DiceSettings("build")),
    "hats": (Hats(), HatSettings()),
    "hats, smallest": (Hats(), HatSettings(seats=2)),
    "hats, largest": (Hats(), HatSettings(seats=100, colours=8)),
    "hats, series": (Hats(), HatSettings(seats=3, colours=3, deals=2, hints=False)),
    "hats, whisper": (Hats(), HatSettings("whisper", seats=4, deals=2)),
    "hats, pattern": (Hats(), HatSettings("whisper", seats=30, colours=4, dealer="pattern")),
    "hats, pass": (Hats(), HatSettings("pass")),
    "hats, pass of 6": (Hats(), HatSettings("pass", seats=6, deals=2)),
    "hats, rainbow": (Hats(), HatSettings("rainbow")),
    "hats, together": (Hats(), HatSettings("together", seats=4, colours=3)),
    "hats, majority": (Hats(), HatSettings("majority")),
    "hats, team plan": (Hats(), posed.planned(HatSettings(seats=4, deals=2), posed.PARITY)),
    "hats, told": (Hats(), HatSettings(deals=2, posed=posed.TOLD)),
    "hats, numbers": (Hats(), HatSettings(hints=False, posed=posed.NUMBERS)),
    "hats, posed with a plan": (Hats(), posed.planned(HatSettings(posed=posed.TOLD), "blue")),
    "hats, stacks": (
        Hats(),
        HatSettings(hints=False, posed=posed_rung("levine-3"), rung="levine-3"),
    ),
    "logic": (Talk(), TalkSettings()),
    "logic, at once": (Talk(), TalkSettings(text=MUDDY)),
    "logic, told": (Talk(), TalkSettings(text=TOLD_NUMBERS)),
    "endless": (Endless(), EndlessSettings(colours=8)),
    "endless, numbered": (Endless(), EndlessSettings(colours=None, hints=False)),
    "island": (IslandGame(), IslandSettings()),
    "island, classic": (IslandGame(), IslandSettings("classic")),
    "bluff": (Bluff(), BluffSettings()),
    "bluff, for two": (Bluff(), BluffSettings(seats=2, level="perfect")),
    "bluff, dice": (LiarsDice(), BluffSettings("dice", level="random")),
    "bluff, largest": (LiarsDice(), BluffSettings("dice", seats=8, level="perfect")),
    "bluff, ranked": (RankedBluff(), BluffSettings(level="perfect")),
    "monty": (monty.Monty(), monty.Settings()),
}
