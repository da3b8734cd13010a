"""Works out one press in Show me: what to store, and what to show. A worker runs this."""

from dataclasses import dataclass, replace

from bot.commands.error_replies import UnknownButtonError
from bot.panels.plans.rules import Move, Step, Teaching
from bot.panels.plans.screens import asking, losing, taught
from bot.panels.plans.screens.frame import Frame
from bot.screens.parts import Screen
from puzzles.hats.learning.lesson import MOST_EXAMPLES, Example
from puzzles.hats.model.rules import Situation
from puzzles.hats.plans.problem import Problem


@dataclass(frozen=True)
class Turn:
    teaching: Teaching
    shown: Screen | taught.Learnt


def turn(target_id: str, problem: Problem, teaching: Teaching, move: Move, detail: int) -> Turn:
    frame = Frame(target_id, problem, teaching)
    if looked := _looking(frame, move, detail):
        return looked
    frame = replace(frame, teaching=_changed(frame, move, detail))
    if not frame.clash and not _is_done(frame):
        assert frame.lesson.least_sure is not None
        return _asking(frame, frame.lesson.least_sure)
    frame = frame.asking(None)
    shown = asking.clash(frame, *frame.clash) if frame.clash else taught.learnt(frame)
    return Turn(frame.teaching, shown)


def _looking(frame: Frame, move: Move, detail: int) -> Turn | None:
    """Handles the moves that teach nothing."""
    teaching, rules = frame.teaching, frame.problem.rules
    answers = (*teaching.taught.examples, *teaching.taught.exceptions)
    match move:
        case Move.PAGE if teaching.asking:
            return Turn(teaching, asking.question(frame, teaching.asking, page=detail))
        case Move.LIST:
            return Turn(teaching, taught.answers(frame, detail))
        case Move.CORRECT if 0 <= detail < len(answers):
            is_exception = detail >= len(teaching.taught.examples)
            return _asking(
                frame, answers[detail].at, answers[detail].answer if is_exception else None
            )
        case Move.DEAL:
            return Turn(teaching, losing.deal(frame, detail))
        case Move.MEND:
            number, seat = divmod(detail, rules.seats)
            hats, said = frame.plan.worst_deals[number % len(frame.plan.worst_deals)]
            return _asking(frame, rules.situation(seat, hats, said), said[seat])
        case Move.SAY if teaching.instead_of is not None:
            return Turn(teaching, losing.how_far(frame, _example(frame, detail)))
    return None


def _changed(frame: Frame, move: Move, detail: int) -> Teaching:
    teaching = frame.teaching
    match move:
        case Move.UNDO:
            return teaching.undone()
        case Move.ENOUGH | Move.MORE | Move.CLEAR | Move.AGREE:
            return teaching.then(Step(move))
        case Move.SKIP:
            return teaching.then(Step(move, _example(frame, None)))
        case Move.SAY | Move.ONLY_HERE | Move.NEW_IDEA:
            return teaching.then(Step(move, _example(frame, detail)))
    return teaching


def _example(frame: Frame, answer: int | None) -> Example:
    at = frame.teaching.asking
    if at is None or answer not in (None, *frame.problem.rules.answers):
        raise UnknownButtonError
    return Example(at, answer)


def _is_done(frame: Frame) -> bool:
    so_far, lesson = frame.teaching.taught, frame.lesson
    if so_far.is_enough or len(so_far.examples) >= MOST_EXAMPLES or lesson.least_sure is None:
        return True
    return lesson.is_sure and len(so_far.examples) >= so_far.wanted


def _asking(frame: Frame, at: Situation, instead_of: int | None = None) -> Turn:
    frame = frame.asking(at, instead_of)
    return Turn(frame.teaching, asking.question(frame, at))
