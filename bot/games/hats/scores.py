"""What a plan averages, in words, for every kind of score."""

from fractions import Fraction

from bot.screens import numbers
from puzzles.game import WrittenPlan
from puzzles.hats.games.team import HatSettings
from puzzles.hats.model.rules import Rules
from puzzles.language import _


def of_the_team(settings: HatSettings, plan: WrittenPlan) -> str:
    score = _average(settings.puzzle(plan.seats).rules, plan.mean)
    if not settings.follows_own_plan(plan.seats):
        return _(
            "Your plan was graded as **{score}**. I no longer read it the same way, so I can't "
            "follow it.",
            score=score,
        )
    if plan.exact:
        return _("Your plan, checked on every deal: **{score}**.", score=score)
    return _(
        "Your plan is too tangled to check on every deal, so this is an estimate: **{score}**.",
        score=score,
    )


def of_the_best(settings: HatSettings, seats: int) -> str:
    """Compares a score with the best, unless that is kept secret."""
    if not settings.shows_best:
        return ""
    puzzle, posed = settings.puzzle(seats), settings.posed
    score = _average(puzzle.rules, puzzle.score)
    if posed and posed.score != posed.bound:
        return _("Oddhat's plan: **{score}**. A better one may exist.", score=score)
    return _("The best possible: **{score}**.", score=score)


def _average(rules: Rules, mean: Fraction) -> str:
    if rules.score.is_win:
        return _("wins {chance} of the time", chance=numbers.chance(mean))
    amount = numbers.amount(mean)
    if (mean * 1000).denominator > 1 and mean.denominator <= numbers.LONGEST_READABLE_DENOMINATOR:
        amount = f"{mean} ({amount})"
    if rules.score.formula:
        return _("scores {mean} on average", mean=amount)
    return _("{mean} right on average", mean=amount)
