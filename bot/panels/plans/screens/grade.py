"""Shows a plan's grade, with a deal on which it does worst."""

from collections.abc import Sequence
from fractions import Fraction

from bot.games.hats.describing import played
from bot.panels.plans import ids
from bot.panels.plans.ids import PlanVerb
from bot.panels.plans.screens.about import guide_button, score, show_me_button, target
from bot.screens import numbers, words
from bot.screens.parts import Button, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from puzzles.hats.plans.grading import SAMPLED_DEALS
from puzzles.hats.plans.problem import Grade, Problem
from puzzles.language import _, ngettext


def graded(
    problem: Problem,
    grade: Grade,
    note: str | None,
    buttons: Sequence[Button],
    *,
    show_target: bool = True,
) -> Screen:
    is_met = show_target and problem.is_met_by(grade)
    mark = "🎉" if is_met else "📜"
    parts: list[Part] = [
        words.lines(
            f"### {mark} {_headline(problem, grade)}",
            f"-# {words.dotted(_(problem.title), _coverage(problem, grade))}",
            target(problem) if show_target and not is_met else None,
            note,
        )
    ]
    text, picture = played(problem.rules, grade.worst_deal, grade.worst_answers)
    return Screen(
        [*parts, f"**{_caption(problem, grade)}**\n{text}", picture, Row(buttons)], palette.VIOLET
    )


def rejected(target_id: str, why: str, edit: Button) -> Screen:
    return notice(kept(why), show_me_button(target_id), edit, guide_button(target_id))


def kept(why: str) -> str:
    return words.lines(why, _("-# Your plan is kept, and this cost nothing."))


def edit_button(target_id: str, *, shown: bool) -> Button:
    verb = PlanVerb.EDIT_SHOWN if shown else PlanVerb.TYPE
    return Button(_("Edit plan"), ids.plan(target_id, verb), Style.PLAIN if shown else Style.CHOICE)


def in_plain_text(problem: Problem, grade: Grade) -> str:
    text, __ = played(problem.rules, grade.worst_deal, grade.worst_answers)
    return words.lines(
        _(problem.title),
        _headline(problem, grade),
        _coverage(problem, grade),
        target(problem),
        _("You have reached it!") if problem.is_met_by(grade) else None,
        _caption(problem, grade),
        text.replace("`", "").replace("-# ", ""),
    )


def _headline(problem: Problem, grade: Grade) -> str:
    found = score(problem, grade.mean, grade.worst)
    if grade.exact:
        return _("Your plan: {score}", score=found)
    return _("An estimate: {score}", score=found)


def _coverage(problem: Problem, grade: Grade) -> str:
    rules = problem.rules
    if not grade.exact:
        return _(
            "This plan is too tangled to check on every deal, so I tried {count:,} at random. "
            "That can miss the deal that breaks it, so it isn't ranked.",
            count=SAMPLED_DEALS,
        )
    deals = len(rules.deck) if rules.deck else rules.colours**rules.seats
    return _(
        "I checked every way to deal the hats: {count} in all.",
        count=numbers.average(Fraction(deals)),
    )


def _caption(problem: Problem, grade: Grade) -> str:
    if problem.rules.score.is_win:
        return _("It never loses. For example:") if grade.worst else _("A deal that it loses:")
    if problem.rules.score.formula:
        return _("On this unlucky deal, it scores {score}:", score=grade.worst)
    if grade.exact:
        return ngettext(
            "On its unluckiest deal, {n} is right:",
            "On its unluckiest deal, {n} are right:",
            int(grade.worst),
        )
    return ngettext(
        "On the unluckiest deal that I tried, {n} is right:",
        "On the unluckiest deal that I tried, {n} are right:",
        int(grade.worst),
    )
