"""A plan's grade, with a deal on which it does worst."""

from collections.abc import Sequence

from bot.features.strategy import ids
from bot.features.strategy.ids import PlanVerb
from bot.features.strategy.screens.about import played, score, target
from bot.screens import words
from bot.screens.parts import Button, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from puzzles.strategy.grading import SAMPLED_DEALS
from puzzles.strategy.problem import Grade, Problem

SAMPLED = (
    f"This plan is too tangled to prove, so these are estimates from {SAMPLED_DEALS:,} random "
    "deals. A sample can miss the deal that breaks a plan, so it isn't ranked."
)


def graded(
    problem: Problem,
    grade: Grade,
    note: str | None,
    buttons: Sequence[Button],
    *,
    show_target: bool = True,
) -> Screen:
    met = show_target and problem.is_met_by(grade)
    found = score(problem, grade.mean, grade.worst)
    parts: list[Part] = [
        words.lines(
            f"### {'🎉' if met else '📜'} {'Your plan' if grade.exact else 'An estimate'}: {found}",
            f"-# {problem.title} · {_coverage(problem, grade)}",
            f"{target(problem)}." if show_target else None,
            None if grade.exact else SAMPLED,
            note,
        )
    ]
    text, picture = played(problem.rules, grade.worst_deal, grade.worst_answers)
    return Screen(
        [*parts, f"**{_caption(problem, grade)}**\n{text}", picture, Row(buttons)], palette.VIOLET
    )


def rejected(target_id: str, why: str, edit: Button) -> Screen:
    return notice(
        f"{why}\n-# Your plan is kept, and this cost nothing.",
        edit,
        Button("Guide", ids.plan(target_id, PlanVerb.GUIDE)),
    )


def edit_button(target_id: str, *, tapped: bool) -> Button:
    verb = PlanVerb.EDIT_TAPPED if tapped else PlanVerb.TYPE
    return Button("Edit plan", ids.plan(target_id, verb), Style.CHOICE)


def in_plain_text(problem: Problem, grade: Grade) -> str:
    text, _ = played(problem.rules, grade.worst_deal, grade.worst_answers)
    found = score(problem, grade.mean, grade.worst)
    return words.lines(
        f"{problem.title}: {found}, {_coverage(problem, grade)}.",
        f"{target(problem)}.{' Reached!' if problem.is_met_by(grade) else ''}",
        None if grade.exact else SAMPLED,
        _caption(problem, grade),
        text.replace("`", ""),
    )


def _coverage(problem: Problem, grade: Grade) -> str:
    rules = problem.rules
    if not grade.exact:
        return "sampled"
    deals = len(rules.deck) if rules.deck else rules.colours**rules.seats
    return (
        f"proved on all {f'{deals:,}' if deals < 10**9 else f'{rules.colours}^{rules.seats}'} deals"
    )


def _caption(problem: Problem, grade: Grade) -> str:
    if problem.rules.score.at_least is None:
        return f"Its worst deal{'' if grade.exact else ' in the sample'}, with {grade.worst} right:"
    return "It never loses. For example:" if grade.worst else "A deal that it loses:"
