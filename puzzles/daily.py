"""Makes the daily's questions. The day fixes their kinds, and each player's seed fixes the rest."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial
from typing import ClassVar, Generic

from puzzles.chance import Draws
from puzzles.dice.boards import SetBoard
from puzzles.duel.best import best_picks
from puzzles.duel.game import BoardT
from puzzles.hats.games.team import HatSettings
from puzzles.hats.model.colours import COLOURS
from puzzles.hats.model.rules import Situation
from puzzles.island.riddles import EYES
from puzzles.island.story import Claim, Clue
from puzzles.island.timeline import solve
from puzzles.penney.game import CoinBoard

RULES_VERSION = 3
"""An attempt keeps the questions of the version that it began under, as a game does."""

QUESTIONS = 3
KINDS = ("coin", "die", "shout", "sail")

CLEAR_LEAD = Fraction(1, 20)
"""The best reply is this far ahead of the next, so that it can be found by thought."""

LINE = HatSettings("shout", seats=6, colours=4)
LAST_NIGHT = 8


@dataclass(frozen=True)
class BestReply(Generic[BoardT]):
    """This asks for the best reply to a pick, on a dealt board of coins or of dice."""

    board: BoardT
    opening: str

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(self.board.free([self.opening]))

    @property
    def shares(self) -> dict[str, Fraction]:
        return {pick: self.board.odds(pick, self.opening).share for pick in self.options}

    @property
    def answer(self) -> str:
        return best_picks(self.board, [self.opening], 2).picks[0]


@dataclass(frozen=True)
class Shout:
    """This asks what one seat of a line should call, when all before it followed the plan."""

    hats: tuple[int, ...]
    seat: int
    options: ClassVar = COLOURS[: LINE.colours]

    @property
    def calls(self) -> list[int]:
        puzzle = LINE.puzzle(len(self.hats))
        return puzzle.rules.play(puzzle.follow, self.hats)

    @property
    def situation(self) -> Situation:
        return LINE.puzzle(len(self.hats)).rules.situation(self.seat, self.hats, self.calls)

    @property
    def answer(self) -> str:
        return COLOURS[self.calls[self.seat]]


@dataclass(frozen=True)
class Sail:
    """This asks on which night one colour leaves an island of blue and green eyes."""

    blue: int
    green: int
    clue: Clue
    colour: int
    options: ClassVar = tuple(str(night) for night in range(1, LAST_NIGHT + 1))

    @property
    def counts(self) -> dict[str, int]:
        return dict(zip(EYES, (self.blue, self.green), strict=False))

    @property
    def answer(self) -> str:
        return str(solve(self.counts, self.clue.written(EYES))[EYES[self.colour]])


Question = BestReply[CoinBoard | SetBoard] | Shout | Sail


def kinds(day: int, rules_version: int = RULES_VERSION) -> list[str]:
    """From version 3 there is no "shout": the kind that would have had the day off stands in."""
    *asked, spare = (KINDS[(day + number) % len(KINDS)] for number in range(QUESTIONS + 1))
    return [spare if kind == "shout" and rules_version >= 3 else kind for kind in asked]


@lru_cache(maxsize=256)
def question(seed: str, day: int, number: int, rules_version: int = RULES_VERSION) -> Question:
    draws = Draws(seed, f"question {number + 1}")
    match kinds(day, rules_version)[number]:
        case "coin":
            return _reply(CoinBoard.deal, draws)
        case "die":
            return _reply(partial(SetBoard.deal, may_repeat=rules_version == 1), draws)
        case "shout":
            assert LINE.seats is not None
            return Shout(LINE.puzzle(LINE.seats).rules.deal(draws), 2 + draws.below(2))
        case _:
            return _sail(draws)


def _reply(
    deal: Callable[[Draws], CoinBoard | SetBoard], draws: Draws
) -> BestReply[CoinBoard | SetBoard]:
    while True:
        board = deal(draws)
        for opening in draws.shuffled(board.options):
            asked = BestReply[CoinBoard | SetBoard](board, opening)
            *_, second, best = sorted(asked.shares.values())
            if best - second >= CLEAR_LEAD:
                return asked


def _sail(draws: Draws) -> Sail:
    while True:
        counts = (2 + draws.below(7), 2 + draws.below(7))
        claim, colour = draws.choice([Claim.AT_LEAST, Claim.AT_MOST]), draws.below(2)
        clue = Clue(claim, colour, 1 + draws.below(sum(counts) - 1))
        asked = Sail(*counts, clue, draws.below(2))
        if clue.holds(counts) and asked.answer in asked.options:
            return asked
