"""A strategy puzzle in words and pictures."""

from fractions import Fraction

from bot.features.strategy import ids
from bot.features.strategy.ids import PlanVerb
from bot.games.hats import describing
from bot.screens import numbers, words
from bot.screens.parts import Button, Style
from puzzles.language import _, ngettext
from puzzles.strategy.problem import Problem


def facts(problem: Problem) -> str:
    by_worst = problem.ranked_by == "worst"
    return words.lines(_(problem.story), describing.facts(problem.puzzle, by_worst=by_worst))


def score(problem: Problem, mean: Fraction, worst: int) -> str:
    """A label, to follow a name or a colon."""
    if problem.rules.score.is_win:
        return _("wins {chance} of the time", chance=_exactly(mean))
    if problem.rules.score.formula:
        return _("scores {mean} on average", mean=numbers.amount(mean))
    if problem.ranked_by == "worst":
        return ngettext(
            "at least {n} right every time, and {mean} on average",
            "at least {n} right every time, and {mean} on average",
            worst,
            mean=numbers.amount(mean),
        )
    return _("{mean} right on average", mean=numbers.amount(mean))


def target(problem: Problem) -> str:
    """The best score, and whether it is proved to be."""
    best = problem.best
    if problem.ranked_by == "worst":
        figure = ngettext(
            "at least {n} right every time", "at least {n} right every time", int(best)
        )
    else:
        figure = score(problem, best, 0)
    if problem.proven:
        return _("Best possible: {score}", score=figure)
    return _("Best known: {score}", score=figure)


def prompt() -> str:
    return _(
        "👉 Tell every seat what to say. **Tap** builds your rules from menus, or you can "
        "**Type** them as sentences."
    )


def ways_in(target_id: str) -> list[Button]:
    return [
        Button(_("Tap"), ids.plan(target_id, PlanVerb.TAP), Style.GO),
        Button(_("Type"), ids.plan(target_id, PlanVerb.TYPE), Style.GO),
        guide_button(target_id),
    ]


def guide_button(target_id: str) -> Button:
    return Button(_("Guide"), ids.plan(target_id, PlanVerb.GUIDE))


def _exactly(chance: Fraction) -> str:
    """Records turn on the last digit, so a fraction is shown however long it is."""
    return f"{chance} ({numbers.percent(chance)})" if 0 < chance < 1 else numbers.percent(chance)
