"""Says back the plan that Show me has learnt, with the ways to put it right."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.games.hats import colours, told_plans
from bot.panels.plans.rules import Move
from bot.panels.plans.screens import grade, situations
from bot.panels.plans.screens.frame import Frame
from bot.screens import words
from bot.screens.paging import Page
from bot.screens.parts import LONGEST_LABEL, Button, Divider, Menu, Row, Screen, Style
from bot.screens.pictures import palette
from puzzles.hats.learning.lesson import MOST_EXAMPLES
from puzzles.hats.plans.wording import plan_words
from puzzles.language import _

ANSWERS_ON_A_PAGE = 15


@dataclass(frozen=True)
class Learnt:
    """This is small, since it goes from a worker to the event loop and back."""

    plan: str
    said: str
    grade_it: Button
    mend: Sequence[Button]
    """There is no such button if the plan never loses."""
    put_right: Sequence[Button]


def learnt(frame: Frame) -> Learnt:
    lesson, plan, rules = frame.lesson, frame.plan, frame.problem.rules
    is_sure = lesson.is_sure and any(each.answer is not None for each in lesson.examples)
    heading = _("**I think your plan is:**") if is_sure else _("**My best guess so far:**")
    label = _("Where it loses") if rules.score.is_win else _("Where it goes wrong")
    mend = [frame.button(label, Move.DEAL, style=Style.CHOICE)] if plan.can_lose else []
    put_right = [
        frame.button(_("My answers"), Move.LIST),
        frame.button(_("Start again"), Move.CLEAR),
    ]
    if lesson.least_sure and len(lesson.examples) < MOST_EXAMPLES:
        label = _("Not what I meant") if is_sure else _("Ask me more")
        put_right.insert(0, frame.button(label, Move.MORE))
    said = told_plans.quoted(heading, plan_words(plan.rules, rules), plan.rules, rules)
    grade_it = frame.button(_("Grade it"), Move.GRADE, style=Style.GO)
    return Learnt(plan.text, said, grade_it, mend, put_right)


def ungraded(learnt: Learnt, edit: Button, *, is_binding: bool) -> Screen:
    note = [_("👉 Read it first: **Grade it** sends it as your team's plan.")] * is_binding
    buttons = Row([learnt.grade_it, *learnt.mend, edit])
    return Screen([learnt.said, Row(learnt.put_right), Divider(), *note, buttons], palette.VIOLET)


def graded(learnt: Learnt, draw: Callable[[], Screen]) -> Screen:
    screen = draw()
    *parts, last = screen.parts
    mend = [Row(learnt.mend)] if learnt.mend else []
    return replace(
        screen, parts=[learnt.said, Row(learnt.put_right), Divider(), *parts, *mend, last]
    )


def refused(learnt: Learnt, why: str, edit: Button) -> Screen:
    buttons = [Row(learnt.put_right), Row([learnt.grade_it, edit])]
    return Screen([learnt.said, grade.kept(why), *buttons], palette.VIOLET)


def answers(frame: Frame, number: int) -> Screen:
    rules = frame.problem.rules
    taught = frame.teaching.taught
    page = Page([*enumerate((*taught.examples, *taught.exceptions))], number, ANSWERS_ON_A_PAGE)
    lines = {
        str(place): f"#{place + 1} {situations.in_brief(rules, example.at)} → "
        + (_("skipped") if example.answer is None else colours.answer(rules, example.answer))
        + (f" ({_('Only here')})" if place >= len(taught.examples) else "")
        for place, example in page.items
    }
    labels = {place: line[:LONGEST_LABEL] for place, line in lines.items()}
    turns = page.turns(_("Earlier answers"), _("Later answers"), partial(frame.id, Move.LIST))
    buttons = [
        frame.button(_("Back"), Move.LOOK),
        frame.button(_("Undo"), Move.UNDO),
    ]
    return Screen(
        [
            words.lines(_("### Your answers"), *(line[:200] for line in lines.values())),
            *([Menu(frame.id(Move.CORRECT, ""), _("Change an answer"), labels)] if labels else []),
            *([Row(turns)] if turns else []),
            Row(buttons),
        ],
        palette.VIOLET,
    )
