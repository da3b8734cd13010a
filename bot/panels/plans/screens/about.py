"""Shows a strategy puzzle in words and pictures."""

from fractions import Fraction

from bot.games.hats import describing
from bot.panels.plans import ids
from bot.panels.plans.ids import PlanVerb
from bot.screens import numbers, user_text, words
from bot.screens.parts import Button, Style
from bot.tables.source import Source
from puzzles.hats.catalogue.ladder import Rung
from puzzles.hats.model.rules import Points
from puzzles.hats.plans.problem import Problem
from puzzles.language import _, ngettext

LONGEST_DENOMINATOR = 10**6


def rung_title(rung: Rung) -> str:
    return f"{rung.number}. {_(rung.problem.title)}"


def facts(problem: Problem) -> str:
    by_worst = problem.ranked_by == "worst"
    story = _(problem.story) if problem.story else None
    return words.lines(story, describing.facts(problem.puzzle, by_worst=by_worst))


def authors_words(source: Source) -> str:
    if source.author is None or not source.title:
        return ""
    return words.lines(
        _(
            "{title}, by {name}",
            title=user_text.name(source.title),
            name=user_text.plain(source.author.name),
        ),
        user_text.plain(source.story) if source.story else None,
    )


def score(problem: Problem, mean: Fraction, worst: Points) -> str:
    """Return a label, to follow a name or a colon."""
    if problem.rules.score.is_win:
        return _("wins {chance} of the time", chance=_exactly(mean))
    if problem.rules.score.formula:
        return _("an average score of {mean}", mean=in_full(mean))
    if problem.ranked_by == "worst":
        return ngettext(
            "at least {n} right every time, and {mean} on average",
            "at least {n} right every time, and {mean} on average",
            int(worst),
            mean=numbers.amount(mean),
        )
    return _("{mean} right on average", mean=numbers.amount(mean))


def target(problem: Problem) -> str:
    best = problem.score
    if problem.ranked_by == "worst":
        figure = ngettext(
            "at least {n} right every time", "at least {n} right every time", int(best)
        )
    else:
        figure = score(problem, best, 0)
    if problem.is_proved:
        return _("Best possible: {score}", score=figure)
    return _("Best known: {score}", score=figure)


def prompt() -> str:
    return _(
        "👉 What should each seat say? With **Show me** you play a few turns, and I work out "
        "your plan. Or **Type** it in English."
    )


def ways_in(target_id: str) -> list[Button]:
    return [
        show_me_button(target_id),
        Button(_("Type"), ids.plan(target_id, PlanVerb.TYPE), Style.CHOICE),
        guide_button(target_id),
    ]


def show_me_button(target_id: str) -> Button:
    return Button(_("Show me"), ids.plan(target_id, PlanVerb.SHOW), Style.GO)


def guide_button(target_id: str) -> Button:
    return Button(_("Guide"), ids.plan(target_id, PlanVerb.GUIDE))


def in_full(mean: Fraction) -> str:
    is_short = (mean * 1000).denominator == 1
    return numbers.amount(mean) if is_short else f"{mean} ({numbers.amount(mean)})"


def _exactly(chance: Fraction) -> str:
    """Records turn on small gains, so a long fraction is shown too, or else more decimals."""
    if 1 < chance.denominator < LONGEST_DENOMINATOR:
        return f"{chance} ({numbers.percent(chance)})"
    return numbers.percent(chance, decimals=3)
