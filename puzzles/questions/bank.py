"""Deals a fresh question of any kind, and makes one from the runs or dice that a host names."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from string import ascii_uppercase

from puzzles.chance import Draws
from puzzles.dice.boards import SetBoard
from puzzles.dice.reading import read_dice
from puzzles.dice.sets import SETS
from puzzles.errors import PuzzleError
from puzzles.language import _
from puzzles.penney.cards import runs_of_cards
from puzzles.penney.reading import read_runs
from puzzles.questions.bluff import Doubt, Safest
from puzzles.questions.duels import (
    CoinReply,
    Crowd,
    DieReply,
    Race,
    Roll,
    Streak,
    Throw,
    Tricks,
    Wait,
)
from puzzles.questions.hats import AtLeast, BestPlan, Sail, Show
from puzzles.questions.question import EDGES, Pick
from puzzles.questions.written import Written

Dealt = (
    CoinReply | DieReply | Sail | Race | Doubt | Show | Wait | Throw | Tricks | AtLeast | Crowd
    | Roll | Safest | Streak
)  # fmt: skip
Stored = Dealt | BestPlan | Written
"""A night keeps its questions, so the names of their fields never change."""

_IN_ORDER = (
    CoinReply, DieReply, Sail, Race, Doubt, Show, Wait, Throw, AtLeast, Tricks, Safest, Crowd, Roll,
    Streak,
)  # fmt: skip
KINDS: dict[str, Callable[[Draws], Dealt]] = {each.kind: each.draw for each in _IN_ORDER}
"""The daily goes through these in order, so neighbours are about different games."""

HUNCH_MAY_BE_RIGHT_ONE_IN = 4
POOL = 24


def deal(kind: str, draws: Draws) -> Dealt:
    """A hunch is now and then right, or it would pay to avoid it."""
    may_be_right = not draws.below(HUNCH_MAY_BE_RIGHT_ONE_IN)
    drawn = iter(lambda: KINDS[kind](draws), None)
    good = (q for q in drawn if q.is_clear and (may_be_right or q.answer not in q.hunches))
    if isinstance(first := next(good), Pick):
        return first
    # Where the options are always the same, the commonest answer must not be worth guessing.
    by_answer = {each.answer: each for each in (first, *islice(good, POOL))}
    return by_answer[draws.choice(sorted(by_answer))]


def about_runs(typed: str) -> Dealt:
    if of_cards := runs_of_cards(typed):
        return _in_one_band(Tricks(of_cards))
    runs = tuple(read_runs(typed))
    if len(runs) == 1:
        raise PuzzleError(
            _("A race needs at least two runs. {example}", example="`THH vs HHH`, `BBR vs BRB`")
        )
    return _in_one_band(Race(runs)) if len(runs) == 2 else _with_one_answer(Crowd(runs))


def about_dice(typed: str) -> Dealt:
    """A host's names for the dice give way to letters, so that the question is nobody's text."""
    dice = read_dice(typed)
    if dice not in SETS.values():
        dice = tuple(replace(die, name=a) for die, a in zip(dice, ascii_uppercase, strict=False))
    if len(dice) == 2:
        return _in_one_band(Roll(dice, 1))
    asked = [DieReply(SetBoard(dice), die.name) for die in dice]
    return _with_one_answer(next((each for each in asked if each.lead), asked[0]))


def _in_one_band(question: Tricks | Race | Roll) -> Dealt:
    if question.chance in EDGES:
        raise PuzzleError(
            _(
                "That chance is exactly {percent}%, where two answers meet. Write the question "
                "yourself, with that number for its answer.",
                percent=int(100 * question.chance),
            )
        )
    return question


def _with_one_answer(question: Crowd | DieReply) -> Dealt:
    if not question.lead:
        raise PuzzleError(
            _("The best of those are level, so there is no one answer. Name just two.")
        )
    return question
