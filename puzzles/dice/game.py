"""Plays non-transitive dice as a duel."""

from dataclasses import dataclass
from typing import Literal, get_args

from puzzles.chance import Draws
from puzzles.dice.boards import BuildBoard, SetBoard, Throw
from puzzles.dice.sets import MOST_DICE, SETS, Die, checked_faces
from puzzles.duel.bots import Level
from puzzles.duel.game import Duel, DuelState, Terms
from puzzles.duel.ranked import RankedDuel, RankedState
from puzzles.errors import PuzzleError, require_among, require_between
from puzzles.game import Seating
from puzzles.language import _

MOST_THROWS = 25
MOST_SUMMED = 3

Mode = Literal["classic", "sealed", "party", "build", "dealt"]
AnyDiceBoard = SetBoard | BuildBoard


@dataclass(frozen=True)
class DiceSettings:
    mode: Mode = "classic"
    dice: tuple[Die, ...] | None = None
    """None stands for the mode's usual set of dice."""
    rolls: int = 1
    throws: int = 9
    level: Level = "perfect"

    def __post_init__(self) -> None:
        require_among(_("The mode"), self.mode, get_args(Mode))
        require_between(_("The number of rolls"), self.rolls, 1, MOST_SUMMED)
        require_between(_("The number of throws"), self.throws, 1, MOST_THROWS)
        if self.is_dealt and (self.dice is not None or self.rolls > 1):
            raise PuzzleError(
                _(
                    "In `{mode}` mode I deal the board. Leave `dice` and `rolls` out.",
                    mode=self.mode,
                )
            )
        require_between(_("The number of dice"), len(self.in_play), 1, MOST_DICE)
        for die in self.in_play:
            checked_faces(die.faces)
        if len(self.in_play) < self.seats:
            raise PuzzleError(
                _("{seats} players need at least {seats} dice. Try `oskar`.", seats=self.seats)
            )

    @property
    def is_dealt(self) -> bool:
        return self.mode in ("build", "dealt")

    @property
    def seats(self) -> int:
        return 3 if self.mode == "party" else 2

    @property
    def in_play(self) -> tuple[Die, ...]:
        return self.dice or SETS["oskar" if self.mode == "party" else "trio"]


class Dice(Duel[DiceSettings, AnyDiceBoard, Throw]):
    name = "dice"
    rules_version = 2
    settings_type = DiceSettings
    state_type = DuelState[AnyDiceBoard, Throw]

    def seating(self, settings: DiceSettings) -> Seating:
        return Seating.exactly(settings.seats)

    def board(self, settings: DiceSettings, draws: Draws) -> AnyDiceBoard:
        if settings.mode == "build":
            return BuildBoard.deal(draws)
        if settings.mode == "dealt":
            return SetBoard.deal(draws, may_repeat=self.rules_version == 1)
        return SetBoard(settings.in_play, settings.rolls)

    def terms(self, settings: DiceSettings) -> Terms:
        return Terms(settings.throws, settings.level, sealed=settings.mode == "sealed")


class RankedDice(RankedDuel[AnyDiceBoard, Throw]):
    name = "dice-ranked"
    rules_version = 2
    state_type = RankedState[AnyDiceBoard, Throw]

    def deal(self, draws: Draws) -> SetBoard:
        return SetBoard.deal(draws, may_repeat=self.rules_version == 1)
