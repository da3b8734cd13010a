"""Works out one press in Show me: what to store, and what to show. A worker runs this."""

from dataclasses import dataclass, replace

from bot.commands.error_replies import UnknownButtonError
from bot.panels.plans.rules import Move, Step, Teaching
from bot.panels.plans.screens import asking, losing, taught
from bot.panels.plans.screens.frame import Frame
from bot.screens.parts import Screen
from puzzles.hats.learning.lesson import MOST_EXAMPLES, Example
from puzzles.hats.learning.pool import has_every_deal
from puzzles.hats.model.rules import Situation
from puzzles.hats.plans.problem import Problem

_ONLY_LOOKING = {Move.LOOK, Move.UNDO}


@dataclass(frozen=True)
class Turn:
    teaching: Teaching
    screen: Screen | None = None
    to_grade: taught.Learnt | None = None
    """A turn with no screen ends in a plan, whose grade is shown."""


def turn(target_id: str, problem: Problem, teaching: Teaching, move: Move, detail: int) -> Turn:
    frame = Frame(target_id, problem, teaching)
    if looked := _looking(frame, move, detail):
        return looked
    return _next(replace(frame, teaching=_changed(frame, move, detail)), move)


def _looking(frame: Frame, move: Move, detail: int) -> Turn | None:
    """Handles the moves that teach nothing."""
    teaching, rules = frame.teaching, frame.problem.rules
    match move:
        case Move.PAGE if teaching.asking:
            return Turn(teaching, asking.question(frame, teaching.asking, page=detail))
        case Move.LIST:
            return Turn(teaching, taught.answers(frame, detail))
        case Move.CORRECT if 0 <= detail < len(teaching.taught.examples):
            return _asking(frame, teaching.taught.examples[detail].at)
        case Move.DEAL:
            return Turn(teaching, losing.deal(frame, detail))
        case Move.MEND:
            number, seat = divmod(detail, rules.seats)
            hats, answers = frame.lesson.worst_deals[number % len(frame.lesson.worst_deals)]
            return _asking(frame, rules.situation(seat, hats, answers), answers[seat])
        case Move.SAY if teaching.instead_of is not None and has_every_deal(rules):
            return Turn(teaching, losing.how_far(frame, _example(frame, detail)))
    return None


def _changed(frame: Frame, move: Move, detail: int) -> Teaching:
    teaching = frame.teaching
    match move:
        case Move.LOOK:
            return teaching
        case Move.UNDO:
            return teaching.undone()
        case Move.GRADE if _is_done(frame) and not frame.clash:
            return teaching
        case Move.GRADE | Move.MORE | Move.CLEAR | Move.AGREE:
            return teaching.then(Step(move))
        case Move.SKIP:
            return teaching.then(Step(move, _example(frame, None)))
        case Move.ONLY_HERE:
            return teaching.then(Step(move, replace(_example(frame, detail), is_exception=True)))
        case Move.SAY if teaching.instead_of is None:
            return teaching.then(Step(move, _example(frame, detail)))
    example = _example(frame, detail)
    alike = map(teaching.taught.examples.index, frame.lesson.alike(example.at))
    return teaching.then(Step(Move.RETHINK, example, tuple(alike)))


def _example(frame: Frame, answer: int | None) -> Example:
    at = frame.teaching.asking
    if at is None or answer not in (None, *frame.problem.rules.answers):
        raise UnknownButtonError
    was_exception = any(each.at == at and each.is_exception for each in frame.lesson.examples)
    return Example(at, answer, was_exception and frame.teaching.instead_of is None)


def _is_done(frame: Frame) -> bool:
    so_far, lesson = frame.teaching.taught, frame.lesson
    if so_far.is_enough or len(so_far.examples) >= MOST_EXAMPLES or lesson.least_sure is None:
        return True
    return lesson.is_sure and len(so_far.examples) >= so_far.wanted


def _next(frame: Frame, move: Move) -> Turn:
    if not frame.clash and not _is_done(frame):
        assert frame.lesson.least_sure is not None
        return _asking(frame, frame.lesson.least_sure)
    frame = frame.asking(None)
    if frame.clash:
        return Turn(frame.teaching, asking.clash(frame, *frame.clash))
    learnt = taught.learnt(frame)
    if move in _ONLY_LOOKING:
        return Turn(frame.teaching, taught.ungraded(learnt))
    return Turn(frame.teaching, to_grade=learnt)


def _asking(frame: Frame, at: Situation, instead_of: int | None = None) -> Turn:
    frame = frame.asking(at, instead_of)
    return Turn(frame.teaching, asking.question(frame, at))
