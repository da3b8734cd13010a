"""Asks about coins, cards and dice."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import groupby, product
from math import prod
from typing import Literal, Self

from puzzles.chance import Draws
from puzzles.dice.boards import SetBoard, dealt_faces
from puzzles.dice.odds import duel_odds
from puzzles.dice.sets import Die
from puzzles.penney import cards
from puzzles.penney.coin import FAIR
from puzzles.penney.game import CoinBoard
from puzzles.penney.odds import all_runs, chances, expected_tosses
from puzzles.questions.question import Chance, Pick, band


class Reply(Pick):
    """This asks for the best reply to a pick."""

    board: CoinBoard | SetBoard
    opening: str

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(self.board.free([self.opening]))

    def value_of(self, option: str) -> Fraction:
        return self.board.odds(option, self.opening).share

    @classmethod
    def first_clear(
        cls, ask: Callable[[str], Self], board: CoinBoard | SetBoard, draws: Draws
    ) -> Self | None:
        asked = map(ask, draws.shuffled(board.options))
        return next((each for each in asked if each.is_clear), None)


@dataclass(frozen=True)
class CoinReply(Reply):
    board: CoinBoard
    opening: str
    kind: Literal["coin"] = "coin"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        board = CoinBoard.deal(draws)
        return cls.first_clear(partial(cls, board), board, draws) or cls.draw(draws)

    @property
    def hunches(self) -> set[str]:
        return self.with_most(lambda run: run.count("HT"[self.board.heads < FAIR]))


@dataclass(frozen=True)
class DieReply(Reply):
    board: SetBoard
    opening: str
    kind: Literal["die"] = "die"

    @classmethod
    def draw(cls, draws: Draws, *, may_repeat: bool = False) -> Self:
        board = SetBoard.deal(draws, may_repeat=may_repeat)
        found = cls.first_clear(partial(cls, board), board, draws)
        return found or cls.draw(draws, may_repeat=may_repeat)

    @property
    def hunches(self) -> set[str]:
        return _strong_dice(self, self.board)


@dataclass(frozen=True)
class Race(Chance):
    """This asks how often the first of two runs turns up first."""

    runs: tuple[str, ...]
    kind: Literal["race"] = "race"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        return cls(_runs(draws, 2, 3 + draws.below(3)))

    def work_out(self) -> Fraction:
        return chances(self.runs, FAIR)[0]


@dataclass(frozen=True)
class Crowd(Pick):
    """This asks which of several runs most often turns up before all the others."""

    runs: tuple[str, ...]
    kind: Literal["crowd"] = "crowd"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        return cls(_runs(draws, 4, 3 + draws.below(2)))

    @property
    def options(self) -> tuple[str, ...]:
        return self.runs

    def value_of(self, option: str) -> Fraction:
        return chances(self.runs, FAIR)[self.runs.index(option)]

    @property
    def hunches(self) -> set[str]:
        return self.with_most(lambda run: -expected_tosses([run]))


@dataclass(frozen=True)
class Wait(Pick):
    """This asks which run takes the most tosses to turn up by itself."""

    runs: tuple[str, ...]
    kind: Literal["wait"] = "wait"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        return cls(_runs(draws, 5, 5 + draws.below(2)))

    @property
    def options(self) -> tuple[str, ...]:
        return self.runs

    def value_of(self, option: str) -> Fraction:
        return expected_tosses([option])

    @property
    def hunches(self) -> set[str]:
        return self.with_most(_streak) | self.with_most(lambda run: -_streak(run))


@dataclass(frozen=True)
class Streak(Chance):
    """This asks how often some tosses have so many alike in a row."""

    tosses: int
    length: int
    kind: Literal["streak"] = "streak"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        length = 3 + draws.below(5)
        return cls(length + 2 + draws.below(min(100, 3 * 2**length)), length)

    def work_out(self) -> Fraction:
        without_one = Counter({1: 2})
        for __ in range(self.tosses - 1):
            longer = {run + 1: ways for run, ways in without_one.items() if run + 1 < self.length}
            without_one = Counter({1: without_one.total(), **longer})
        return 1 - Fraction(without_one.total(), 2**self.tosses)

    @property
    def hunches(self) -> set[str]:
        """People count only the blocks that the tosses can be cut into."""
        return {band(1 - (1 - 2 * FAIR**self.length) ** (self.tosses // self.length))}


@dataclass(frozen=True)
class Tricks(Chance):
    """This asks how often the first of two runs of cards takes more tricks from a deck."""

    runs: tuple[str, ...]
    kind: Literal["cards"] = "cards"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        runs = _runs(draws, 2, 3 + draws.below(2))
        return cls(tuple(run.translate(cards.AS_CARDS) for run in runs))

    def work_out(self) -> Fraction:
        return cards.odds(self.runs[0], self.runs[1]).win


@dataclass(frozen=True)
class Roll(Chance):
    """This asks how often the first of two dice has the higher total."""

    dice: tuple[Die, ...]
    rolls: int = 2
    kind: Literal["roll"] = "roll"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        return cls(_dice(draws, "AB"))

    def work_out(self) -> Fraction:
        return duel_odds(self.dice[0].faces, self.dice[1].faces, self.rolls).win

    @property
    def hunches(self) -> set[str]:
        by_average = Fraction(2 if self.dice[0].mean > self.dice[1].mean else 1, 3)
        return {Roll(self.dice, 1).answer, band(by_average)}


@dataclass(frozen=True)
class Throw(Pick):
    """This asks which die is most often the highest, when all are rolled together."""

    dice: tuple[Die, ...]
    kind: Literal["throw"] = "throw"

    @classmethod
    def draw(cls, draws: Draws) -> Self:
        return cls(_dice(draws, "ABCD"))

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(die.name for die in self.dice)

    def value_of(self, option: str) -> Fraction:
        """Dice that tie for the highest share the win."""
        place, wins = self.options.index(option), Fraction()
        for rolled in product(*(Counter(die.faces).items() for die in self.dice)):
            faces, ways = zip(*rolled, strict=True)
            if faces[place] == max(faces):
                wins += Fraction(prod(ways), faces.count(faces[place]))
        return wins / prod(len(die.faces) for die in self.dice)

    @property
    def hunches(self) -> set[str]:
        return _strong_dice(self, SetBoard(self.dice))


def _streak(run: str) -> int:
    return max(len([*alike]) for __, alike in groupby(run))


def _strong_dice(question: Pick, board: SetBoard) -> set[str]:
    by_total = question.with_most(lambda die: sum(board.faces(die)))
    return by_total | question.with_most(lambda die: max(board.faces(die)))


def _dice(draws: Draws, names: str) -> tuple[Die, ...]:
    return tuple(Die(name, dealt_faces(draws)) for name in names)


def _runs(draws: Draws, count: int, length: int) -> tuple[str, ...]:
    return tuple(draws.shuffled(all_runs(length), count))
